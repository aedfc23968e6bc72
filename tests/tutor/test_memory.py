"""Which facts a child's answers speak of, and when each is due again."""

from datetime import UTC, datetime, timedelta
from itertools import groupby
from random import Random
from zoneinfo import ZoneInfo

import pytest

from golf_learn.records import history
from golf_learn.tutor.learner import Learner
from golf_learn.tutor.memory import Fact, Memory, fact_of, remembered
from golf_learn.tutor.memory.facts import FACTS
from golf_learn.tutor.memory.schedule import Trace, after
from golf_learn.tutor.memory.today import facts_for
from tests.benchmarks import facts as benchmark
from tests.history import History
from tests.tutor.asking import ask

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


@pytest.fixture
def ada(site):
    return History(site, at=NOON)


def memory_of(child, zone=UTC):
    return remembered(child.stored(history.answered), zone)


def gaps(*went):
    """The wait after each, for a child who is there on the day that it is due."""
    trace, found = None, []
    for how in went:
        trace = after(trace, how, trace.due if trace else 0)
        found.append(trace.due - trace.seen)
    return found


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("3 + 8", Fact(3, 8)),
        ("8 + 3", Fact(3, 8)),
        ("7 + ? = 10", Fact(3, 7)),
        ("K K 6 8: family", Fact(6, 8)),
        ("11 - 8", Fact(8, 3, taking=True)),
        ("20 - 10", Fact(10, 10, taking=True)),
        *(
            (text, None)
            for text in ("12 + 3", "19 - 3", "2 - 5", "9 + (-5)", "1 + 2 + 3", "3 or 4")
        ),
    ],
)
def test_the_fact_in_a_question(text, fact):
    assert fact_of(ask(text)) == fact


def test_every_fact_is_asked_as_itself():
    assert len(set(FACTS)) == 66 + 121
    assert all(fact_of(fact.question(Random(n))) == fact for n, fact in enumerate(FACTS))


def test_the_gaps_grow_and_a_miss_brings_a_fact_back_sooner():
    assert gaps("right", *["prompt"] * 5) == [1, 3, 7, 14, 30, 30]
    assert gaps("prompt", "prompt", "missed", "prompt") == [7, 14, 1, 3]
    assert gaps(*["right"] * 4) == [1, 3, 7, 7]


def test_meeting_a_fact_early_does_not_lengthen_its_gap():
    assert after(Trace(10, 2, 1), "prompt", 11) == Trace(11, 2, 2)


def test_known_takes_two_days_and_only_a_miss_takes_it_away(ada):
    stages = []
    for text, how in (
        ("3 + 8", {"prompt": True}),
        ("8 + 3", {"prompt": True}),
        ("3 + 8", {}),
        ("3 + 8", {"rung": 1}),
    ):
        ada.right(text, 2, **how).at += timedelta(1)
        stages.append(memory_of(ada).grid()[8, 3])
    assert stages == ["worked-out", "known", "known", "worked-out"]
    assert memory_of(ada).grid(taking=True)[8, 3] == "new"


def test_a_fact_that_has_only_been_missed_is_not_yet_worked_out(ada):
    assert memory_of(ada.missed("3 + 8", 2)).stage(Fact(3, 8)) == "new"
    assert memory_of(ada.right("3 + 8")).stage(Fact(3, 8)) == "worked-out"


def test_days_are_those_of_the_place(ada):
    ada.right("3 + 8", prompt=True).at -= timedelta(hours=2)
    ada.right("3 + 8", prompt=True)
    zones = (UTC, ZoneInfo("Pacific/Auckland"))
    assert [memory_of(ada, zone).stage(Fact(3, 8)) for zone in zones] == ["worked-out", "known"]


def test_what_birdie_did_or_a_slip_over_a_card_says_nothing_of_a_fact(ada):
    ada.right("5 + 5", supports=("together",)).answer("KH KS 6H 9S (family)", 35)
    ada.right("2 + 2", supports=("picture",), prompt=True)
    assert {fact: trace.prompt_days for fact, trace in memory_of(ada).facts.items()} == {
        Fact(2, 2): 0
    }


def test_a_fact_missed_anywhere_on_a_sheet_is_due_tomorrow(ada):
    ada.right("3 + 4", prompt=True).right("2 + 5", prompt=True).at += timedelta(1)
    ada.sheet(("3 + 4", 8), ("4 + 3", 7), ("2 + 5", 7), ("5 + 2", 6))
    assert [trace[1:3] for trace in memory_of(ada).facts.values()] == [(0, 0)] * 2


def test_new_facts_come_a_few_at_a_time_by_strategy():
    memory, taught = Memory(), []
    learner = Learner(rating=-0.3)  # so that none is too easy, and none out of reach
    while new := facts_for(memory, learner, 0, 9, Random(1), age=6):
        assert len(new) <= 6
        taught += sorted(
            (fact for fact in new if fact.a),
            key=lambda one: one.strategy != (taught or [one])[-1].strategy,
        )
        memory.facts.update(dict.fromkeys(new, Trace(0, 2, 1)))
    assert [name for name, _ in groupby(fact.strategy for fact in taught)] == [
        "count-on", "make-ten", "doubles", "add-ten", "near-doubles", "through-ten",
    ]  # fmt: skip


def test_with_many_facts_shaky_only_one_is_new():
    memory = Memory(dict.fromkeys(FACTS[12:19], Trace(0)))
    chosen = facts_for(memory, Learner(), 1, 9, Random(1), age=7)
    assert (len(chosen), len(set(chosen) - set(memory.facts))) == (8, 1)


def test_a_simulated_child_who_forgets_is_kept_mostly_right():
    result = benchmark.todays_rounds("average, aged 6", seed=0)
    assert 0.75 <= result.right <= 0.92
    assert result.known > 0
