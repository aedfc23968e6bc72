"""How a sheet's questions differ: in the step that they take, and in how hard they look."""

from collections.abc import Hashable
from functools import lru_cache
from math import log10

from golf_learn.tutor.questions import Question, Story, Sum, Unknown
from golf_learn.tutor.skills import difficulty


def size(question: Question) -> int:
    """Of its numbers together."""
    plain = question.working or question
    return sum(map(abs, plain.addends or plain.choices or (plain.answer,)))


@lru_cache(maxsize=16384)
def grade(question: Question) -> float:
    """The tutor's difficulty, and then size: 69 + 26 takes the same steps as 18 + 13."""
    return difficulty(question) + 0.5 * log10(1 + size(question))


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
