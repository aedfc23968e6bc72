"""A nine-year-old who is always right, in today's round day after day."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from random import Random

import pytest

from golf_learn.activities import practice
from golf_learn.activities.player import Player, Profile, Settings
from golf_learn.tutor.ladder import Help, begin
from golf_learn.tutor.learner import has_outgrown, is_far_ahead, learn
from golf_learn.tutor.memory import fact_of, remembered
from golf_learn.tutor.memory.schedule import day_number
from golf_learn.tutor.questions import parse_sum
from golf_learn.tutor.skills import SKILLS, further_questions, skill_of
from tests.benchmarks.facts import FIRST_DAY, stored
from tests.course.playing import COURSE
from tests.device import usual_action
from tests.tutor.asking import by_the_help_key, follow_the_glow, on_each_picture

QUICK, SLOW = 2500, 9000  # ms for an answer
EARLY_LESSONS = ("add-within-10", "add-no-regroup", "add-regroup")


@cache
def a_fortnight(seed, took=QUICK, no_minus=False):
    """The 224 questions that they are asked, and the child at the end."""
    rng, settings = Random(seed), Settings(age=9, no_minus=no_minus)
    player = Player("id", "Fox", "fox", settings, Profile(lessons_done=EARLY_LESSONS))
    answers, asked = {}, []
    for day in range(14):
        now = FIRST_DAY + timedelta(day)
        memory = remembered(answers.values())
        state = practice.start(str(day), player, rng, memory, COURSE, day_number(now))
        while not state.finished:
            scene = practice.scene(state, player, rng)
            action = usual_action(scene, rng)
            timed = f"{action}@{2000 if scene.wanted else took}"
            outcome = scene.tap(timed if action.startswith("answer:") else action)
            state, player = outcome.state, (*outcome.players, player)[0]
            answers |= {one.id: stored(one, now) for one in outcome.answers}
        asked += [item.question for item in state.items if item.is_counted]
    return asked, player


def is_three_digit(question):
    return bool(question.addends) and min(map(abs, question.addends)) >= 100


def has_a_minus(question):
    return SKILLS[skill_of(question)].stretch


@pytest.mark.parametrize(("seed", "took"), [(1, QUICK), (2, QUICK), (3, SLOW)])
def test_they_soon_reach_hundreds_and_minuses_and_are_not_sent_back(seed, took):
    asked, _ = a_fortnight(seed, took)
    assert any(map(is_three_digit, asked[:32]))
    assert any(map(has_a_minus, asked[:32]))
    later = asked[96:]
    facts = [fact for fact in map(fact_of, later) if fact]
    assert len(facts) <= len(later) / 8
    assert all(fact.a + fact.b > 10 for fact in facts)
    others = [question for question in later if not fact_of(question)]
    assert all(has_a_minus(one) or is_three_digit(one) for one in others)
    assert min(sum(map(kind, others)) for kind in (has_a_minus, is_three_digit)) > len(others) / 4


def test_with_no_minus_they_stay_in_the_hundreds():
    asked, _ = a_fortnight(1, no_minus=True)
    assert not any(map(has_a_minus, asked))
    assert all(fact_of(one) or is_three_digit(one) for one in asked[96:])


def test_misses_bring_the_easier_sums_back():
    learner = a_fortnight(1, QUICK)[1].profile.learner
    assert is_far_ahead(learner, age=9)
    for text in ("347 + 286", "47 + 38") * 3:
        missed = replace(begin(parse_sum(text), Help()), tries=(1, 2), rung=1, solved=True)
        learner = learn(learner, missed, age=9)
    assert not is_far_ahead(learner, age=9)
    assert not has_outgrown(learner, "add-regroup", age=9)


@pytest.mark.parametrize("skill", [name for name, skill in SKILLS.items() if skill.further])
def test_the_bigger_numbers_have_their_help(skill):
    for question in further_questions(skill, 6, Random(1), signed=True):
        assert skill_of(question) == skill
        assert by_the_help_key(begin(question, Help())).solved
        for attempt in on_each_picture(question, Help()):
            assert follow_the_glow(attempt)[-1].solved
