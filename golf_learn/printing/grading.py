"""How a sheet's questions differ: in the step that they take, and in how hard they look."""

from collections.abc import Hashable
from functools import cache, lru_cache
from math import log10
from typing import Literal

from golf_learn.tutor.questions import Missing, Question, Story, Sum, Unknown
from golf_learn.tutor.skills import difficulty
from golf_learn.tutor.skills.generators import Only, Shelf, shelves_of

Numbers = Literal["easier", "usual", "harder"]

_FEWEST = 5  # of a sort, however narrow the choice


def size(question: Question) -> int:
    """Of its numbers together."""
    plain = question.working or question
    return sum(map(abs, plain.addends or plain.choices or (plain.answer,)))


@lru_cache(maxsize=16384)
def grade(question: Question) -> float:
    """The tutor's difficulty, and then size: 69 + 26 takes the same steps as 18 + 13."""
    return difficulty(question) + 0.5 * log10(1 + size(question))


def is_slight(question: Question) -> bool:
    """7 + 0 is easy, but gives no practice."""
    return 0 in question.addends[1:]


@cache
def graded(
    skill: str, only: Only | None, signed: bool, level: Numbers
) -> tuple[tuple[Shelf, ...], tuple[Shelf, ...]]:
    """The skill's shelves in two lots: the questions that fit the level, and then the rest."""
    shelves = shelves_of(skill, only, False, signed)
    if level == "usual":
        return shelves, ()
    ranked = [sorted(shelf, key=lambda one: (is_slight(one), grade(one))) for shelf in shelves]
    if level == "easier":
        # A quarter of each sort, since a child must meet them all. The hundreds can wait.
        small = [shelf for shelf in ranked if size(shelf[0]) < 100] or ranked
        fitting = [shelf[: max(len(shelf) // 4, _FEWEST)] for shelf in small]
    else:
        grades = sorted(grade(question) for shelf in ranked for question in shelf)
        least = grades[len(grades) * 3 // 5]
        fitting = [[one for one in shelf if grade(one) >= least] for shelf in ranked]
    chosen = {question for shelf in fitting for question in shelf}
    rest = (tuple(one for one in shelf if one not in chosen) for shelf in ranked)
    return tuple(map(tuple, fitting)), tuple(rest)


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
