"""What the tutor believes about a child.

The ratings are Elo's: the chance of a right answer is sigmoid(child + skill − difficulty). They
are kept as distances from the guess for the child's age, so a new learner is all zeros.
"""

from dataclasses import dataclass, field
from math import exp
from typing import Literal

from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS, difficulty, skill_of

Support = Literal["none", "picture", "together"]

FADE_AFTER = 3  # successes in a row
RETURN_AFTER = 2  # misses in a row

_FIRST_GUESS = {5: 0.0, 6: 3.0, 7: 4.3, 8: 5.6, 9: 6.5, 10: 7.2}  # of ability, by age


@dataclass(frozen=True)
class Belief:
    """In one skill."""

    rating: float = 0.0
    answers: int = 0
    unaided: int = 0
    support: Support | None = None  # None leaves it to the ratings
    run: int = 0  # successes in a row with that support, or misses if negative


@dataclass(frozen=True)
class Suspect:
    """A mistake that the child may be making."""

    mistake: str
    skill: str  # in which it last showed
    weight: float  # about how many recent wrong answers it accounts for


@dataclass(frozen=True)
class Learner:
    answers: int = 0
    rating: float = 0.0
    skills: dict[str, Belief] = field(default_factory=dict)
    values: bool | None = None  # under the cards; None leaves it to the child's age
    values_run: int = 0
    placed: bool = False  # False from a success in a new skill until the next miss
    owed: dict[str, int] = field(default_factory=dict)  # missed skills, and when each is due back
    suspects: tuple[Suspect, ...] = ()  # likeliest first

    def belief(self, skill: str) -> Belief:
        return self.skills.get(skill) or Belief()


def chance(learner: Learner, question: Question, *, age: int) -> float:
    """Of a right answer at the first try, with no picture."""
    return _chance(learner, skill_of(question), difficulty(question), age)


def usual_chance(learner: Learner, skill: str, *, age: int) -> float:
    return _chance(learner, skill, SKILLS[skill].difficulty, age)


def first_guess(age: int) -> float:
    return _FIRST_GUESS[min(max(age, min(_FIRST_GUESS)), max(_FIRST_GUESS))]


def is_one_card(question: Question) -> bool:
    return question.hand is not None and len(question.hand.cards) == 1


def _chance(learner: Learner, skill: str, hardness: float, age: int) -> float:
    ability = first_guess(age) + learner.rating + learner.belief(skill).rating
    return 1 / (1 + exp(hardness - ability))
