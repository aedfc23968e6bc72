import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from golf_learn.cli import app
from golf_learn.tutor.skills import SKILLS
from tests.printing.reading import SIZES, checked_answer, is_key, key_lines, sizes, texts


def worksheet(path, *options, skill="add-regroup"):
    return CliRunner().invoke(app, ["worksheet", "--skill", skill, "-o", str(path), *options])


def test_skills_lists_every_id():
    lines = CliRunner().invoke(app, ["skills"]).stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(SKILLS)


def test_the_same_seed_gives_the_same_sheet_and_no_database_is_made(tmp_path):
    options = ("--count", "7", "--paper", "letter", "--name", "Łucja")
    first = worksheet(tmp_path / "a.pdf", *options)
    seed = first.stdout.split()[-1].rstrip(".")
    assert worksheet(tmp_path / "b.pdf", *options, "--seed", seed).exit_code == 0
    made = (tmp_path / "a.pdf").read_bytes()
    assert texts(made) == texts((tmp_path / "b.pdf").read_bytes())
    assert len([checked_answer(line) for _, line in key_lines(texts(made))]) == 7
    assert sizes(made) == {SIZES["letter"]}
    assert "Łucja" in texts(made)[0]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.pdf", "b.pdf"]


def test_a_mix_without_a_key_for_a_name_that_no_font_has(tmp_path):
    options = ("--skill", "compare", "--no-key", "--name", "\U000f0001\U0010fff0")
    result = worksheet(tmp_path / "a.pdf", *options)
    assert result.exit_code == 0
    assert "left blank" in result.stderr
    [page] = texts((tmp_path / "a.pdf").read_bytes())
    assert "Add with a trade · Which is lower?" in page
    assert not is_key(page)


def test_a_lessons_homework_sheet_and_one_for_a_teachers_own_lesson(tmp_path):
    def run(lesson, *options):
        options = ("--lesson", lesson, "--data", str(tmp_path), "-o", str(path), *options)
        return CliRunner().invoke(app, ["worksheet", *options])

    path = tmp_path / "a.pdf"
    assert run("add-nine", "--homework").exit_code == 0
    page, key = texts(path.read_bytes())
    assert all(said in page for said in ("Add 9", "For the family", "A game with real cards."))
    assert is_key(key)

    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "bad.toml").write_text("format = 2")
    (tmp_path / "lessons" / "ours.toml").write_text(
        'format = 1\ntitle = "Our fives"\n[[steps]]\ndo = "alone"\nsum = ["15 + 5", "25 + 5"]'
    )
    assert run("ours").exit_code == 0
    assert "Our fives" in texts(path.read_bytes())[0]
    assert run("bad").stderr.startswith("bad.toml cannot be used. title: This is missing.")
    assert "add-nine, " in run("times-tables").stderr
    assert "not both" in run("ours", "--skill", "compare").stderr
    assert "--lesson" in CliRunner().invoke(app, ["worksheet", "-o", str(path)]).stderr


def test_an_unknown_skill_gets_the_list(tmp_path):
    result = worksheet(tmp_path / "a.pdf", skill="times-tables")
    assert result.exit_code == 1
    assert all(skill in result.stderr for skill in SKILLS)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("options", [("--count", "0"), ("--count", "-3"), ("--name", "x" * 201)])
def test_what_is_past_a_limit_is_refused(tmp_path, options):
    result = worksheet(tmp_path / "a.pdf", *options)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert not list(tmp_path.iterdir())


def test_a_huge_count_is_refused_before_anything_heavy_loads(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "golf_learn", "worksheet"]
    command += ["--skill", "compare", "--count", "2001", "-o", str(tmp_path / "a.pdf")]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1] == "The count must be from 1 to 2,000."
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"typst", "sqlalchemy", "streamlit"}


@pytest.mark.parametrize("where", ["no-such-folder/a.pdf", "."])
def test_a_path_that_cannot_be_written_is_named(tmp_path, where):
    result = worksheet(tmp_path / where, "--count", "1")
    [sentence] = result.stderr.splitlines()
    assert result.exit_code == 1
    assert sentence.startswith(f"Cannot write {tmp_path / where}: ")
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_the_old_file_and_no_part(tmp_path, monkeypatch):
    path, write = tmp_path / "a.pdf", Path.write_bytes
    path.write_bytes(b"old")

    def half(self, data):
        write(self, data[:100])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half)
    assert "no space left" in worksheet(path, "--count", "1").stderr
    assert {one.name: one.read_bytes() for one in tmp_path.iterdir()} == {"a.pdf": b"old"}
