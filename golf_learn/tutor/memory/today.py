"""What today's round should bring back, and what is new. What does not fit simply waits."""

from collections.abc import Iterable
from random import Random

from golf_learn.tutor.learner import Learner, chance, is_far_ahead
from golf_learn.tutor.memory.facts import FACTS, STRATEGIES, Fact
from golf_learn.tutor.memory.schedule import GAPS, Memory, Trace

FEW = 3  # new facts in a round
MOST_SHAKY = 6  # with so many waiting for tomorrow, only one is new
_FLUENT = 0.85
_IN_REACH = 0.3  # the chance of a right answer, by the ratings
_EASY = 0.95  # a fact this easy is only being checked, so it waits behind the others
# A strategy's subtractions come a little after its additions.
_ORDER = {fact: list(STRATEGIES).index(fact.strategy) + 2.5 * fact.taking for fact in FACTS}


def facts_for(
    memory: Memory, learner: Learner, day: int, room: int, rng: Random, *, age: int
) -> list[Fact]:
    """Up to `room` of them, mixed, though never beginning with a new one."""
    chances = {fact: chance(learner, fact.question(), age=age) for fact in FACTS}
    in_reach = [fact for fact in FACTS if chances[fact] >= _IN_REACH]
    if is_far_ahead(learner, age=age):
        in_reach = [fact for fact in in_reach if _is_worth_checking(fact, memory)]
    rng.shuffle(in_reach)
    met = {fact: memory.facts[fact] for fact in in_reach if fact in memory.facts}
    due = sorted(
        (fact for fact in met if met[fact].due <= day), key=lambda fact: _wait(met[fact], day)
    )
    # A subtraction is learnt from its addition, so it waits until that is known.
    new = [
        fact
        for fact in in_reach
        if fact not in met
        and (not fact.taking or memory.stage(Fact.adding(fact.a, fact.b)) == "known")
    ]
    easy = {fact for fact in new if chances[fact] >= _EASY}
    new.sort(
        key=lambda fact: (1 + fact.taking, chances[fact]) if fact in easy else (0, _ORDER[fact])
    )
    shaky = sum(trace.gap == 0 for trace in met.values())
    wanted = 1 if shaky >= MOST_SHAKY else max(FEW, min(room - len(due), MOST_SHAKY - shaky))
    # However much is due, there is a little that is new, though never in all of the room.
    least = min(1 if shaky >= FEW else 2, room - 1)
    new = new[: min(wanted, max(room - len(due), least))]
    due = due[: room - len(new)]
    rest = [*due[1:], *new]
    return [*due[:1], *rng.sample(rest, len(rest))]


def is_fluent(memory: Memory) -> bool:
    """Whether nearly every fact that they have met has come promptly."""
    prompt = sum(trace.prompt_days > 0 for trace in memory.facts.values())
    return prompt >= _FLUENT * len(memory.facts)


def lessons_due(memory: Memory, finished: Iterable[str], day: int) -> list[str]:
    """Most pressing first. One with no answers on record has waited longest."""
    traces = {name: memory.lessons.get(name, Trace(0)) for name in finished}
    return sorted(
        (name for name in traces if traces[name].due <= day),
        key=lambda name: _wait(traces[name], day),
    )


def _is_worth_checking(fact: Fact, memory: Memory) -> bool:
    """For a child who is far ahead: a hard one through ten, or one that they have only missed."""
    missed = fact in memory.facts and not memory.facts[fact].worked_out
    return missed or (fact.a + fact.b > 10 and all(3 < part < 10 for part in fact[:2]))


def _wait(trace: Trace, day: int) -> float:
    """Lower is more pressing: a day late matters more to a short gap than to a long one."""
    return (trace.seen - day) / GAPS[trace.gap]
