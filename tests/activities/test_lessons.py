"""Lessons as plain values, with no database."""

from random import Random

import pytest

from golf_learn.activities import lesson
from golf_learn.activities.next_lesson import up_next
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder.aloud import worked_aloud
from golf_learn.tutor.learner import Learner
from golf_learn.tutor.lessons import parse_lesson
from golf_learn.tutor.messages import message
from golf_learn.words import say
from tests.course.playing import COURSE, child, helpless, play, play_lesson, right
from tests.tutor import asking

FIRST_FORMAT = """format = 1
title = "As a teacher wrote it for version 0.1.0"
skill = "add-within-10"
[[steps]]
do = "together"
sum = "3 + 4"
[[steps]]
do = "alone"
scorecard = [1, 2, 3]
[[steps]]
do = "alone"
make = 2
"""


def needing_help_with(*places):
    """A child who is right, but for the questions at these places among those asked."""
    asked = {}

    def answering(attempt):
        place = asked.setdefault((attempt.text, attempt.help), len(asked))
        return helpless(attempt) if place in places else right(attempt)

    return answering


def unit(name):
    return {lesson_id: one for lesson_id, one in COURSE.items() if one.unit == name}


@pytest.mark.parametrize(
    ("helped", "flag"), [((0, 1, 2, 3, 4, 5), True), ((7,), True), ((6, 8), False), ((7, 8), False)]
)
def test_two_of_the_last_three_earn_the_flag_whatever_came_before(helped, flag):
    played = play_lesson("nearly-a-double", needing_help_with(*helped))
    assert len(played.answers) == 9
    assert played.player.profile.lessons_done == ("nearly-a-double",) * flag


def test_a_flag_once_earned_stays():
    flagged = play_lesson("make-ten", right).player
    again = play_lesson("make-ten", helpless, flagged)
    assert again.player.profile.lessons_done == ("make-ten",)
    assert "your flag stays" in say(again.seen[-1].scene.say)


@pytest.mark.parametrize(("helped", "flag"), [((0, 1, 4), True), ((2, 3), False)])
def test_a_lesson_with_no_checks_of_its_own_ends_on_its_last_three(helped, flag):
    state = lesson.start("round", "own", parse_lesson(FIRST_FORMAT), child(), Random(1))
    assert [item.do for item in state.items] == ["together", "alone", *["check"] * 3]
    assert (
        bool(play(state, child(), needing_help_with(*helped)).player.profile.lessons_done) == flag
    )


def test_a_check_is_never_shared_with_birdie_however_young_the_child():
    played = play_lesson("two-trades", right, child(5))
    assert "together" in played.answers[0].supports
    assert [answer.unaided for answer in played.answers[-3:]] == [True] * 3


def test_the_picture_is_worked_then_only_seen_and_then_gone():
    boards = [
        one.scene.shows.board
        for one in play_lesson("add-within-20", right).seen
        if one.scene.name == "sum"
    ]
    first = {board.question: board for board in reversed(boards)}
    worked, seen, gone = list(reversed(first.values()))[:3]
    assert (bool(worked.taps), worked.mat.name) == (True, "frames")
    assert (seen.taps, seen.mat.name, gone.mat) == ((), "frames", None)


def test_a_run_keeps_its_last_sums_in_sight_but_a_check_has_none():
    scenes = [one.scene for one in play_lesson("just-past-a-ten", right).seen if one.scene.attempt]
    patterns = {scene.attempt.text: scene.shows.board.pattern for scene in scenes}
    assert patterns["38 + 3"] == ("28 + 2 = 30", "28 + 3 = 31")
    assert patterns["28 + 2"] == patterns["48 + 4"] == patterns["65 + 8"] == ()


