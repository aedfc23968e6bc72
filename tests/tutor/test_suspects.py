"""Finding out which of several mistakes a child is making."""

from random import Random

import pytest

from golf_learn.tutor.ladder import Attempt, Help
from golf_learn.tutor.learner import Learner, help_for, learn
from golf_learn.tutor.learner.suspects import MOST_SUSPECTS
from golf_learn.tutor.mistakes import nudge, room_for, wrong_answers
from golf_learn.tutor.practice import pick
from golf_learn.tutor.questions import parse_sum
from golf_learn.tutor.skills import SKILLS, questions
from tests.benchmarks import mistakes as benchmark

AGE = 9


def after(*answers, learner=None, **supports):
    learner = learner or Learner()
    for text, given in answers:
        tries = tuple(dict.fromkeys((given, parse_sum(text).answer)))
        done = Attempt("sum", text, Help(**supports), tries, len(tries) - 1, solved=True)
        learner = learn(learner, done, age=AGE)
    return learner


def nudged(learner, text, given):
    question = parse_sum(text)
    usual = help_for(learner, question, age=AGE, method="columns").usual_slips
    return nudge(question, given, usual=usual).code.split(".")[1]


def test_past_slips_choose_between_mistakes_until_the_child_is_over_them():
    assert nudged(Learner(), "40 - 5", 45) == "smaller_from_larger"
    learner = after(("42 - 13", 39), *[("13 - 5", 8)] * 3)
    assert nudged(learner, "40 - 5", 45) == "borrow_no_decrement"
    learner = after(*[("52 - 17", 35)] * 3, learner=learner)
    assert learner.suspects == ()


def test_an_unlikely_reading_of_one_answer_does_not_choose_the_next_nudge():
    assert nudged(after(("40 - 5", 45)), "12 - 5", 17) == "wrong_operation"


def test_a_sum_done_together_casts_no_suspicion():
    assert after(("42 - 13", 39), together=True).suspects == ()


def test_there_are_only_ever_a_few_suspects():
    slips = [("512 - 378", given) for _, given in wrong_answers(parse_sum("512 - 378"))]
    slips += [("27 + 19", 36), ("7 + 8", 13), ("2 - 5", 0), ("42 + 7", 112), ("8 + 5", 30)]
    assert len(after(*slips, ("12 + (-5)", 17)).suspects) == MOST_SUSPECTS


@pytest.mark.parametrize(
    ("text", "given", "a", "b"),
    [
        ("52 - 19", 32, "adjustment_forgotten", "off_by_one"),
        ("40 - 5", 45, "smaller_from_larger", "borrow_no_decrement"),
        ("-3 + 8", -11, "adds_then_attaches_minus", "wrong_way_below_zero"),
    ],
)
def test_the_sum_that_comes_back_tells_the_candidates_apart(text, given, a, b):
    learner = after((text, given), *[("4 + 3", 7)] * 3)
    for seed in range(20):
        room = room_for(pick(learner, Random(seed), age=AGE).question)
        assert a in room or b in room
        assert room.get(a, ())[:1] != room.get(b, ())[:1]


def test_the_benchmark_has_every_mistake_that_practice_can_bring():
    asked = [question for skill in SKILLS for question in questions(skill, 60, Random(1))]
    assert {mistake for question in asked for mistake in room_for(question)} == set(benchmark.FOCUS)


def test_few_guesses_get_a_name():
    assert [row for row in benchmark.guess_rows(size=5) if not row.met] == []


@pytest.mark.slow
def test_a_wrong_method_is_named_within_three_rounds():
    rows = {row.what: row for row in benchmark.method_rows(children=2)}
    assert rows["all together"].met


@pytest.mark.slow
def test_random_slips_are_seldom_taken_for_a_habit():
    assert benchmark.given_a_habit(benchmark.SLIP_RATES[-1], children=3) <= 0.03
