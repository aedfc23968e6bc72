"""Every built-in lesson, played to its end by three children, and held to the shape of a lesson."""

import re
from html.parser import HTMLParser
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from random import Random

import pytest

from golf_learn.activities.lesson_items import items_for
from golf_learn.activities.scoring_rules import facts
from golf_learn.tutor.ladder.following import mats_of
from golf_learn.tutor.lessons import UNITS
from golf_learn.tutor.questions import KINDS, FindMistake, TrueOrFalse
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.ways import WAYS, worked
from golf_learn.words import say, translate
from tests.course.playing import CHILDREN, COURSE, child, play_lesson, right, usual_age
from tests.tutor.listening import untrue

STANDARDS = """
    K.OA.A.1 K.OA.A.2 K.OA.A.3 K.OA.A.4 K.OA.A.5 K.NBT.A.1 1.OA.A.1 1.OA.A.2 1.OA.B.3 1.OA.B.4
    1.OA.C.5 1.OA.C.6 1.OA.D.7 1.OA.D.8 1.NBT.B.2 1.NBT.B.3 1.NBT.C.4 1.NBT.C.5 1.NBT.C.6 2.OA.A.1
    2.OA.B.2 2.NBT.A.1 2.NBT.B.5 2.NBT.B.6 2.NBT.B.7 2.NBT.B.8 2.NBT.B.9 2.MD.B.6 3.NBT.A.2
"""
GOES = 6
TERM = r"(?:\(-\d+\)|-?\d+)(?: (?:one|ten|hundred)s?\b)?"
SIDE = rf"(?>{TERM}(?: [-+] {TERM})*)"
EQUATION = re.compile(
    rf"(?<![\d?-])(?<![-+] )({SIDE}) ([=<>]|is not|is) ({SIDE})( and \d more)?(?!\d| [-+] )"
)
SIZES = {"one": 1, "ten": 10, "hundred": 100, "": 1}


def value(side):
    terms = re.findall(r"(- )?\(?(-?\d+)\)?(?: (one|ten|hundred))?", side)
    return sum(int(count) * SIZES[place] * (-1 if minus else 1) for minus, count, place in terms)


def false_in(text):
    """The equations in it that do not hold. One with a gap in it claims nothing yet."""
    for found in EQUATION.finditer(text.replace("−", "-")):
        left, sign, right_side, more = found.groups("")
        if sign.startswith("is") and not re.search(" [-+] ", left):
            continue  # such as "13 is 3 past 10", which `untrue` reads
        a, b = value(left), value(right_side) + value(more)
        if not {"=": a == b, "is": a == b, "is not": a != b, "<": a < b, ">": a > b}[sign]:
            yield found[0]


class Lines(HTMLParser):
    """The text of each row, button, caption and label, with a ? for an empty answer box."""

    def __init__(self, html):
        super().__init__()
        self.text, self.labels = "", []
        # A column sum is filled in a digit at a time, and is read by `column_faults`.
        stage = re.sub(
            r'(?s)<p class="upper".*?<div class="result">', "", html[html.index("<main") :]
        )
        self.feed(
            re.sub(r'(?s)(class="pattern".*?</p>)', lambda run: run[0].replace("span", "p"), stage)
        )
        self.lines = [" ".join(line.split()) for line in (*self.text.split("|"), *self.labels)]

    def handle_starttag(self, tag, attributes):
        self.text += "|" if tag in ("div", "p", "button", "text") else " ? " * (tag == "output")
        self.labels += [text for name, text in attributes if name == "aria-label"]

    def handle_data(self, data):
        self.text += f" {data} "


