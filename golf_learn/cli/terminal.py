"""Making every argument, file name and printed line plain Unicode, before any command runs."""

import io
import os
import re
import sys
from pathlib import Path

from golf_learn.records.file_names import as_text


def prepare() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # With no locale, as under cron or in a container, Python can read no accent in an argument,
        # a variable or a file's name. Its UTF-8 mode mends them all, but only from the start.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        # Piped output on Windows is not UTF-8 unless we say so.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    for argument in sys.argv[1:]:
        if not _is_readable(argument):
            sys.exit(
                f"Some letters of {argument} cannot be read. "
                "Set the terminal to UTF-8, or save the script as UTF-8."
            )


def arguments() -> list[str]:
    """Left to itself on Windows, typer would expand %, $ and [ ] in them, even in a class's name.

    No shell there expands ~, so that much is done here.
    """
    if sys.platform != "win32":
        return sys.argv[1:]
    return [re.sub(r"^~(?=[\\/]|$)", lambda _: str(Path.home()), one) for one in sys.argv[1:]]


def _is_readable(argument: str) -> bool:
    """A file or folder that is already there may be called anything."""
    path = Path(argument.partition("=")[2] if argument.startswith("--") else argument)
    return all(
        as_text(one.name) == one.name or os.path.lexists(one) for one in (path, *path.parents)
    )
