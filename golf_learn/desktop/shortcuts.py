"""Making the kind of shortcut that this system has, in the places where it belongs."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from golf_learn.desktop import ShortcutError, files, linux, macos, windows


class Shortcuts(NamedTuple):
    icon: Path | None
    in_menu: bool


def make(command: list[str], system: str, chosen: Path | None = None) -> Shortcuts:
    """`system` is as in `sys.platform`. With no folder chosen, the icon goes on the desktop."""
    try:
        if chosen and not chosen.is_dir():
            raise ShortcutError(f"There is no folder {chosen}, so choose another with --into.")
        folder = chosen or files.desktop_folder()
        kind = {"win32": windows.make, "darwin": macos.make}.get(system)
        if kind is None and chosen is None:
            return _for_a_linux_desktop(command, folder)
        if folder is None:
            raise ShortcutError("There is no Desktop folder, so choose a folder with --into.")
        return Shortcuts((kind or linux.make)(command, folder), in_menu=False)
    except OSError as error:
        why = (error.strerror or str(error)).rstrip(".").lower()
        raise ShortcutError(
            f"Golf Learn cannot write {error.filename or 'the shortcut'} ({why})."
        ) from error


def _for_a_linux_desktop(command: list[str], desktop: Path | None) -> Shortcuts:
    if desktop is None:
        linux.make(command, linux.menu_folder())
        return Shortcuts(None, in_menu=True)
    icon = linux.make(command, desktop)
    with suppress(ShortcutError, OSError):  # the icon on the desktop is enough
        linux.make(command, linux.menu_folder())
        return Shortcuts(icon, in_menu=True)
    return Shortcuts(icon, in_menu=False)
