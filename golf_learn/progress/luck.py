"""Whether a run of wrong answers is more than bad luck. The figures are our judgement."""

from collections.abc import Iterable
from math import log

from golf_learn.tutor.questions import Question

# How often a child with no wrong method gives one particular answer, by how far out it is.
_BY_DISTANCE = {1: 0.1, 2: 0.015, 10: 0.015, 3: 0.005, 4: 0.005, 5: 0.005}
_FAR_OUT = 0.001
_OTHER_CHOICE = 0.2

CONVINCING = log(150)  # a method explains the answers 150 times better than luck does


def by_luck(question: Question, answers: Iterable[int]) -> float:
    """The chance that a mere slip gives one of these wrong answers."""
    if question.choices:
        return _OTHER_CHOICE
    return sum(_BY_DISTANCE.get(abs(answer - question.answer), _FAR_OUT) for answer in answers)


def evidence(shown: int, chances: int, expected: float) -> float:
    """The log of the likelihood ratio, where luck alone would have brought `expected` showings."""
    if shown <= expected:
        return 0.0
    passed = chances - shown
    against = passed * log(passed / (chances - expected)) if passed else 0.0
    return shown * log(shown / expected) + against
