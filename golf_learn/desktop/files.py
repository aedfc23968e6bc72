"""Where a shortcut and its parts go, and writing them without harm to anything else."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from golf_learn.desktop import ShortcutError


def desktop_folder() -> Path | None:
    """Wherever OneDrive has moved it, and whatever the desktop's language calls it."""
    try:
        folder = platformdirs.user_desktop_path()
    except (OSError, ValueError):  # Windows will not name one that is missing
        return None
    # Naming the home folder is how a Linux desktop says that it has none.
    return folder if folder.is_dir() and folder != Path.home() else None


def parts_folder() -> Path:
    """For the picture and the script. It is apart from the data, whose disk may be unplugged."""
    folder = platformdirs.user_data_path("golf-learn-shortcut", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()  # the Microsoft Store's Python really writes somewhere else


def refuse_anothers(place: Path, is_ours: Callable[[Path], bool]) -> None:
    if not os.path.lexists(place):
        return
    with suppress(OSError):
        if not place.is_symlink() and is_ours(place):
            return
    raise ShortcutError(f"{place} was not made by Golf Learn, so rename or move it and try again.")


def write(file: Path, content: bytes, *, executable: bool = False) -> Path:
    """All or nothing, so that a full disk does not spoil an icon that works."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".golf-learn-{os.getpid()}")
    try:
        draft.write_bytes(content)
        if executable:
            draft.chmod(0o755)
        draft.replace(file)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(file)) from error
    return file
