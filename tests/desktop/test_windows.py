"""The .lnk file, read back and launched by Windows' own shell."""

import os
import subprocess
import sys
from contextlib import suppress
from ctypes import c_int, c_void_p, c_wchar_p, create_unicode_buffer, pointer
from itertools import takewhile
from pathlib import Path
from subprocess import PIPE, STDOUT

import psutil
import pytest

from golf_learn.desktop import ShortcutError, icons, shell_link, shortcuts, windows
from golf_learn.desktop.command import start_command
from tests.desktop.stand_ins import ARGUMENTS
from tests.serving import free_port

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' shell")

LOAD, GET_PATH, GET_ARGUMENTS, GET_ICON_LOCATION = 5, 3, 10, 16


def read(file):
    """Its target, arguments and icon."""
    target, arguments, icon = (create_unicode_buffer(4096) for _ in range(3))
    with shell_link.new_link() as (link, its_file):
        shell_link.call(its_file, LOAD, c_wchar_p(str(file)), c_int(0))
        shell_link.call(link, GET_PATH, pointer(target), c_int(4096), c_void_p(), c_int(0))
        shell_link.call(link, GET_ARGUMENTS, pointer(arguments), c_int(4096))
        shell_link.call(link, GET_ICON_LOCATION, pointer(icon), c_int(4096), pointer(c_int()))
    return Path(target.value), arguments.value, Path(icon.value)


def window(command):
    """What a double click runs, with pipes in place of a window."""
    target, arguments, _ = read(shortcuts.make(command, "win32").icon)
    return subprocess.Popen(f'"{target}" {arguments}', stdin=PIPE, stdout=PIPE, stderr=STDOUT)


def test_cmd_is_given_no_variable_to_expand():
    line = windows.cmd_arguments([r"C:\R&D 100%\python.exe", "--data", "D:\\%TEMP% & co\\"])
    assert r' "C:\R&D 100%\python.exe" --data "D:\%"T"EMP% & co\\" && ' in line


def test_a_python_whose_path_holds_a_variable_is_refused():
    with pytest.raises(ShortcutError, match="%PATH%"):
        windows.cmd_arguments([r"C:\100%\%PATH%\python.exe"])


@on_windows
def test_the_shell_reads_it_back_with_birdie(desktop, home):
    command = start_command(home, None, None)
    assert shortcuts.make(command, "win32") == (desktop / "Golf Learn.lnk", False)
    target, arguments, icon = read(desktop / "Golf Learn.lnk")
    assert target.samefile(os.environ["COMSPEC"])
    assert arguments == windows.cmd_arguments(command)
    assert icon.read_bytes() == icons.ico()


@on_windows
@pytest.mark.slow
def test_a_double_click_runs_the_command_with_every_sign_as_text(recorder):
    os.startfile(shortcuts.make([*recorder.command, *ARGUMENTS], "win32").icon)
    assert recorder.take() == ARGUMENTS


@on_windows
@pytest.mark.slow
def test_the_window_closes_after_a_good_run(recorder):
    with window(recorder.command) as running:
        assert running.wait(30) == 0
        assert b"has stopped" not in running.stdout.read()


@on_windows
@pytest.mark.slow
@pytest.mark.parametrize("python", [sys.executable, r"C:\moved away\python.exe"])
def test_a_failure_stays_on_show_until_a_key(python):
    with window([python, "-m", "missing"]) as running:
        why = b"".join(takewhile(lambda line: b"has stopped" not in line, running.stdout))
        assert (b"No module named" in why) if python == sys.executable else why.strip()
        with pytest.raises(subprocess.TimeoutExpired):
            running.wait(1)
        running.communicate(b"\r\n", timeout=30)


@on_windows
@pytest.mark.slow
def test_it_starts_the_app_and_a_double_click_then_only_opens_the_browser(
    tmp_path, desktop, browser
):
    port, data = free_port(), tmp_path / "%PATH% $$ & Zoë 孫"
    with window(start_command(data, port, None)) as running:
        try:
            assert browser.take() == [f"http://127.0.0.1:{port}/"]
            assert (data / "golf-learn.sqlite").exists()
            os.startfile(desktop / "Golf Learn.lnk")
            assert browser.take() == [f"http://127.0.0.1:{port}"]
        finally:
            for process in psutil.Process(running.pid).children(recursive=True)[::-1]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            running.kill()
