"""Lessons as plain values, with no database."""

from random import Random

import pytest

from golf_learn.activities import lesson
from golf_learn.activities.player import Player, Settings
from golf_learn.activities.scoring_rules import facts
from golf_learn.course import lesson_files
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder.aloud import worked_aloud
from golf_learn.tutor.messages import message
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.words import say
from tests.device import usual_action
from tests.tutor import asking

COURSE = {file.id: file.lesson for file in lesson_files.built_in()}


def child(**settings):
    return Player("id", "Fox", "fox", Settings(**settings))


@pytest.mark.parametrize("name", SKILLS)
@pytest.mark.parametrize("settings", [{"age": 5}, {"age": 10, "method": "line"}])
def test_every_lesson_can_be_finished_and_is_about_its_skill(name, settings):
    player, rng = child(**settings), Random(1)
    state = lesson.start("round", name, COURSE[name], player, rng)
    answers, stickers = {}, []
    while not state.finished:
        scene = lesson.scene(state, player)
        assert len(say(scene.say)) <= 100
        outcome = scene.tap(usual_action(scene, rng))
        state, player = outcome.state, (*outcome.players, player)[0]
        answers |= {answer.id: answer for answer in outcome.answers}
        stickers += [sticker.reason for sticker in outcome.stickers]
    assert (player.profile.lessons_done, stickers) == ((name,), ["lesson"])
    assert len(answers) == sum(item.do in ("together", "alone") for item in state.items)
    assert {(a.source, a.source_id, a.solved) for a in answers.values()} == {("lesson", name, True)}
    asked = [skill_of(item.question) for item in state.items if item.do != "tell"]
    assert asked.count(name) >= len(asked) - 2


@pytest.mark.parametrize("name", SKILLS)
def test_a_lesson_shows_how_cards_score_before_they_are_added(name):
    player, rng, seen = child(age=6), Random(1), set()
    state = lesson.start("round", name, COURSE[name], player, rng)
    while not state.finished:
        scene = lesson.scene(state, player)
        seen |= facts(getattr(scene.shows, "groups", ())).keys()
        if scene.name in ("sum", "watch") and (hand := scene.shows.board.question.hand):
            assert facts(hand.groups).keys() <= seen
        outcome = scene.tap(usual_action(scene, rng))
        state, player = outcome.state, (*outcome.players, player)[0]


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


def test_which_lesson_glows():
    assert lesson.up_next(COURSE, child(age=5)) == "card-values"
    assert lesson.up_next(COURSE, child(age=8)) == "add-regroup"
    assert lesson.up_next(COURSE, child(age=8, focus="make-ten")) == "make-ten"
    done = child(age=8).remembering(lessons_done=("add-regroup",))
    assert lesson.up_next(COURSE, done) == "add-past-100"
    for no_minus, wanted in ((False, "below-zero"), (True, "subtract-no-regroup")):
        done = child(age=10, no_minus=no_minus).remembering(lessons_done=("subtract-regroup",))
        assert lesson.up_next(COURSE, done) == wanted
