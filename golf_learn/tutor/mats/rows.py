"""Sums laid out one under another, to one scale, so that a child can see which is which."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step
from golf_learn.tutor.mats.telling import last_step
from golf_learn.tutor.messages import Message, message


class Strip(NamedTuple):
    label: str
    terms: tuple[int, ...]
    why: Message | None = None  # with none, it lies there from the start
    told: Message | None = None
    mark: int | None = None  # a line to measure it against
    asked: bool = False  # whether its total is a small question


@dataclass(frozen=True)
class Rows(Mat):
    name = "rows"
    strips: tuple[Strip, ...]
    ask: Message  # once all are laid out
    answer: int
    told: Message
    laid: int = 0

    @property
    def value(self) -> int:
        return self.answer

    @property
    def waiting(self) -> list[int]:
        """The places of the strips that are still to be laid out."""
        return [place for place, strip in enumerate(self.strips) if strip.why][self.laid :]

    def moves(self) -> tuple[str, ...]:
        return ("lay",) if self.waiting else ()

    def play(self, move: str) -> Moved:
        return Moved(replace(self, laid=self.laid + 1), self.step().told, deed="rows")

    def prompt(self) -> Message:
        return (
            message("hint.rows.lay")
            if self.waiting
            else message("hint.rows.look", question=self.ask)
        )

    def step(self) -> Step:
        if not self.waiting:
            return last_step(self.ask, self.answer, self.told)
        _, terms, why, told, _, asked = self.strips[self.waiting[0]]
        assert why
        assert told
        written = total_of(*terms)
        ask = Ask(
            message("ask.sum", sum=written.text.removesuffix(" = ?")), written.answer, told, written
        )
        return Step(why, told, ("lay",), (ask,) if asked else ())
