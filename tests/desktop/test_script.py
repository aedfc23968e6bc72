"""The script that the icon runs on macOS and Linux."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE, STDOUT

import pytest

from golf_learn.desktop import script
from tests.desktop.stand_ins import ARGUMENTS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /bin/sh")


def window(command):
    start = [script.write(command)]
    return subprocess.Popen(start, stdin=PIPE, stdout=PIPE, stderr=STDOUT, start_new_session=True)


def test_every_sign_stays_text_and_the_window_closes_after_a_good_run(recorder):
    arguments = [*ARGUMENTS, "two\nlines", os.fsdecode(b"donn\xe9es")]
    with window([*recorder.command, *arguments]) as running:
        assert running.wait(30) == 0
    assert recorder.take() == arguments


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ([sys.executable, "-c", "raise SystemExit('The port is in use.')"], b"The port is in use."),
        (["/moved/away/python"], b"has been moved or removed"),
    ],
)
def test_a_failure_stays_on_show_until_enter(command, why):
    with window(command) as running:
        assert why in running.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            running.wait(0.2)
        running.stdin.write(b"\n")
        running.stdin.flush()
        assert running.wait(30) == 1
        assert b"Press Enter" in running.stdout.read()


def test_ctrl_c_closes_the_window():
    with window([sys.executable, "-uc", "import time; print(); time.sleep(30)"]) as running:
        running.stdout.readline()
        os.killpg(running.pid, signal.SIGINT)
        assert running.wait(30) == 0


def test_a_second_icon_does_not_change_what_the_first_opens(recorder):
    first, _ = (script.write([*recorder.command, data]) for data in ("ours", "theirs"))
    subprocess.run([first], check=True, timeout=30)
    assert recorder.take() == ["ours"]
