"""Accents in arguments, variables and file names, on a computer with no locale or another one."""

import os
import subprocess
import sys

import pytest

from golf_learn.course import lesson_files
from golf_learn.records import classes
from tests.serving import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="others always use Unicode")

NO_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
LESSON = (lesson_files.built_in_folder() / "make-ten.toml").read_bytes()
# As the pages do it under `streamlit run`, which does not go through our command line.
BACK_UP_AND_RESTORE = """
import io, pathlib, sys
from golf_learn import backups, site
from golf_learn.course import lesson_files
from golf_learn.records import restoring
opened = site.open_site(pathlib.Path(sys.argv[1]))
restoring.restore(io.BytesIO(backups.as_bytes(opened)), opened.folder, opened.database)
print(ascii(list(lesson_files.course(opened.folder))))
"""


def test_an_argument_keeps_its_accents_with_no_locale(site, tmp_path):
    (tmp_path / "élèves.txt").write_text("Zoë Peña\n", encoding="utf-8")
    arguments = ("roster", tmp_path / "élèves.txt", "--class", "Año 2", "--data", site.folder)
    assert run(*arguments, env=os.environ | NO_LOCALE).returncode == 0
    with site.database.read() as db:
        assert [one.name for one in classes.everyone(db)] == ["Año 2"]


def test_names_in_any_encoding_are_printed(tmp_path):
    own = tmp_path / os.fsdecode(b"donn\xe9es") / "lessons"
    own.mkdir(parents=True)
    for name in ("café.toml".encode(), "niño.toml".encode("cp1252")):
        (own / os.fsdecode(name)).write_bytes(LESSON)
    result = run("check-lessons", f"--data={own.parent}", env=os.environ | NO_LOCALE)
    assert result.returncode == 0
    for name in ("café", "niño"):
        assert f"\n{name} " in result.stdout
        assert f"from {name}.toml" in result.stdout


def test_text_in_another_encoding_is_refused_and_not_stored_without_its_accents(tmp_path):
    result = run("roster", "list.txt", "--class", os.fsdecode(b"A\xf1o 2"), cwd=tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "Some letters of A?o 2 cannot be read" in result.stderr


def test_a_lesson_keeps_its_name_through_a_backup_with_no_locale(site):
    (site.folder / "lessons").mkdir()
    (site.folder / "lessons" / "café.toml").write_bytes(LESSON)
    command = [sys.executable, "-c", BACK_UP_AND_RESTORE, site.folder]
    assert ascii("café").encode() in subprocess.check_output(command, env=os.environ | NO_LOCALE)
    assert (site.folder / "lessons" / "café.toml").read_bytes() == LESSON
