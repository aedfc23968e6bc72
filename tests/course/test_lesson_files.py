"""Lesson files as teachers really save them, and `check-lessons`."""

import re
from pathlib import Path
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from golf_learn.cli import app
from golf_learn.course import lesson_files
from golf_learn.tutor.lessons import parse_lesson
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate

GOOD = """format = 1
title = "Zoë’s doubles"
after = ["add-within-20"]

[[steps]]
do = "watch"
scorecard = [6, -5]

[[steps]]
do = "alone"
sum = "7 + 7"
"""
CURLY = re.sub(r'"(.*?)"', r"“\1”", GOOD).replace("-5", "−5").replace(" = ", "\u00a0= ")
CAPITALS = re.sub(r'(?m)(^|^\[\[|do = ")[a-z]', lambda at: at[0][:-1] + at[0][-1].upper(), GOOD)


@pytest.fixture
def own(tmp_path):
    (tmp_path / "lessons").mkdir()
    return tmp_path / "lessons"


def check(*arguments):
    return CliRunner().invoke(app, ["check-lessons", *map(str, arguments)])


def test_each_skill_has_a_lesson_that_agrees_with_it(tmp_path):
    course = lesson_files.course(tmp_path)
    assert list(course) == list(SKILLS)
    for name, lesson in course.items():
        skill = SKILLS[name]
        assert (lesson.skill, lesson.title) == (name, translate(f"skills.{name}.title"))
        assert (tuple(lesson.common_core), lesson.england) == (skill.common_core, skill.england)
        assert tuple(lesson.after) == skill.prerequisites
        assert {"watch", "together", "alone"} <= {step.do for step in lesson.steps}
        assert any(step.cards or step.scorecard or step.gap or step.lower for step in lesson.steps)


