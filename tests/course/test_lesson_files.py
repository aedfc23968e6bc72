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
from tests.course.playing import COURSE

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


def following(course, name, count):
    return list(course)[list(course).index(name) + 1 :][:count]


def check(*arguments):
    return CliRunner().invoke(app, ["check-lessons", *map(str, arguments)])


@pytest.mark.parametrize("name", SKILLS)
def test_a_copy_of_a_release_lesson_takes_the_built_in_ones_place(own, name):
    """Version 0.1.0 named a lesson after each skill, and knew nothing of units."""
    after = ", ".join(f'"{skill}"' for skill in SKILLS[name].prerequisites)
    (own / f"{name}.toml").write_text(GOOD.replace('"add-within-20"', after), encoding="utf-8")
    course = lesson_files.course(own.parent)
    assert (list(course), course[name].unit) == (list(COURSE), COURSE[name].unit)
    assert course[name].title == "Zoë’s doubles"


def test_the_manuals_example_is_a_lesson():
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
    assert parse_lesson(manual.split("```toml")[1].split("```")[0]).title == "Our near doubles"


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
        ("doubles.toml", GOOD.replace("add-within-20", "On through ten").encode()),
        ("doubles.toml", f"# {'.' * 300}\n{GOOD}".encode()),
        ("doubles.toml", f"```toml\n{GOOD}```\n".encode()),
        ("doubles.toml", GOOD.replace('"watch"', '" Ｗatch."').encode()),
        ("doubles.toml", GOOD.replace("= 1", '= "1"').replace("-5", '"−5"').encode()),
    ],
    ids=[
        *("plain", "bom-crlf", "utf-16", "no-bom", "ansi", "cr", "curly"),
        *("capitals", "id", "title", "dots", "fenced", "sentence", "quoted"),
    ],
)
def test_however_it_was_saved_it_is_the_same_lesson(own, name, data):
    (own / name).write_bytes(data)
    course = lesson_files.course(own.parent)
    assert course["doubles"] == parse_lesson(f'unit = "up-to-20"\n{GOOD}')
    assert following(course, "add-within-20", 1) == ["doubles"]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format = 1", "", "format: Start the file with"),
        ("format = 1", "format = 3\nnew = 1", "format: This file needs a newer"),
        ("title", "titel", "titel: A lesson has no such field"),
        ("Zoë’s doubles", "x" * 41, "title: String should have at most 40"),
        ('"add-within-20"', '"adding"', "after: No lesson has the id or title 'adding'"),
        ("after", 'skill = "times"\nafter', "skill: Unknown skill 'times'"),
        ('"watch"', '"peep"', "steps[1].do: Input should be 'tell'"),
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
        ("after", 'unit = "times"\nafter', "unit: Unknown unit 'times'"),
        ("after", 'method = "magic"\nafter', "method: Unknown method 'magic'"),
        ('"7 + 7"', '["7 + 7", "8 + 8 | 9 x 9"]', "steps[2].sum: '9 x 9': Expected + or -"),
        ('"7 + 7"', '"7 + 7 |"', "steps[2].sum: '': The sum is empty"),
        ('"7 + 7"', '"7 + 7"\nsum = "8 + 8"', "That field is there twice"),
        ('"7 + 7"', '"7 + 7"\naim = "To add"', "steps[2].aim: Move this line up"),
        ('sum = "7 + 7"', 'true or false = "7 = 7"', "Write a name with no spaces"),
        ('"7 + 7"', "[]", "steps[2].sum: Give 1 to 10 questions"),
        ('"7 + 7"', "true", "steps[2].sum: Write this in quotes"),
        ('"7 + 7"', '"7 + 7"\nsay = "a"\ntip = "b"', "steps[2]: Give say or tip"),
        ('sum = "7 + 7"', 'missing = "? + 9 = 5"', "missing: No number above zero fits"),
        ('sum = "7 + 7"', 'missing = "5 - ? = 9"', "missing: No number above zero fits"),
        ('sum = "7 + 7"', 'missing = "? + ? = 9"', "missing: Write it with one = and one ?"),
        ('sum = "7 + 7"', 'missing = "4 + 3 = 9 - ?"', "the side with the ? must add"),
        ('sum = "7 + 7"', "spots = 11", "spots: Give a number from 2 to 10"),
        ('sum = "7 + 7"', "build = 1000", "build: Give a number from 1 to 999"),
        ('sum = "7 + 7"', 'line = "7 from 0 to 12"', "line: The ends of the line must be"),
        ('sum = "7 + 7"', 'line = "7 from 0 to 20"', "line: The line has a mark every 2"),
        ('sum = "7 + 7"', 'split = "4 = 7 + ?"', "split: Give the whole and then a smaller"),
        ('sum = "7 + 7"', 'split = "34 = ? tens + 5 ones"', "No whole number of tens fits"),
        ('sum = "7 + 7"', 'true_or_false = "4 + 1"', "true_or_false: Write it with one =, <"),
        ('sum = "7 + 7"', 'choose = "makes 10: 5 + 5, 6 + 4"', "Exactly one of the choices"),
        ('sum = "7 + 7"', 'choose = "makes 10: 5 + 4, 6 + 5"', "Exactly one of the choices"),
        ('sum = "7 + 7"', 'choose = "best: 1, 2"', "choose: Start with one of makes, near"),
        ('sum = "7 + 7"', 'choose = "trade: 1, 2"', "give sums of two numbers"),
        ('sum = "7 + 7"', 'mistake = "carry_dropped: 1 + 2, 3 + 4"', "cannot show on any"),
        ('sum = "7 + 7"', 'mistake = "7 + 7 = 15, 3 + 4"', "mistake: Expected + or -"),
        ('sum = "7 + 7"', 'story = "more: 8 - 3 = ?"', "A story of more is written with +"),
        ('sum = "7 + 7"', 'story = "parts: 4 + 3 = ?, ale"', "A story is about one of: balls"),
        ('sum = "7 + 7"', 'which_sum = "change: 4 + 3 - 1 = ?"', "Give a story of one step"),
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
        assert (list(course), course["make-ten"].title) == (list(COURSE), title)


def test_lessons_may_follow_each_other_even_in_a_ring(own):
    for name, after in (("a", "b"), ("b", "compare"), ("c", "d"), ("d", "c")):
        (own / f"{name}.toml").write_text(GOOD.replace("add-within-20", after), encoding="utf-8")
    course = lesson_files.course(own.parent)
    assert (following(course, "compare", 2), list(course)[-2:]) == (["b", "a"], ["c", "d"])
    assert [course[name].unit for name in "abcd"] == ["tens-and-ones"] * 2 + ["our-own"] * 2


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
    assert [line.split()[0] for line in result.stdout.splitlines()] == [*COURSE, "doubles"]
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
