"""What the tutor believes about a child, and the help that follows from it."""

from dataclasses import dataclass
from typing import Literal

from golf_learn.tutor.ladder import Attempt, Help
from golf_learn.tutor.questions import Question


@dataclass(frozen=True)
class Learner:
    answers: int = 0


def help_for(
    learner: Learner, question: Question, *, age: int, method: Literal["columns", "line"]
) -> Help:
    return Help(values=age < 8, picture=age < 6, method=method, signed=age >= 10)


def learn(learner: Learner, attempt: Attempt, *, age: int) -> Learner:
    return Learner(learner.answers + 1)


def writes_signed(learner: Learner, *, age: int) -> bool:
    """Whether the child is ready to see 12 + (−5) in place of 12 − 5."""
    return age >= 10
