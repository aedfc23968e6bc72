"""What the shell hands over is not expanded a second time, as typer would do on Windows."""

import sys
from pathlib import Path

import pytest

from golf_learn.cli import main, terminal


@pytest.mark.parametrize("name", ["%PATH%", "$PATH", "50%% $$", "Room [12]"])
def test_an_argument_stays_as_it_was_given(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Room 1").touch()
    monkeypatch.setattr(terminal, "prepare", lambda: None)  # it would change pytest's streams
    monkeypatch.setattr(sys, "argv", ["golf-learn", "backup", name])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert {file.name for file in tmp_path.iterdir()} == {name, "Room 1", "default-data"}


def test_windows_shells_leave_the_home_folder_to_us(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["golf-learn", "~/golf.zip", "~Room 1"])
    home = Path.home() if sys.platform == "win32" else "~"
    assert terminal.arguments() == [f"{home}/golf.zip", "~Room 1"]
