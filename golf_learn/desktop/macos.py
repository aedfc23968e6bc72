"""A small application that opens our script in Terminal. A bare script could have no icon."""

import os
import plistlib
import shlex
from pathlib import Path

from golf_learn.desktop import NAME, files, icons, script

_IDENTIFIER = "local.golf-learn.shortcut"
_INFO = {
    "CFBundleName": NAME,
    "CFBundleIdentifier": _IDENTIFIER,
    "CFBundlePackageType": "APPL",
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundleVersion": "1",
    "CFBundleExecutable": "start",
    "CFBundleIconFile": "birdie.icns",
    "LSUIElement": True,  # it ends at once, so it needs no place in the Dock
    # A script names no processor, and macOS would otherwise ask to install Rosetta for it.
    "LSArchitecturePriority": ["arm64", "x86_64"],
}


def make(command: list[str], folder: Path) -> Path:
    place = folder / f"{NAME}.app"
    files.refuse_anothers(place, _is_ours)
    in_terminal = ["/usr/bin/open", "-b", "com.apple.Terminal", str(script.write(command))]
    start = os.fsencode(f"#!/bin/sh\nexec {shlex.join(in_terminal)}\n")
    contents = place / "Contents"
    # First, so that an application left half made is known as ours next time.
    files.write(contents / "Info.plist", plistlib.dumps(_INFO))
    files.write(contents / "Resources" / "birdie.icns", icons.icns())
    files.write(contents / "MacOS" / "start", start, executable=True)
    os.utime(place)  # or Finder keeps the blank icon that it saw a moment ago
    return place


def _is_ours(place: Path) -> bool:
    return _IDENTIFIER.encode() in (place / "Contents" / "Info.plist").read_bytes()
