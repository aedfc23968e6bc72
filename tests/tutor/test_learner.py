"""The help a child is given, and how it follows their answers."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from golf_learn.records import stored
from golf_learn.tutor import ladder
from golf_learn.tutor.learner import (
    Learner,
    chance,
    help_for,
    learn,
    next_skill,
    rebuild,
    suggested_rules,
    writes_signed,
)
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.practice import pick
from golf_learn.tutor.questions import Hand
from golf_learn.tutor.skills import SKILLS, questions, skill_of
from tests.benchmarks import learner as benchmark
from tests.tutor import asking


class Child:
    def __init__(self, age):
        self.age, self.learner, self.attempts = age, Learner(), []

    def help(self, text):
        question = asking.ask(text) if isinstance(text, str) else text
        return help_for(self.learner, question, age=self.age, method="columns")

    def support(self, text):
        given = self.help(text)
        return "together" if given.together else "picture" if given.picture else "none"

    def answers(self, text, *results):
        question = asking.ask(text) if isinstance(text, str) else text
        for right in results:
            begun = ladder.begin(question, self.help(question))
            # A child who does not know a sum can still do their step of it together.
            missed = not (right or begun.help.together)
            slips = [given for _, given in wrong_answers(question)[:1] if missed]
            tries = (*slips, question.answer)
            self.finishes(replace(begun, tries=tries, solved=True, rung=int(missed)))
        return self

    def copies(self, question):
        self.finishes(asking.by_the_help_key(ladder.begin(question, self.help(question))))

    def finishes(self, attempt):
        self.attempts.append(attempt)
        self.learner = learn(self.learner, attempt, age=self.age)

    def practises(self, count, knows=lambda question: True, **options):
        rng, asked = Random(count), []
        for number in range(count):
            so_far = asked[number - number % 8 :]
            asked.append(pick(self.learner, rng, age=self.age, asked=so_far, **options).question)
            self.answers(asked[-1], knows(asked[-1]))
        return asked


@pytest.mark.parametrize(
    ("age", "text", "support"),
    [
        (5, "3 2 K K: little", "picture"),
        (5, "19 + 24", "together"),
        (6, "4 3 K K: family", "none"),
        (6, "J Q 4 K: family", "none"),
        (6, "8 + 6", "none"),
        (6, "5 3 9 J: family", "picture"),
        (6, "23 + 14", "picture"),
        (6, "19 + 6", "picture"),
        (6, "96 + 17", "together"),
        (6, "52 - 47", "together"),
        (8, "47 + 38", "none"),
        (10, "2 - 5", "none"),
    ],
)
def test_the_first_guess_from_age(age, text, support):
    assert Child(age).support(text) == support


def test_a_picture_goes_after_three_successes_and_returns_after_two_misses():
    child, text = Child(6), "23 + 14"
    seen = []
    for right in (True, True, True, False, True, False, False, True):
        seen.append(child.support(text))
        child.answers(text, right)
    assert seen == ["picture"] * 3 + ["none"] * 4 + ["picture"]


def test_values_under_the_cards_go_and_return():
    child, hand = Child(6), "4 3 K K: family"
    assert child.answers(hand, True, True).help(hand).values
    assert not child.answers(hand, True).help(hand).values
    assert not child.answers(hand, False).help(hand).values
    assert child.answers(hand, False).help(hand).values


def test_one_card_never_has_its_answer_under_it():
    assert not Child(6).help("Q: family").values


def test_a_sum_done_together_is_no_miss_and_leads_on_to_doing_it_alone():
    child, text = Child(5), "8 + 4"
    before = chance(child.learner, asking.ask(text), age=5)
    assert child.support(text) == "together"
    child.answers(text, False, False, False)
    assert chance(child.learner, asking.ask(text), age=5) == before
    assert child.support(text) == "picture"
    assert child.answers(text, True, True, True).support(text) == "none"


def test_a_sum_that_the_help_key_did_takes_no_support_away():
    child, question = Child(5), asking.ask("8 + 4")
    for _ in range(6):
        child.copies(question)
    assert (child.support(question), child.learner.skills) == ("together", {})
    for _ in range(3):
        assert child.support(question) == "together"
        child.finishes(asking.follow_the_glow(ladder.begin(question, child.help(question)))[-1])
    assert child.support(question) == "picture"


def test_a_picture_is_not_counted_as_unaided():
    child = Child(6).answers("23 + 14", True, True)
    assert (child.learner.rating, child.learner.belief("add-no-regroup").unaided) == (0, 0)


def test_a_missed_kind_of_sum_comes_back_later_unaided():
    child = Child(8).answers("47 + 38", False)
    assert "add-regroup" not in map(skill_of, Child(8).answers("47 + 38", False).practises(1))
    child.answers("4 + 3", True, True, True)
    again = pick(child.learner, Random(1), age=8)
    assert (skill_of(again.question), again.unaided) == ("add-regroup", True)
    assert child.answers(again.question, True).learner.owed == {}


def test_one_lucky_answer_does_not_leave_a_child_with_nothing_but_sums_out_of_reach():
    child = Child(10).answers("58 - 23", True).answers("52 - 47", *[False] * 4)
    for text in ("96 + 17", "47 + 38", "42 + 15", "5 + 3 + 9", "13 - 5"):
        child.answers(text, False)
    child.answers("4 + 3", True)
    assert (child.learner.placed, child.support("52 - 47")) == (False, "together")
    skills = list(map(skill_of, child.practises(16, knows=lambda question: question.answer < 10)))
    assert skills.count("subtract-regroup") <= 4


def test_age_is_only_the_first_guess():
    def knows(question):
        return list(SKILLS).index(skill_of(question)) < 7

    levels = []
    for age in (5, 10):
        child = Child(age)
        child.practises(150, knows)
        levels.append(next_skill(child.learner, age=age))
    assert levels == ["add-several", "add-several"]


def test_the_youngest_move_on_a_skill_at_a_time():
    order = list(SKILLS)
    places = [order.index(skill_of(question)) for question in Child(5).practises(32)]
    assert max(places[:4]) <= order.index("make-ten")
    assert max(places[:12]) < order.index("add-no-regroup")
    assert max(places) >= order.index("add-regroup")


def test_minus_numbers_come_last_and_in_order():
    child = Child(9)
    assert not writes_signed(child.learner, age=10)
    asked = child.practises(200)

    def first(wanted):
        return next(number for number, question in enumerate(asked) if wanted(question))

    stages = [
        first(lambda q: skill_of(q) == "below-zero"),
        first(lambda q: skill_of(q) == "add-negative"),
        first(lambda q: skill_of(q) == "cross-zero"),
        first(lambda q: q.kind == "sum" and q.first < 0),
    ]
    assert stages == sorted(stages)
    assert first(lambda q: "(-" in q.text) > stages[2]
    assert writes_signed(child.learner, age=9)


def test_no_minus_holds_in_practice():
    child = Child(10)
    asked = child.practises(80, no_minus=True, focus="cross-zero")
    assert not any(SKILLS[skill_of(question)].stretch or question.answer < 0 for question in asked)
    assert not SKILLS[next_skill(child.learner, age=10, no_minus=True)].stretch


def test_practice_leans_on_the_focus():
    asked = Child(7).practises(8, focus="make-ten")
    assert list(map(skill_of, asked)).count("make-ten") == 5
    assert len(set(asked)) == 8


def test_little_golf_is_outgrown_by_doing_its_sums():
    child = Child(5)
    assert suggested_rules(child.learner, "little", age=9) is None
    for question in questions("add-within-10", 12, Random(1)):
        child.answers(question, True)
    for question in questions("add-within-20", 8, Random(1)):
        child.answers(question, True)
    assert suggested_rules(child.learner, "little+no-minus", age=5) == "family"
    assert suggested_rules(child.learner, "family", age=5) is None


def test_little_golf_is_suggested_when_full_hands_are_too_much():
    child = Child(6)
    assert suggested_rules(child.learner, "family", age=5) is None
    for hand in questions("add-several", 6, Random(1), only="hands"):
        child.answers(hand, False)
    assert suggested_rules(child.learner, "family", age=6) == "little"
    assert suggested_rules(child.learner, "knock", age=6) is None


def test_little_golf_is_suggested_to_a_child_who_only_copies_full_hands():
    child = Child(6)
    for hand in questions("add-several", 6, Random(1), only="hands"):
        child.copies(hand)
    assert suggested_rules(child.learner, "family", age=6) == "little"


def test_a_learner_stays_small_is_stored_and_is_rebuilt_from_its_answers():
    child, rng = Child(7), Random(1)
    for question in asking.questions(300, seed=2):
        if rng.random() < 0.1:
            child.copies(question)
        else:
            child.answers(question, rng.random() < 0.8)
    assert child.learner.suspects
    text = stored.dump(Learner, child.learner)
    assert len(text) < 2000
    assert stored.load(Learner, text) == child.learner
    facts = [
        SimpleNamespace(
            kind=attempt.kind,
            question=attempt.text,
            tries=" ".join(map(str, attempt.tries)),
            supports=[s for s in ("values", "picture", "together") if getattr(attempt.help, s)],
            solved=attempt.solved,
            rung=attempt.rung,
        )
        for attempt in child.attempts
    ]
    unreadable = SimpleNamespace(kind=Hand.kind, question="?", supports=(), solved=True, rung=0)
    assert rebuild([unreadable, *facts], age=7) == child.learner


@pytest.mark.slow
@pytest.mark.parametrize("kind", benchmark.KINDS)
def test_practice_suits_simulated_children(kind):
    assert [row for row in benchmark.rows(kind, children=6) if not row.met] == []
