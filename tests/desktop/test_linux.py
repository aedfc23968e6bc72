"""The desktop entry, read and launched by the desktops' own tools."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys

import pytest

from golf_learn.desktop import ShortcutError, shortcuts
from golf_learn.web import running
from tests.desktop.stand_ins import ARGUMENTS
from tests.networked import eventually
from tests.serving import free_port, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")

MENU = ".local/share/applications/golf-learn.desktop"


def tool(name, package):
    if found := shutil.which(name):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {package}.")


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Puts a shell script ahead of any real program of that name."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    def add(name, line):
        (folder / name).write_text(f"#!/bin/sh\n{line}\n", encoding="utf-8")
        (folder / name).chmod(0o755)

    return add


@pytest.fixture
def double_click(program, tmp_path):
    """With a terminal that has no window. It notes its id, which is its process group's too."""
    gio, pid = tool("gio", "libglib2.0-bin"), tmp_path / "terminal.pid"
    program("xdg-terminal-exec", f'echo $$ >{pid}; exec setsid "$@"')
    program("gnome-terminal", 'shift; exec xdg-terminal-exec "$@"')  # for GLib before 2.76
    return lambda icon: subprocess.run([gio, "launch", icon], check=True, timeout=30)


def test_the_entry_is_valid_and_has_birdie(home, desktop):
    made = shortcuts.make(["python"], "linux")
    assert made == (desktop / "golf-learn.desktop", True)
    assert os.access(made.icon, os.X_OK)
    assert (home / MENU).read_bytes() == made.icon.read_bytes()
    (picture,) = home.rglob("*.png")
    assert f"Icon={picture}".replace("\\", "\\\\") in made.icon.read_text("utf-8").splitlines()
    validate = tool("desktop-file-validate", "desktop-file-utils")
    assert subprocess.check_output([validate, made.icon]) == b""


def test_a_double_click_runs_the_command_with_every_sign_as_text(recorder, double_click):
    double_click(shortcuts.make([*recorder.command, *ARGUMENTS], "linux").icon)
    assert recorder.take() == ARGUMENTS


def test_it_is_marked_as_trusted_for_gnome_and_xfce(program, tmp_path):
    program("gio", f'echo "$1 $3 $4" >>{tmp_path}/marks')
    icon = shortcuts.make(["python"], "linux", tmp_path).icon
    assert (tmp_path / "marks").read_text(encoding="utf-8").splitlines() == [
        "set metadata::trusted true",
        f"set metadata::xfce-exe-checksum {hashlib.sha256(icon.read_bytes()).hexdigest()}",
    ]


@pytest.mark.parametrize(("named", "used"), [("Рабочий стол", True), ("", False), ("gone", False)])
def test_it_goes_on_the_desktop_that_is_named_or_else_only_in_the_menu(home, named, used):
    for name in (".config", "Рабочий стол"):
        (home / name).mkdir(mode=0o700)
    (home / ".config/user-dirs.dirs").write_bytes(f'XDG_DESKTOP_DIR="$HOME/{named}"\n'.encode())
    icon = home / named / "golf-learn.desktop" if used else None
    assert shortcuts.make(["python"], "linux") == (icon, True)
    assert {*home.rglob("*.desktop")} == {home / MENU, icon} - {None}


def test_someone_elses_menu_entry_and_link_are_left_alone(home, desktop, tmp_path):
    (home / MENU).parent.mkdir(parents=True)
    (home / MENU).write_bytes(b"[Desktop Entry]\n")
    made = shortcuts.make(["python"], "linux")
    assert (made.in_menu, (home / MENU).read_bytes()) == (False, b"[Desktop Entry]\n")
    made.icon.symlink_to(made.icon.rename(tmp_path / "kept"))
    with pytest.raises(ShortcutError, match="not made by Golf Learn"):
        shortcuts.make(["python"], "linux")


@pytest.mark.slow
def test_a_double_click_starts_the_app_and_another_only_opens_the_browser(
    home, desktop, tmp_path, browser, double_click
):
    port = free_port()
    assert run("shortcut", "--data", home / "games", "--port", port).returncode == 0
    double_click(desktop / "golf-learn.desktop")
    pid = tmp_path / "terminal.pid"
    assert eventually(lambda: pid.exists() and pid.read_bytes())
    first_window = int(pid.read_bytes())
    try:
        assert browser.take() == [f"http://127.0.0.1:{port}/"]
        assert (home / "games" / "golf-learn.sqlite").exists()
        double_click(desktop / "golf-learn.desktop")
        assert browser.take() == [f"http://127.0.0.1:{port}"]
    finally:
        os.killpg(first_window, signal.SIGHUP)  # as closing it does
    assert eventually(lambda: running.port_is_free(port))
