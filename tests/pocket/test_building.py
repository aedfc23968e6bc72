"""Building the pocket edition. Only the slow tests fetch anything or need Node.js."""

import hashlib
import re
import sys
from pathlib import Path

import pytest

from golf_learn.pocket.build import build, fetching, tools
from golf_learn.pocket.build.fetching import Pin
from golf_learn.pocket.build.tools import BuildError
from tests.serving import run

PROJECT = Path(__file__).parents[2]
PIN = Pin("thing", "thing-1.0-py3-none-any.whl", hashlib.sha256(b"real").hexdigest())


def stand_in_for_pip(monkeypatch, script):
    monkeypatch.setattr(tools, "pip", lambda: [sys.executable, "-c", script])


def test_the_browser_gets_the_versions_that_are_tested():
    tested = (PROJECT / ".ci" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    wanted = [f"{pin.name.replace('_', '-')}=={pin.version}" for pin in fetching.pins()]
    assert [one for one in wanted if one not in tested] == ["pyodide==314.0.8"]


def test_a_download_with_another_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    stand_in_for_pip(monkeypatch, f"open({PIN.file!r}, 'w').write('changed')")
    with pytest.raises(BuildError, match="lacks the pinned hash"):
        fetching.fetch(PIN, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_spoilt_download_is_fetched_again_and_a_good_one_is_not(tmp_path, monkeypatch):
    (tmp_path / PIN.file).write_bytes(b"spoilt")
    stand_in_for_pip(monkeypatch, f"open({PIN.file!r}, 'w').write('real')")
    assert fetching.fetch(PIN, tmp_path).read_bytes() == b"real"
    stand_in_for_pip(monkeypatch, "raise SystemExit('No network')")
    assert fetching.fetch(PIN, tmp_path).read_bytes() == b"real"
    (tmp_path / PIN.file).unlink()
    with pytest.raises(BuildError, match=r"(?s)thing 1.0 could not be fetched.*No network"):
        fetching.fetch(PIN, tmp_path)


def test_what_is_missing_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=re.escape("needs Node.js 20 or later, and it is not")):
        build(tmp_path / "out")
    with pytest.raises(BuildError, match="needs npm"):
        tools.npm()
    assert list(tmp_path.iterdir()) == []


def test_someone_elses_files_are_never_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(BuildError, match="has other files in it"):
        build(tmp_path)
    with pytest.raises(BuildError, match="is a file"):
        build(tmp_path / "index.html")


@pytest.mark.slow
def test_the_command_builds_the_same_bytes_again_and_clears_old_parts(built, tmp_path):
    out = tmp_path / "out"
    (out / "parts").mkdir(parents=True)
    (out / "index.html").write_bytes((built / "index.html").read_bytes())
    for name in ("CNAME", "parts/app-old.bin"):
        (out / name).write_bytes(b"old")
    done = run("pocket", "-o", out)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Double-click it to play" in done.stdout
    (out / "CNAME").unlink()
    assert _files(out) == _files(built)
    assert str(PROJECT).encode() not in (out / "index.html").read_bytes()


def _files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest() for path in found}
