"""A desktop entry, on the desktop and among the applications, as GNOME shows no desktop icons."""

import hashlib
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

import platformdirs

from golf_learn.desktop import ABOUT, NAME, files, script
from golf_learn.printing.app_icon import icon_png

_FILE = "golf-learn.desktop"
_OURS = "X-Golf-Learn-Shortcut=true"
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"})


def make(command: list[str], folder: Path) -> Path:
    place = folder / _FILE
    files.refuse_anothers(place, _is_ours)
    icon = files.write(files.parts_folder() / "birdie.png", icon_png(256))
    entry = os.fsencode(_entry(script.write(command), icon))
    files.write(place, entry, executable=True)
    _trust(place, entry)
    return place


def menu_folder() -> Path:
    return platformdirs.user_data_path("applications")


def _entry(start: Path, icon: Path) -> str:
    # An argument is quoted, and then the whole line is escaped like any other value.
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(start)).replace("%", "%%")
    return f"""[Desktop Entry]
Type=Application
Name={NAME}
Comment={ABOUT}
Exec=/bin/sh "{argument.translate(_ESCAPES)}"
Icon={str(icon).translate(_ESCAPES)}
Terminal=true
Categories=Education;Math;
{_OURS}
"""


def _is_ours(place: Path) -> bool:
    return place.is_file() and _OURS.encode() in place.read_bytes().splitlines()


def _trust(place: Path, entry: bytes) -> None:
    """GNOME and Xfce each want a mark of their own. Without it they ask, so failing is no fault."""
    marks = {"trusted": "true", "xfce-exe-checksum": hashlib.sha256(entry).hexdigest()}
    for name, value in marks.items():
        with suppress(OSError, subprocess.TimeoutExpired):
            mark = ["gio", "set", str(place), f"metadata::{name}", value]
            subprocess.run(mark, capture_output=True, timeout=5, check=False)
    place.touch()  # GNOME looks at the marks again only when the file changes
