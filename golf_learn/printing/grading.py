"""How a sheet's questions differ: in the step that they take, and in how hard they look."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from math import ceil, log10
from typing import Literal

from golf_learn.tutor.questions import Missing, Question, Story, Sum, Unknown
from golf_learn.tutor.skills import difficulty
from golf_learn.tutor.skills.generators import Only, Shelf, shelves_of

Numbers = Literal["easier", "usual", "harder"]

Lot = tuple[Shelf, ...]


def size(question: Question) -> int:
    """Of its numbers together."""
    plain = question.working or question
    return sum(map(abs, plain.addends or plain.choices or (plain.answer,)))


@lru_cache(maxsize=16384)
def grade(question: Question) -> float:
    """The tutor's difficulty, and then size: 69 + 26 takes the same steps as 18 + 13."""
    return difficulty(question) + 0.5 * log10(1 + size(question))


def is_slight(question: Question) -> bool:
    """7 + 0, 18 + 1 and 9 − 9 are easy, but give no practice."""
    match question.addends:
        case (start, by):
            return abs(by) <= 1 or start + by == 0 or (by > 0 and start == 1)
    return 0 in question.addends[1:]


def _passes_ten(question: Question) -> bool:
    start, by = question.addends
    return abs(by) < 10 and min(start, start + by) < 10 < max(start, start + by)


def _has_tens_and_ones(question: Question) -> bool:
    return all(abs(n) > 10 and n % 10 for n in (*question.addends, question.answer))


def _is_one_card(question: Question) -> bool:
    return question.hand is not None and len(question.hand.cards) == 1


# For the skills of which many questions can be done without it.
_CHIEF_STEPS: dict[str, Callable[[Question], bool]] = {
    "card-values": _is_one_card,
    "add-within-20": _passes_ten,
    "subtract-within-20": _passes_ten,
    "add-no-regroup": _has_tens_and_ones,
    "subtract-no-regroup": _has_tens_and_ones,
}


def takes_chief_step(question: Question, skill: str) -> bool:
    """Whether it needs what its skill is chiefly about, as 11 − 3 does and 18 − 2 does not."""
    return skill not in _CHIEF_STEPS or _CHIEF_STEPS[skill](question)


@cache
def graded(skill: str, only: Only | None, signed: bool, level: Numbers) -> tuple[Lot, ...]:
    """The skill's shelves in lots: the questions that best fit the level first, the rest last."""
    shelves = shelves_of(skill, only, False, signed)
    if level == "usual":
        return (shelves,)
    lots = _smallest(shelves, skill) if level == "easier" else _hardest(shelves)
    chosen = {question for lot in lots for shelf in lot for question in shelf}
    return *lots, tuple(tuple(one for one in shelf if one not in chosen) for shelf in shelves)


def _smallest(shelves: Lot, skill: str) -> list[Lot]:
    """Of those that take the chief step: a quarter of each sort at a time, smallest first."""
    if skill == "card-values":  # it has no numbers to make smaller, only hands
        return [shelves[:2]]
    needing = ([one for one in shelf if takes_chief_step(one, skill)] for shelf in shelves)
    ranked = [
        tuple(sorted(shelf, key=lambda one: (0 in one.addends[1:], grade(one))))
        for shelf in needing
        if shelf
    ]
    # The hundreds can wait.
    small = [shelf for shelf in ranked if size(shelf[0]) < 100] or ranked
    cuts = [(shelf, ceil(len(shelf) / 4)) for shelf in small]
    return [tuple(shelf[n * cut : (n + 1) * cut] for shelf, cut in cuts) for n in range(4)]


def _hardest(shelves: Lot) -> list[Lot]:
    grades = sorted(grade(question) for shelf in shelves for question in shelf)
    least = grades[len(grades) * 3 // 5]
    return [tuple(tuple(one for one in shelf if grade(one) >= least) for shelf in shelves)]


def step_of(question: Question) -> Hashable:
    """Equal for two questions if one, worked through, shows how to do the other."""
    match question:
        case Sum() if len(question.addends) == 2:
            start, by = question.addends
            if min(start, question.answer) < 0:
                return by > 0, "from below" if start < 0 else "to below", question.is_signed
            if question.is_signed:
                return "signed"
            return by > 0, *trades(question)
        case Missing(start, total):
            return question.kind, start < 0, total > 20
        case Story() | Unknown():
            relation = question.relation
            return question.kind, relation.terms[1] > 0, relation.blank == len(relation.terms)
    return question.kind, min(question.addends or question.choices or (0,)) < 0


def trades(question: Sum) -> tuple[bool, ...]:
    """Whether a ten is made or broken, and whether a hundred is."""
    start, by = question.addends
    return tuple(
        not 0 <= start % unit + (by % unit if by > 0 else -(-by % unit)) < unit
        for unit in (10, 100)
    )
