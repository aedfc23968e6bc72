"""A Windows shortcut, which runs our command through cmd.exe."""

import os
import re
from pathlib import Path

from golf_learn.desktop import (
    ABOUT,
    AFTER_A_FAILURE,
    FROM_ICON,
    NAME,
    ShortcutError,
    files,
    icons,
    shell_link,
)


def make(command: list[str], folder: Path) -> Path:
    place = folder / f"{NAME}.lnk"
    files.refuse_anothers(place, _is_ours)
    arguments = cmd_arguments(command)
    parts = files.parts_folder()
    icon = files.write(parts / "birdie.ico", icons.ico())
    cmd = Path(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
    draft = parts / f"draft-{os.getpid()}.lnk"
    try:
        shell_link.save(draft, target=cmd, arguments=arguments, icon=icon, description=ABOUT)
        return files.write(place, draft.read_bytes())
    finally:
        draft.unlink(missing_ok=True)


def cmd_arguments(command: list[str]) -> str:
    python, *rest = command
    # A program's own path cannot be quoted in pieces, as an argument can.
    for name in python.split("%")[1:-1]:
        if name in os.environ:
            raise ShortcutError(
                f"Windows would take %{name}% in {python} for a variable, "
                "so set Golf Learn up in a folder with another name."
            )
    start = " ".join([f'"{python}"', *map(_quoted, rest)])
    # && is enough on Windows, but Wine's cmd.exe takes it for & and so needs the `if`.
    line = f"{start} && (if not errorlevel 1 exit 0) & echo.& echo {AFTER_A_FAILURE}& pause"
    # No start-up commands, ! is only text, and only the outermost quotes are taken off.
    return f'/d /v:off /s /c "title {NAME}& {line}"'


def _quoted(argument: str) -> str:
    """Quotes keep every sign as text but %, so a name after one is broken up with more quotes."""
    if re.fullmatch(r"[\w-]+", argument):
        return argument
    backslashes_doubled = re.sub(r"\\+$", r"\g<0>\g<0>", argument)  # or they escape the last quote
    return '"' + re.sub(r"%(\w)", r'%"\1"', backslashes_doubled) + '"'


def _is_ours(place: Path) -> bool:
    return f"golf_learn {FROM_ICON}".encode("utf-16-le") in place.read_bytes()
