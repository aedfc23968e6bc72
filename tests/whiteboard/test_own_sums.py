"""The teacher's own sum: typing it, its pictures, stepping, and keeping its answer back."""

import re
import tomllib
from collections import Counter
from importlib.resources import files
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_learn.activities.whiteboard import sums
from golf_learn.activities.whiteboard.pictures import pictures_for
from golf_learn.activities.whiteboard.reading import read_sum
from golf_learn.activities.whiteboard.state import Demonstration
from golf_learn.play.respond import Page
from golf_learn.screen.drawing import draw
from golf_learn.tutor.equations import number
from golf_learn.tutor.ways import WAYS
from tests.tutor.asking import ask
from tests.whiteboard.front import written


@pytest.mark.parametrize(
    ("typed", "shown", "answer"),
    [
        ("47+38", "47 + 38 = ?", 85),
        (" 47 + 38 = ", "47 + 38 = ?", 85),
        ("47+38=?", "47 + 38 = ?", 85),
        ("４７＋３８＝＿", "47 + 38 = ?", 85),
        ("13 – 5", "13 − 5 = ?", 8),
        ("−3 + 8", "−3 + 8 = ?", 5),
        ("12 + −5", "12 + (−5) = ?", 7),
        ("12+(-5)", "12 + (−5) = ?", 7),
        ("1,250 - 300", "1250 − 300 = ?", 950),
        ("3+4+7", "3 + 4 + 7 = ?", 14),
        ("7 + _ = 10", "7 + ? = 10", 3),
        ("?-3=5", "? − 3 = 5", 8),
        ("8 = 5 + ?", "8 = 5 + ?", 3),
        ("4+3=?+2", "4 + 3 = ? + 2", 5),
        ("-3+?=2", "−3 + ? = 2", 5),
        ("8-?=8", "8 − ? = 8", 0),
        ("?+3=3", "? + 3 = 3", 0),
        ("7+?=7", "7 + ? = 7", 0),
        ("?-0=6", "? − 0 = 6", 6),
        ("4+3=7+?", "4 + 3 = 7 + ?", 0),
        ("9-2=?+2", "9 − 2 = ? + 2", 5),
    ],
)
def test_a_sum_is_read_however_it_is_written(typed, shown, answer):
    question = read_sum(typed)
    assert (question.equation.text, question.answer) == (shown, answer)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Type a sum first"),
        ("3 x 4", "only add and take away"),
        ("12 ÷ 4", "only add and take away"),
        ("2.5 + 1", "whole numbers"),
        ("2,5 + 1", "whole numbers"),
        ("5² + 1", "only numbers"),
        ('"><b>six', "only numbers"),
        ("47", "one number"),
        ("47 38", "between the numbers"),
        ("47 +", "must come after"),
        ("9 - (3 + 2)", "brackets"),
        ("47 + 38 = 85", "Leave off the answer"),
        ("? + ? = 10", "one missing number at a time"),
        ("3 + ? = 5 = 5", "one equals sign"),
        ("7 + ?  + 1", "needs a total"),
        ("1 + 2 + ? = 9", "two numbers on each side"),
        ("4 + 3 = 9 - ?", "must add"),
        ("?+5=2", "missing number is below zero"),
        ("5+?=2", "missing number is below zero"),
        ("3-?=-2", "like this: −3 + ? = 2"),
        ("500+?=1500", "between −99 and 999"),
        ("3 + + 4", "can’t read that"),
        ("1234567 + 1", "at most 6 digits"),
        ("1+" * 30 + "1", "40 characters"),
    ],
)
def test_what_cannot_be_shown_is_explained_and_kept_to_mend(front, typed, words):
    front.show(typed)
    assert words in front.sentence
    assert front.scene.shows.refused == typed[:41]
    assert "<b>six" not in front.html
    assert front.tap("show:1+2").sentence == "What is 1 + 2?"