def test_the_manuals_example_is_a_lesson():
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
    assert parse_lesson(manual.split("```toml")[1].split("```")[0]).title == "Doubles"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("doubles.toml", GOOD.encode()),
        ("Doubles.TOML", GOOD.replace("\n", "\r\n").encode("utf-8-sig")),
        ("doubles.toml.txt", GOOD.encode("utf-16")),
        ("doubles.txt", GOOD.encode("utf-16-be")),
        ("doubles.toml", GOOD.encode("cp1252")),
        ("doubles.toml", GOOD.replace("\n", "\r").encode()),
        ("doubles.toml", CURLY.encode()),
        ("doubles.toml", CAPITALS.encode()),
        ("doubles.toml", GOOD.replace("add-within-20", "Add within 20").encode()),
        ("doubles.toml", f"# {'.' * 300}\n{GOOD}".encode()),
        ("doubles.toml", f"```toml\n{GOOD}```\n".encode()),
        ("doubles.toml", GOOD.replace('"watch"', '" Ｗatch."').encode()),
        ("doubles.toml", GOOD.replace("= 1", '= "1"').replace("-5", '"−5"').encode()),
    ],
    ids=[
        *("plain", "bom-crlf", "utf-16", "no-bom", "ansi", "cr", "curly"),
        *("capitals", "id", "dots", "fenced", "sentence", "quoted"),
    ],
)
def test_however_it_was_saved_it_is_the_same_lesson(own, name, data):
    (own / name).write_bytes(data)
    course = lesson_files.course(own.parent)
    assert course["doubles"] == parse_lesson(GOOD)
    assert list(course)[5:7] == ["add-within-20", "doubles"]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format = 1", "", "format: Start the file with"),
        ("format = 1", "format = 2\nnew = 1", "format: This file needs a newer"),
        ("title", "titel", "titel: A lesson has no such field"),
        ("Zoë’s doubles", "x" * 41, "title: String should have at most 40"),
        ('"add-within-20"', '"adding"', "after: No lesson has the id 'adding'"),
        ("after", 'skill = "times"\nafter', "skill: Unknown skill 'times'"),
        ('"watch"', '"look"', "steps[1].do: Input should be 'tell'"),
        ("[6, -5]", "[6]", "steps[1].scorecard: Give the scores of 2 to 5"),
        ("[6, -5]", "[600, 600]", "steps[1].scorecard: Keep numbers and totals"),
        ("7 + 7", "7 + 7 = 14", "steps[2].sum: Leave out the = and the answer"),
        ("7 + 7", "7 x 7", "steps[2].sum: Expected + or -"),
        ('"7 + 7"', '"7 + 7"\nanswer = 14', "steps[2].answer: A lesson has no such field"),
        ('"7 + 7"', '"7 + 7"\ncards = "7 7"', "steps[2]: Give exactly one of"),
        ('sum = "7 + 7"', 'cards = "7 Z"', "steps[2].cards: 'Z' is not a card"),
        ('sum = "7 + 7"', 'cards = "7H 7H"', "steps[2].cards: 7H is there twice"),
        ('sum = "7 + 7"', 'missing = "7 + ? = 3"', "steps[2].missing: The total, 3"),
        ('sum = "7 + 7"', "lower = [4, 4]", "steps[2].lower: Give two different"),
        ('sum = "7 + 7"', "make = 3", "skill: A lesson that uses make"),
        ('"7 + 7"', "7 + 7", "line 11: 'sum = 7 + 7' cannot be read"),
        ("[6, -5]", "[" * 5000, "cannot be read"),
        ("title", "a." * 24_000 + "title", "line 2: A line has at most 200 full stops"),
        ("title", '"\u2028".' * 300 + "title", "line 2: A line has at most 200"),
        ("[[steps]]", f"[{'a . ' * 300}b]", "line 5: A line has at most 200"),
        ('do = "alone"', 'do = "alone"\nDo = "watch"', "steps[2]: 'do' is there twice"),
        ("format", "#" * 50_000 + "\nformat", "at most 50,000 bytes"),
        ("format", "{\\rtf1 format", "Save it as plain text"),
        (GOOD, "", "format: Start the file with"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_file_is_named_and_the_built_in_lesson_stays(own, old, new, told):
    (own / "make-ten.toml").write_text(GOOD.replace(old, new), encoding="utf-8")
    result = check(own)
    assert result.exit_code == 1
    assert result.stdout.startswith("make-ten  BROKEN  make-ten.toml: ")
    assert told in result.stdout
    assert result.stdout.count("\n") == 1
    assert lesson_files.course(own.parent)["make-ten"].title == "Make ten"


def test_a_file_replaces_the_built_in_lesson_in_its_place_and_is_read_again_when_changed(own):
    for title in ("Friends of ten", "Tens"):
        text = GOOD.replace("Zoë’s doubles", title)
        (own / "Make ten.toml").write_text(text, encoding="utf-8")
        course = lesson_files.course(own.parent)
        assert (list(course), course["make-ten"].title) == (list(SKILLS), title)


def test_lessons_may_follow_each_other_even_in_a_ring(own):
    for name, after in (("a", "b"), ("b", "compare"), ("c", "d"), ("d", "c")):
        (own / f"{name}.toml").write_text(GOOD.replace("add-within-20", after), encoding="utf-8")
    order = list(lesson_files.course(own.parent))
    assert (order[4:7], order[-2:]) == (["compare", "b", "a"], ["c", "d"])


def test_a_skill_may_be_written_as_words():
    assert parse_lesson(f'skill = "Make Ten"\n{GOOD}').skill == "make-ten"


def test_however_many_files_there_are_only_a_changed_one_is_read_again(own, monkeypatch):
    for number in range(600):
        (own / f"{number}.toml").write_text(GOOD, encoding="utf-8")
    lesson_files.course(own.parent)
    monkeypatch.setattr(lesson_files, "parse_lesson", parse := Mock(wraps=parse_lesson))
    (own / "7.toml").write_text(GOOD.replace("doubles", "sums"), encoding="utf-8")
    course = lesson_files.course(own.parent)
    own_lessons = len(course) - len(lesson_files.built_in())
    assert (own_lessons, course["7"].title, parse.call_count) == (600, "Zoë’s sums", 1)


def test_one_line_a_lesson_and_no_database(own):
    for name in ("doubles.toml", "notes.docx", ".hidden.toml", "~$doubles.toml"):
        (own / name).write_text(GOOD, encoding="utf-8")
    result = check("--data", own.parent)
    assert result.exit_code == 0
    assert [line.split()[0] for line in result.stdout.splitlines()] == [*SKILLS, "doubles"]
    assert list(own.parent.iterdir()) == [own]


def test_two_files_with_one_id(own):
    for name in ("doubles.toml", "doubles.toml.txt"):
        (own / name).write_text(GOOD, encoding="utf-8")
    result = check(own)
    assert result.exit_code == 1
    assert "doubles.toml.txt: name: doubles.toml has the same id" in result.stdout


def test_a_folder_that_is_missing_or_empty_is_refused(own):
    for folder, told in ((own / "none", "cannot be opened"), (own, "holds no lesson files")):
        result = check(folder)
        assert (result.exit_code, told in result.stderr) == (1, True)
