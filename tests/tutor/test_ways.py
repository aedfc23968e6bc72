"""Each way of working gives the right answer by its own road, and is chosen where it suits."""

from itertools import product
from random import Random

import pytest

from golf_learn.activities import asking
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.questions import change
from golf_learn.tutor.ways import WAYS, quickest, worked
from golf_learn.words import say
from tests.course.playing import child, play_lesson, right, wrong
from tests.tutor.asking import after, ask, follow_the_glow, in_steps
from tests.tutor.listening import plain, untrue

SUMS = [
    change(a, by, signed=False)
    for a, by in product((*range(-3, 22), 38, 52, 99, 103), (*range(-12, 13), -47, -19, 29, 38))
]


@pytest.mark.parametrize("way", WAYS)
def test_it_works_every_sum_that_it_takes_on_and_says_only_what_is_true(way):
    fitting = [question for question in SUMS if worked(question, way)]
    assert len(fitting) >= 10
    for question in Random(1).sample(fitting, min(len(fitting), 60)):
        mat = worked(question, way).mat
        said = [plain(thought.say) for thought in thoughts(mat)]
        assert mat.value == mat.finished().value == question.answer
        assert not [fault for sentence in said for fault in untrue(sentence)], question.text
        steps = follow_the_glow(in_steps(question.text, way=way))
        assert {ladder.board(state).mat.name for state in steps} == {mat.name}


def test_near_doubles_helps_7_and_8_as_7_and_7_and_1_more():
    attempt = ladder.act(ladder.begin(ask("7 + 8"), ladder.Help(way="near-doubles")), "help")
    assert say(ladder.board(attempt).say) == "7 + 8 is 7 + 7 and 1 more."
    steps = follow_the_glow(in_steps("7 + 8", way="near-doubles"))
    assert [ladder.board(state).small.text for state in steps[:-1]] == ["7 + 7 = ?", "14 + 1 = ?"]


def test_a_child_who_keeps_missing_is_kept_to_the_lessons_way():
    boards = [
        one.scene.shows.board
        for one in play_lesson("nearly-a-double", wrong).seen
        if one.scene.attempt
    ]
    assert {board.mat.name for board in boards if board.mat and not board.question.choices} == {
        "doubles"
    }


def test_a_child_who_is_hopping_is_not_told_to_break_a_ten():
    said = [
        say(ladder.board(after("11 - 9", "answer:18", way=way)).say) for way in ("", "count-up")
    ]
    assert ["Break a ten" in one for one in said] == [True, False]


def test_tens_first_adds_the_two_totals():
    *_, last = thoughts(worked(ask("38 + 25"), "tens-first").mat)
    assert say(last.say) == "5 tens make 50. 50 + 13 = 63."


@pytest.mark.parametrize(
    ("text", "way"),
    [
        ("7 + 7", "doubles"),
        ("7 + 8", "near-doubles"),
        ("7 8: family", "near-doubles"),
        ("2 + 9", "count-on"),
        ("6 + 9", "round"),
        ("38 + 19", "round"),
        ("52 - 19", "round"),
        ("52 - 47", "count-up"),
        *(
            (text, "")
            for text in ("8 + 5", "47 + 36", "20 + 9", "52 - 17", "13 - 4", "8 8 8 9: family")
        ),
    ],
)
def test_elsewhere_a_way_is_used_if_it_suits_the_numbers_and_has_been_met(text, way):
    assert (quickest(ask(text), WAYS), quickest(ask(text), ())) == (way, "")


def test_a_way_is_met_in_its_lesson():
    before, after = child(), play_lesson("nearly-a-double", right).player
    assert [asking.begin(one, ask("6 + 7")).help.way for one in (before, after)] == [
        "",
        "near-doubles",
    ]