def test_every_short_sum_is_either_read_rightly_or_refused_from_the_catalogue():
    catalogue = tomllib.loads((files("golf_learn.words") / "en/whiteboard.toml").read_text("utf-8"))
    ours = tuple(sentence.partition("{")[0] for sentence in catalogue["refused"].values())
    terms = ("0", "3", "8", "-2", "?")
    for a, b, c, signs in product(terms, terms, terms, ("+=", "-=", "=+", "=-")):
        typed = f"{a}{signs[0]}{b}{signs[1]}{c}"
        try:
            question = read_sum(typed)
        except ValueError as error:
            refusal = str(error)
        else:
            left, right = typed.replace("?", str(question.answer)).split("=")
            assert read_sum(f"{left}+0").answer == read_sum(f"{right}+0").answer, typed
            state = sums.put_up(question, None, "columns")
            assert state.question == question
            assert all(
                one.mat.value == question.answer for one in pictures_for(question, "line").values()
            )
            continue
        assert refusal.startswith(ours), typed
        assert "can’t read" not in refusal, typed


@given(st.from_regex(r"-?(\d{1,4}|\?)([-+=]-?(\d{1,3}|\?)){1,3}", fullmatch=True))
@settings(max_examples=40)
def test_whatever_is_read_can_be_stored_and_stepped_to_its_answer(typed):
    try:
        question = read_sum(typed)
    except ValueError:
        return
    state = sums.put_up(question, None, "columns")
    assert state.question == question
    assert list(steps_of(state))[-1][0].revealed


def steps_of(state):
    for _ in range(60):
        scene = sums.scene(state, "columns")
        yield state, draw(Page(scene, "", None, on_whiteboard=True))
        if state.revealed:
            return
        state = scene.tap("forward")


# No answer here is also one of its own numbers.
SUMS = (
    *("3 + 4", "6 + 4", "6 + 6", "7 + 8", "13 - 5", "47 + 38", "42 - 38", "95 + 8", "47 + 29"),
    *("403 - 128", "2 - 5", "9 + -2", "5 + 3 + 9", "7 + ? = 10", "3 + ? = 13", "38 + ? = 62"),
    *("? - 3 = 5", "4 + 3 = ? + 2", "48 + 2", "2400 + 1300", "8 - ? = 8", "7 + ? = 7"),
)
QUESTIONS = (*map(read_sum, SUMS), *map(ask, ("9 8 6 6: family", "2 4 A K: little")))


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.text)
def test_the_answer_is_neither_said_nor_written_until_it_is_revealed(question):
    answer = re.compile(rf"(?<![\d−]){number(question.answer)}(?!\d)")
    for name in pictures_for(question, "columns"):
        *before, (_, after) = steps_of(Demonstration(question.kind, question.text, (name,)))
        for _, drawn in before:
            assert not answer.search(drawn.speech.replace("negative ", "−")), name
            assert "board-right" not in drawn.html
        # It may happen to be one of the numbers along a line, but the working never adds it.
        first, last = before[1][1].html, before[-1][1].html
        at_first, at_last = (answer.findall(" ".join(written(html))) for html in (first, last))
        assert len(at_last) <= len(at_first), name
        assert "".join(re.findall(r'id="digit-\w+"[^>]*>(\d)', last)) != str(question.answer)
        assert "board-right" in after.html
        assert answer.search(after.speech.replace("negative ", "−"))


@pytest.mark.parametrize(("typed", "answer"), [("3 + 4", "7"), ("47 + 33", "80"), ("5 - 5", "0")])
def test_the_ball_lands_on_a_question_mark(front, typed, answer):
    front.show(typed, "line")
    while front.mats[0].left:
        front.tap("forward")
    assert answer not in written(front.html)
    assert written(front.tap("reveal").html).count(answer) == 2


def test_every_way_that_differs_from_the_usual_pictures_is_offered():
    offered = {name for one in QUESTIONS for name in pictures_for(one, "columns")}
    offered |= {*pictures_for(read_sum("2 + 9"), "columns"), *pictures_for(ask("36 + 7"), "line")}
    assert set(WAYS) - offered == {"count-on", "through-ten"}  # which the line and the frames do


