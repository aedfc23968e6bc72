"""Two rows of counters, one over the other, in which a child rings the double that they know."""

from dataclasses import dataclass, replace

from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step
from golf_learn.tutor.mats.telling import fact, last_step, small_sum, then
from golf_learn.tutor.messages import Message, message

_HAND = 5  # a double above this is seen as two fives and the rest


@dataclass(frozen=True)
class TwoRows(Mat):
    name = "doubles"
    upper: int
    lower: int
    ringed: bool = False

    @property
    def value(self) -> int:
        return self.upper + self.lower

    @property
    def known(self) -> int:
        """How many of each row the ring goes round."""
        return min(self.upper, _HAND if self.upper == self.lower else self.lower)

    @property
    def outside(self) -> tuple[int, ...]:
        return tuple(row - self.known for row in (self.upper, self.lower) if row > self.known)

    def moves(self) -> tuple[str, ...]:
        return () if self.ringed else ("ring",)

    def play(self, move: str) -> Moved:
        said = message("hint.doubles.ringed", half=self.known)
        return Moved(replace(self, ringed=True), said, deed="double")

    def prompt(self) -> Message:
        return message("hint.doubles.find")

    def step(self) -> Step:
        return self._reading() if self.ringed else self._ringing()

    def _ringing(self) -> Step:
        half = self.known
        if not self.outside:
            twos = message("hint.hand.counting", counts=[str(2 * n + 2) for n in range(half)])
            return Step(message("hint.doubles.in_twos"), twos, ("ring",), counts=True)
        ask = small_sum(message("hint.doubles.ask", half=half), half, half)
        if self.outside[1:]:
            why = message("hint.doubles.fives", whole=self.upper, rest=self.outside[0])
        else:
            why = message("hint.doubles.known")
        return Step(why, ask.told, ("ring",), (ask,))

    def _reading(self) -> Step:
        double, more = 2 * self.known, sum(self.outside)
        if not more:
            told = message("hint.doubles.is", half=self.known, total=double)
            return last_step(message("hint.doubles.ask", half=self.known), double, told)
        told = fact(double, more)
        if self.outside[1:]:
            told = then(fact(*self.outside), told)
        ask = Ask(
            message("hint.frames.and", a=double, b=more), self.value, told, total_of(double, more)
        )
        return Step(message("hint.doubles.outside"), told, asks=(ask,))
