"""Plus and minus counters, which pair off to make zero as cards do in Golf."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step
from golf_learn.tutor.mats.telling import last_step
from golf_learn.tutor.messages import Message, message

MOST_IN_A_ROW = 15


@dataclass(frozen=True)
class SignCounters(Mat):
    name = "counters"
    plus: int
    minus: int
    pairs: int = 0  # made so far

    @staticmethod
    def of(terms: Sequence[int]) -> "SignCounters | None":
        """None where there is no minus, or too many to lay out."""
        plus, minus = (sum(max(sign * term, 0) for term in terms) for sign in (1, -1))
        return SignCounters(plus, minus) if minus and max(plus, minus) <= MOST_IN_A_ROW else None

    @property
    def value(self) -> int:
        return self.plus - self.minus

    @property
    def _to_pair(self) -> int:
        return min(self.plus, self.minus) - self.pairs

    def moves(self) -> tuple[str, ...]:
        counts = {"pair:1": self.plus, "pair:-1": self.minus}
        return tuple(move for move, count in counts.items() if count > self.pairs)

    def play(self, move: str) -> Moved:
        if not self._to_pair:
            return Moved(self, message("hint.counters.no_partner"), helps=False)
        after = replace(self, pairs=self.pairs + 1)
        return Moved(after, message("hint.counters.zero"), deed="zero_pairs")

    def prompt(self) -> Message:
        if not self.plus:
            return message("hint.counters.all_minus")
        return message("hint.counters.pair_off", plus=self.plus, minus=self.minus)

    def step(self) -> Step:
        if count := self._to_pair:
            told = message("hint.counters.pairs", count=count)
            say, written = message("hint.counters.ask_pairs"), message("hint.counters.pairs_label")
            asks = (Ask(say, count, told, written),)
            return Step(message("hint.why.zero_pair"), told, ("pair:1",) * count, asks)
        if not self.value:
            return last_step(
                message("hint.counters.none_left"), 0, message("hint.counters.nothing")
            )
        sign = "plus" if self.value > 0 else "minus"
        told = message(f"hint.counters.{sign}_left", count=abs(self.value), total=self.value)
        return last_step(message("hint.counters.read"), self.value, told)