def test_each_step_back_undoes_one_step_forwards(front):
    front.show("403 - 128")
    seen = []
    while "forward" in front.scene.taps:
        seen.append((front.sentence, front.scene.shows))
        front.tap("forward")
    assert len(seen) > 5
    assert front.sentence == "403 − 128 = 275."
    for earlier in reversed(seen):
        assert (front.tap("backward").sentence, front.scene.shows) == earlier
    assert "backward" not in front.scene.taps


def test_a_step_carries_on_from_what_was_done_by_hand(front):
    front.show("47 + 38", "line").tap("hop:1", "hop:10", "undo", "hop:1", "hop:1")
    assert front.mats[0].at == 50
    assert front.tap("forward").mats[0].at == 80
    assert front.tap("reveal").mats[0].at == 85
    assert not front.send("hop:1")
    assert front.tap("backward").mats[0].at == 80


def test_a_lone_number_is_the_class_s_answer(front):
    worked = front.show("8 + 5", "frames").tap("forward").mats
    asked = front.sentence
    assert front.tap("type").sentence == "What is 8 + 5? Type the class’s answer, or a new sum."
    assert front.tap("show:12").sentence.startswith("Good try, but it is not 12. ")
    assert "13" not in front.sentence
    assert front.mats == worked
    assert front.tap("backward").sentence == asked
    assert front.show(" 13").sentence == "Yes! 8 + 5 = 13."
    assert front.tap("backward").sentence == asked
    assert "one number" in front.tap("reveal").show("13").sentence
    assert front.tap("show:2-5").show("−3").sentence == "Yes! 2 − 5 = −3."


@pytest.mark.parametrize(
    "taps",
    [
        "home to-sum",
        "home backward",
        "home forward",
        "type backward",
        "type home backward",
        "home type backward to-sum",
        "deal backward",
        "type show:1+1 backward",
    ],
)
def test_no_one_touch_loses_the_sum(front, taps):
    worked = front.show("47 + 38", "line").tap("forward").scene.shows
    assert front.tap(*taps.split()).scene.shows == worked


def test_the_typing_page_says_where_its_way_back_leads(front):
    assert "Back to the sum" in front.show("47 + 38").tap("type").html
    assert "Back to the lesson" in front.put_up(lesson="add-regroup").tap("type").html
    assert front.put_up().tap("type", "backward").scene.name == "whiteboard-menu"


def test_two_methods_are_worked_apart_and_the_clicker_finishes_each_in_turn(front):
    front.show("47 + 38", "line", "round").tap("second/hop:10")
    assert [mat.at for mat in front.mats] == [47, 57]
    ids = Counter(re.findall(r' id="(.*?)"', front.html))
    assert max(ids.values()) == 1
    while front.mats[1].left:
        assert front.tap("forward").mats[0].at == 47
    assert [mat.at for mat in front.tap("step").mats] == [77, 85]
    assert front.click_to_the_end().sentence.startswith("Both ways give 85.")
    assert [side.name for side in front.tap("close").scene.shows.sides] == ["round"]


def test_the_next_sum_stands_bare_and_then_takes_the_same_pictures(front):
    front.show("47 + 38", "line", "blocks").show("56 + 27")
    assert front.scene.shows.board.mat is None
    assert [side.name for side in front.tap("forward").scene.shows.sides] == ["line", "blocks"]
    assert [side.name for side in front.show("3 + 4").tap("forward").scene.shows.sides] == ["line"]


def test_a_sum_too_big_for_a_picture_can_still_be_asked_and_revealed(front):
    assert "too much for my pictures" in front.show("123456 + 654321").sentence
    assert front.tap("forward").sentence == "123456 + 654321 = 777777."


def test_a_dealt_hand_has_something_to_add_and_the_clicker_deals_the_next(front):
    front.rng, hands = Random(3), set()
    front.tap("deal")
    for _ in range(12):
        board = front.scene.shows.board
        assert len(board.question.addends) > 1
        assert [pile.value for pile in board.piles] == [None] * 4
        assert front.tap("reveal").sentence == f"These cards score {number(board.question.answer)}."
        hands.add(board.question.text)
        front.tap("forward")
    assert len(hands) == 12
