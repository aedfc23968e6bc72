"""Two numbers to compare. A ball rolls up the line, and meets the lower one first."""

from dataclasses import dataclass, replace

from golf_learn.tutor.mats.mat import Mat, Moved, Step
from golf_learn.tutor.mats.telling import last_step
from golf_learn.tutor.messages import Message, message


@dataclass(frozen=True)
class Flags(Mat):
    name = "line"
    low: int
    high: int
    rolled: bool = False

    @property
    def value(self) -> int:
        return self.low

    def moves(self) -> tuple[str, ...]:
        return () if self.rolled else ("roll",)

    def play(self, move: str) -> Moved:
        return Moved(replace(self, rolled=True), message("hint.compare.met"), deed="roll")

    def prompt(self) -> Message:
        return message("hint.compare.roll")

    def step(self) -> Step:
        if not self.rolled:
            told = message("hint.compare.meets", low=self.low)
            return Step(message("hint.why.roll"), told, ("roll",))
        told = message("hint.compare.lower", low=self.low, high=self.high)
        return last_step(message("hint.compare.first"), self.low, told)
