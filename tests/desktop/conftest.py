import os
import shlex
import sys
from functools import cache

import pytest

from golf_learn.desktop import icons, linux
from golf_learn.printing.app_icon import icon_png
from tests.desktop.stand_ins import AWKWARD, Recorder

drawn_once = cache(icon_png)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A home with an awkward name and a desktop, so that no test touches the real ones."""
    folder = tmp_path / AWKWARD
    (folder / "Desktop").mkdir(parents=True)
    for name in [*os.environ]:
        if name.startswith(("XDG_", "GOLF_LEARN_DATABASE")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    if sys.platform == "win32":  # it asks the shell, and not a variable
        monkeypatch.setattr("platformdirs.user_desktop_path", lambda: folder / "Desktop")
        monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: folder / name)
    for module in (icons, linux):
        monkeypatch.setattr(module, "icon_png", drawn_once)
    return folder


@pytest.fixture
def desktop(home):
    return home / "Desktop"


@pytest.fixture
def recorder(tmp_path):
    return Recorder(tmp_path)


@pytest.fixture
def browser(recorder, monkeypatch):
    monkeypatch.setenv("BROWSER", shlex.join([*recorder.command, "%s"]))
    return recorder