@pytest.mark.slow
@pytest.mark.parametrize("name", dict.fromkeys(one.unit for one in COURSE.values()))
def test_five_questions_show_that_a_unit_is_known(name):
    state = lesson.start_unit("round", name, unit(name), child(), Random(1))
    assert len({item.text for item in state.items}) == 5
    tries = (lesson.start_unit("round", name, unit(name), child(), Random(n)) for n in range(12))
    assert {item.lesson for one in tries for item in one.items} == set(unit(name))
    profile = play(state, child(), needing_help_with(2)).player.profile
    assert (profile.lessons_known, profile.lessons_done) == (tuple(unit(name)), ())


def test_a_second_miss_ends_the_showing_and_the_unit_is_still_to_do():
    state = lesson.start_unit("round", "up-to-20", unit("up-to-20"), child(), Random(1))
    played = play(state, child(), needing_help_with(1, 2))
    assert (len(played.answers), played.stickers, played.player.profile.lessons_passed) == (
        3,
        [],
        set(),
    )
    assert up_next(COURSE, played.player) in unit("up-to-20")


def test_birdie_tells_each_step_of_a_trade():
    boards = worked_aloud(ladder.begin(asking.ask("27 + 15"), ladder.Help()), message("page.next"))
    assert [say(board.say) for board in boards[1:]] == [
        "Ones go with ones. 7 ones and 5 ones make 12 ones.",
        "12 ones are enough to make a ten. Trade 10 of them. That leaves 2 ones.",
        "The new ten goes with the other tens. 3 tens and 1 ten make 4 tens.",
        "4 tens and 2 ones make 42.",
    ]
    assert [board.mat.upper for board in boards[:4]] == [(7, 2), (12, 2), (2, 3), (2, 4)]


def test_the_child_sets_the_pace_of_an_example_and_can_step_back():
    player = child(age=8)
    state = lesson.start("round", "add-regroup", COURSE["add-regroup"], player, Random(1))
    while (first := lesson.scene(state, player)).name != "watch":
        state = first.tap("next").state
    second = lesson.scene(first.tap("next").state, player)
    assert (first.wait, second.wait, first.tap("step-back")) == (None, None, None)
    assert second.say != first.say
    assert second.tap("step-back").state == state


def test_any_question_can_be_watched_and_only_the_end_has_the_answer():
    for question in asking.questions(60, seed=3):
        boards = worked_aloud(ladder.begin(question, ladder.Help()), message("page.next"))
        assert [board.answer for board in boards] == [None] * (len(boards) - 1) + [question.answer]
        assert all(say(board.say) and not board.taps for board in boards)


def having_done(*names, last=None, **settings):
    return child(**settings).remembering(lessons_done=names, last_lesson=last or names[-1])


@pytest.mark.parametrize(
    ("player", "glows"),
    [
        (child(5), "see-the-spots"),
        (child(6), "ten-and-some-more"),
        (child(9), "take-from-a-ten"),
        (child(10, no_minus=True).remembering(learner=Learner(rating=3)), "stories"),
        (child(8, focus="add-regroup"), "up-to-the-next-ten"),
        (having_done("up-to-the-next-ten", focus="add-regroup"), "just-past-a-ten"),
        (having_done("make-ten", focus="make-ten"), "make-ten"),
        (having_done("double-it", "add-within-20", last="double-it"), "nearly-a-double"),
        (having_done("double-it", last="add-within-20"), "nearly-a-double"),
        (having_done("nearly-a-double", last="add-within-20"), "add-within-20"),
        (child(8).remembering(last_lesson="take-from-a-ten"), "take-from-a-ten"),
        (
            having_done("make-ten").remembering(missed_lesson="up-to-the-next-ten"),
            "up-to-the-next-ten",
        ),
        (having_done("one-fact-gives-four"), "stories"),
        (having_done("one-fact-gives-four", "stories"), "ten-and-some-more"),
        (having_done("about-how-much"), "back-through-zero"),
        (having_done("about-how-much", no_minus=True), "stories"),
        (having_done(*COURSE), "stories"),
    ],
)
def test_which_lesson_glows(player, glows):
    assert up_next(COURSE, player) == glows