def column_faults(scene):
    board = getattr(scene.shows, "board", None)
    if board and (column := getattr(board.mat, "column", None)):
        total = value(f"{column.top} {column.sign} {column.bottom}")
        if any(digit not in (None, total // 10**n % 10) for n, digit in enumerate(column.digits)):
            yield f"{column} is untrue"


def in_words(text):
    """Without the equations that `false_in` reads, and with each card as its number."""
    text = EQUATION.sub(lambda found: found[0] if found[2] == "is" else "", text.replace("−", "-"))
    text = re.sub(r"[^.!]* what\b.*?\?", "", text)
    return re.sub(r"\b[Aa]n? (?=\d)", "", text.replace("Queen", "10"))


def meant_to_be_false(scene):
    question = getattr(getattr(scene.shows, "board", None), "question", None)
    if isinstance(question, FindMistake):
        return {question.lines[question.answer - 1].replace("−", "-")}
    return {question.text} if isinstance(question, TrueOrFalse) and not question.answer else set()


def faults_in(seen):
    for scene, drawn, _ in seen:
        sentence = say(scene.say)
        for line in (sentence, *Lines(drawn.html).lines):
            yield from (
                f"{one} in {line!r}" for one in {*false_in(line)} - meant_to_be_false(scene)
            )
        yield from (*untrue(in_words(sentence)), *column_faults(scene))
        if len(sentence) > 100 or re.search(r"[=<>+−{}]", drawn.speech):
            yield f"{drawn.speech!r} is too long, or cannot be read aloud"


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("7 + 8 = 15. 14 + 1 = 16.", ["14 + 1 = 16"]),
        ("7 + 8 is 7 + 7 and 2 more.", ["7 + 8 is 7 + 7 and 2 more"]),
        ("34 = 2 tens + 4 ones", ["34 = 2 tens + 4 ones"]),
        ("12 + (−5) = 7 and −2 < −5", ["-2 < -5"]),
        ("? − 3 = 5 and 4 + 3 = ? + 2 and 9 = 5 + ?", []),
    ],
)
def test_a_false_equation_would_be_found(text, wrong):
    assert list(false_in(text)) == wrong


def test_the_equations_on_a_screen_are_read():
    pages = [one.drawn.html for one in play_lesson("add-in-columns", right).seen]
    read = {
        found[0]
        for html in pages
        for line in Lines(html).lines
        for found in EQUATION.finditer(line)
    }
    assert {"35 + 27 = 62", "26 + 18 = 314"} <= read


@pytest.mark.parametrize("name", COURSE)
@pytest.mark.parametrize(
    "who", [pytest.param(who, marks=() if who == "right" else pytest.mark.slow) for who in CHILDREN]
)
def test_all_is_true_and_only_a_child_who_is_right_earns_the_flag(name, who):
    seen, player, answers, stickers = play_lesson(name, CHILDREN[who])
    assert list(faults_in(seen)) == []
    earned = who == "right"
    assert player.profile.lessons_done == (name,) * earned
    assert (seen[-1].scene.name, "lesson" in stickers) == ("holed" if earned else "nearly", earned)
    items = items_for(COURSE[name], child(), Random(1))
    assert len(answers) == sum(item.do not in ("tell", "watch") for item in items)
    assert {(a.source, a.source_id, a.solved) for a in answers} == {("lesson", name, True)}
    assert not any("together" in answer.supports for answer in answers)
    shown = set()
    for scene, *_ in seen:
        shown |= facts(getattr(scene.shows, "groups", ())).keys()
        if scene.name in ("sum", "watch") and (hand := scene.shows.board.question.hand):
            assert facts(hand.groups).keys() <= shown


@pytest.mark.slow
@pytest.mark.parametrize("name", COURSE)
def test_the_other_goes_are_as_true_for_any_child(name):
    others = (child(5, no_minus=True), child(10, method="line"))
    for go, player in enumerate(others, 1):
        for who, answering in CHILDREN.items():
            played = play_lesson(name, answering, player, go)
            assert list(faults_in(played.seen)) == []
            assert bool(played.player.profile.lessons_done) == (who == "right")


