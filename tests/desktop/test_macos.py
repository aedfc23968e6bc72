"""The application's parts, which can be checked without a Mac."""

import os
import plistlib
import shlex
import subprocess
import sys

import pytest

from golf_learn.desktop import icons, shortcuts
from tests.desktop.stand_ins import ARGUMENTS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /bin/sh")


def test_the_application_has_birdie_and_hands_the_latest_command_to_terminal(desktop, recorder):
    shortcuts.make(["an older command"], "darwin")
    made = shortcuts.make([*recorder.command, *ARGUMENTS], "darwin")
    assert made == (desktop / "Golf Learn.app", False)
    contents = made.icon / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert info["CFBundlePackageType"] == "APPL"
    assert (contents / "Resources" / info["CFBundleIconFile"]).read_bytes() == icons.icns()

    start = contents / "MacOS" / info["CFBundleExecutable"]
    assert os.access(start, os.X_OK)
    first, line = start.read_text(encoding="utf-8").splitlines()
    *opener, script = shlex.split(line)
    assert [first, *opener] == ["#!/bin/sh", "exec", "/usr/bin/open", "-b", "com.apple.Terminal"]
    assert script.endswith(".command")
    subprocess.run([script], check=True, timeout=30)
    assert recorder.take() == ARGUMENTS
