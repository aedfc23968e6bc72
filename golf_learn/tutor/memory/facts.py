"""The number facts: the sums to 10 + 10 and their subtractions, and the order to learn them in."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import NamedTuple

from golf_learn.tutor.questions import Question, Sum

NUMBERS = range(11)

# In teaching order. A fact belongs to the first that fits its two parts, the lower first.
STRATEGIES: dict[str, Callable[[int, int], bool]] = {
    "count-on": lambda low, high: low <= 2 and high < 10 and low + high != 10,
    "make-ten": lambda low, high: low + high == 10,
    "doubles": lambda low, high: low == high,
    "add-ten": lambda low, high: high == 10,
    "near-doubles": lambda low, high: high - low == 1 or low + high < 10,
    "through-ten": lambda low, high: True,
}


class Fact(NamedTuple):
    """a + b, with the lower first. Or, `taking`, the a from that whole, which leaves b."""

    a: int
    b: int
    taking: bool = False

    @staticmethod
    def adding(a: int, b: int) -> "Fact":
        return Fact(min(a, b), max(a, b))

    @property
    def strategy(self) -> str:
        return next(name for name, fits in STRATEGIES.items() if fits(*sorted((self.a, self.b))))

    def question(self, rng: Random | None = None) -> Sum:
        """With `rng`, an addition comes either way round."""
        if self.taking:
            return Sum(self.a + self.b, (("-", self.a),))
        first, second = rng.sample((self.a, self.b), 2) if rng else (self.b, self.a)
        return Sum(first, (("+", second),))


FACTS = (
    *(Fact(a, b) for a, b in product(NUMBERS, NUMBERS) if a <= b),
    *(Fact(a, b, taking=True) for a, b in product(NUMBERS, NUMBERS)),
)


def fact_of(question: Question) -> Fact | None:
    """The one that it asks, as a sum, as a gap or as two cards."""
    match question.addends:
        case (a, b) if isinstance(question, Sum) and question.rest[0][0] == "-":
            return Fact(-b, a + b, taking=True) if -b in NUMBERS and a + b in NUMBERS else None
        case (a, b) if a in NUMBERS and b in NUMBERS:
            return Fact.adding(a, b)
    return None