@pytest.mark.parametrize("name", COURSE)
def test_it_has_the_six_parts_and_a_note(name):
    lesson = COURSE[name]
    goes = [items_for(lesson, child(usual_age(name)), Random(1), go) for go in range(GOES)]
    for items in goes:
        opening, checks = items[0], items[-3:]
        assert opening.do == "tell"
        assert opening.kind == "hand" or opening.holes or opening.totals
        order = dict.fromkeys(item.do for item in items if item.do != "alone")
        assert list(order) == ["tell", "watch", "together", "look", "check"]
        alone = [item for item in items if item.do == "alone"]
        assert any(a.kind == b.kind for a, b in pairwise(alone))
        assert any(item.question.shows_why for item in items if item.do in ("look", "alone"))
        assert [item for item in items if item.do == "check"] == checks
        earlier = {item.question.identity for item in items[:-3] if item.kind}
        # There are only five patterns of spots that a child can take in at a glance.
        assert name == "see-the-spots" or not earlier & {one.question.identity for one in checks}
    assert all(a[-3:] != b[-3:] for a, b in pairwise(goes[:3]))
    note = (lesson.aim, lesson.words, lesson.usual_slip, lesson.with_cards)
    assert all(note)
    assert lesson.common_core
    assert lesson.england
    assert not [fault for text in note for fault in (*false_in(text), *untrue(in_words(text)))]


@pytest.mark.parametrize("name", COURSE)
def test_no_one_answer_given_every_time_earns_a_flag(name):
    for go in range(GOES):
        checks = [item.question for item in items_for(COURSE[name], child(), Random(1), go)[-3:]]
        typed = [one.answer for one in checks if not one.choices]
        assert len(set(typed)) == len(typed), [one.text for one in checks]


def test_the_right_choice_may_be_in_any_place():
    goes = (items_for(COURSE["make-ten"], child(), Random(seed)) for seed in range(12))
    assert {item.question.answer for go in goes for item in go if item.kind == "choose"} == {
        1,
        2,
        3,
    }


def test_no_two_lessons_share_their_own_words():
    words = [
        text
        for lesson in COURSE.values()
        for text in (
            lesson.title,
            lesson.aim,
            lesson.words,
            lesson.usual_slip,
            lesson.with_cards,
            *(step.say for step in lesson.steps),
        )
        if text
    ]
    assert len(set(words)) == len(words)


def test_the_course_has_every_unit_standard_kind_and_way():
    assert len(COURSE) >= 60
    assert [unit for unit, _ in groupby(one.unit for one in COURSE.values())] == list(UNITS[:10])
    assert set(STANDARDS.split()) <= {code for one in COURSE.values() for code in one.common_core}
    items = [item for one in COURSE.values() for item in items_for(one, child(), Random(1))]
    assert {item.kind for item in items if item.kind} == {
        name for name, kind in KINDS.items() if not kind.is_puzzle
    }
    assert {item.way for item in items if item.kind and worked(item.question, item.way)} == set(
        WAYS
    )
    assert all(COURSE[skill].skill == skill for skill in SKILLS)
    earlier = accumulate(([name] for name in COURSE), initial=[])
    assert all(
        set(one.after) <= set(before) for one, before in zip(COURSE.values(), earlier, strict=False)
    )


@pytest.mark.parametrize("name", [name for name in COURSE if COURSE[name].method])
def test_help_follows_the_lessons_method_whatever_else_the_child_has_met(name):
    player = child(usual_age(name), method="line").remembering(ways=tuple(WAYS))
    items = [
        item
        for item in items_for(COURSE[name], player, Random(1))
        if item.do in ("watch", "together", "check")
    ]
    attempts = [item.begin(player, taught=True) for item in items]
    by_its_way = [one for one in attempts if one.help.way == COURSE[name].method]
    assert by_its_way
    assert all(one.help.way in ("", item.way) for one, item in zip(attempts, items, strict=True))
    assert all(mats_of(one)[0] == worked(one.question, one.help.way).mat for one in by_its_way)


def test_the_manual_lists_every_lesson_with_its_standards_and_year():
    manual = (Path(__file__).parents[2] / "docs" / "course.md").read_text(encoding="utf-8")
    rows = [
        f"| {one.title} | `{name}` | {', '.join(one.common_core)} | {one.england} |"
        for name, one in COURSE.items()
    ]
    assert [line for line in manual.splitlines() if re.match(r"\| .* \| `", line)] == rows
    assert all(translate(f"learn.unit.{unit}") in manual for unit in UNITS[:10])
