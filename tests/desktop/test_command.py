"""`golf-learn shortcut` on whichever system this is, and what a start says about it."""

import errno
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from golf_learn.cli import app
from golf_learn.desktop import ShortcutError, shortcuts
from golf_learn.web import server
from tests.grown_ups import set_pin
from tests.serving import free_port

START = [sys.executable, "-P", "-m", "golf_learn", "--from-icon"]


def command(*arguments):
    return CliRunner().invoke(app, [str(part) for part in arguments])


def refusal(*arguments):
    result = command(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def made(monkeypatch):
    monkeypatch.setattr(shortcuts, "make", spy := Mock(wraps=shortcuts.make))
    return lambda: spy.call_args.args[0]


@pytest.fixture
def served(monkeypatch):
    monkeypatch.setattr(server, "run", run := Mock(side_effect=lambda *_, **how: how["when_up"]()))
    return run


def test_it_makes_one_icon_and_says_where_it_is_and_how_to_stop(desktop, tmp_path, made):
    said = command("shortcut").stdout
    assert f"icon is in {desktop}. Double-click" in said
    assert "Closing that window stops it" in said
    assert len([*desktop.iterdir()]) == 1
    assert made() == [*START, "--data", str(tmp_path / "default-data")]
    assert [*(tmp_path / "default-data").iterdir()] == []


def test_options_carry_over_from_either_side_of_the_name(home, made, monkeypatch):
    monkeypatch.chdir(home)
    port, url = str(free_port()), "postgresql://gran@db.example:5432/golf"
    options = ["--data", "our games", "--port", port, "--database", url]
    for arguments in (["shortcut", *options], [*options, "shortcut"]):
        assert command(*arguments).exit_code == 0
        assert made() == [*START, "--data", str(home / "our games"), *options[2:]]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://gran:hunter2@db.example/golf",
        "postgresql://gran:a/b#c?hunter2@@db.example/golf",
        "postgresql://gran@db.example/golf?password=hunter2",
        "postgresql://db.example/golf?sslmode=require&ssl%70assword=hunter2",
        "host=db.example password=hunter2",
    ],
)
def test_a_password_is_never_written_or_shown(home, url, monkeypatch):
    assert "hunter2" not in refusal("shortcut", "--database", url)
    monkeypatch.setenv("GOLF_LEARN_DATABASE", url)
    assert "hunter2" not in refusal("shortcut")
    assert contents(home) == {}


def test_running_it_again_replaces_our_icon(desktop, tmp_path):
    command("shortcut")
    before = contents(desktop)
    assert command("shortcut", "--data", tmp_path / "other").exit_code == 0
    assert contents(desktop).keys() == before.keys()
    assert contents(desktop) != before


@pytest.mark.parametrize(
    ("system", "name"),
    [("win32", "Golf Learn.lnk"), ("darwin", "Golf Learn.app"), ("linux", "golf-learn.desktop")],
)
@pytest.mark.parametrize("inside", ["", "Contents/Info.plist"])
def test_someone_elses_file_or_folder_is_left_alone(home, desktop, system, name, inside):
    theirs = desktop / name / inside
    theirs.parent.mkdir(parents=True, exist_ok=True)
    theirs.write_bytes(b"Golf Learn, by someone else")
    with pytest.raises(ShortcutError, match="was not made by Golf Learn"):
        shortcuts.make(START, system)
    assert contents(home) == {theirs: b"Golf Learn, by someone else"}


def test_a_full_disk_gets_one_sentence_and_keeps_the_old_icon(home, desktop, monkeypatch):
    command("shortcut")
    before, write = contents(home), Path.write_bytes

    def fill_up(file, content):
        if desktop not in file.parents:
            return write(file, content)
        write(file, content[:5])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    said = refusal("shortcut")
    assert f"cannot write {desktop}" in said
    assert "(no space left on device)" in said
    assert contents(home) == before


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_with_no_desktop_it_asks_for_a_folder(desktop, system):
    desktop.rmdir()
    with pytest.raises(ShortcutError, match=r"no Desktop folder.*--into"):
        shortcuts.make(START, system)


def test_into_chooses_another_folder(home, desktop):
    assert "There is no folder" in refusal("shortcut", "--into", home / "Games")
    (home / "Games").mkdir()
    assert str(home / "Games") in command("shortcut", "--into", home / "Games").stdout
    assert (len([*(home / "Games").iterdir()]), [*desktop.iterdir()]) == (1, [])


def test_what_the_icon_could_not_do_is_refused(desktop, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write to the data folder" in refusal("shortcut", "--data", tmp_path / "file")
    assert "is for home" in refusal("--classroom", "shortcut")
    assert [*desktop.iterdir()] == []


def test_only_the_start_that_makes_the_data_mentions_it(served):
    first, second = (command("--port", free_port()).stdout for _ in range(2))
    assert (first.count("\n"), second) == (1, "")
    assert 'with "shortcut" at the end' in first


@pytest.mark.parametrize("flag", ["--classroom", "--public-url=https://golf.example"])
def test_a_schools_first_start_does_not_mention_it(served, monkeypatch, flag):
    monkeypatch.setattr(sys.modules["golf_learn.cli.serve"], "require_network_pin", set_pin)
    result = command("--port", free_port(), flag)
    assert (result.exit_code, result.stdout, served.call_count) == (0, "", 1)


def test_a_start_from_the_icon_says_how_to_stop_instead(served):
    said = command("--port", free_port(), "--from-icon").stdout
    assert "To stop, close it" in said
    assert "shortcut" not in said


def test_ctrl_c_is_no_failure_in_the_icons_window(served):
    served.side_effect = KeyboardInterrupt
    assert command("--port", free_port(), "--from-icon").exit_code == 0
    assert command("--port", free_port()).exit_code == 130
