"""Part and whole: the sum's two numbers are placed on a bar, which shows what is missing."""

from dataclasses import dataclass, replace
from typing import Literal

from golf_learn.tutor.mats.mat import Mat, Moved, Step, parts_of
from golf_learn.tutor.mats.telling import last_step, made, then
from golf_learn.tutor.messages import Message, message

WHOLE = 0  # of the bar's three places. The other two are the parts.
Role = Literal["added", "start", "taken", "have", "want"]
_WHOLES: tuple[Role, ...] = ("start", "want")


@dataclass(frozen=True)
class Bar(Mat):
    name = "bar"
    works_it_out = False
    numbers: tuple[int, int]  # in the order that they are placed
    roles: tuple[Role, Role]
    placed: tuple[int, ...] = ()  # where each has been put

    @staticmethod
    def of_sum(start: int, by: int) -> "Bar":
        return Bar((start, abs(by)), ("added", "added") if by > 0 else ("start", "taken"))

    @staticmethod
    def of_gap(start: int, total: int) -> "Bar":
        return Bar((start, total), ("have", "want"))

    @property
    def _whole_is_missing(self) -> bool:
        return not any(role in _WHOLES for role in self.roles)

    @property
    def value(self) -> int:
        first, second = self.numbers
        return first + second if self._whole_is_missing else abs(first - second)

    @property
    def in_hand(self) -> int | None:
        return self.numbers[len(self.placed)] if len(self.placed) < 2 else None

    def moves(self) -> tuple[str, ...]:
        empty = (place for place in range(3) if place not in self.placed)
        return () if self.in_hand is None else tuple(f"place:{place}" for place in empty)

    def _fits(self, move: str) -> bool:
        return (parts_of(move)[1] == WHOLE) == (self.roles[len(self.placed)] in _WHOLES)

    def _reason(self) -> Message:
        return message(f"hint.bar.{self.roles[len(self.placed)]}", number=self.in_hand)

    def play(self, move: str) -> Moved:
        if not self._fits(move):
            return Moved(self, self._reason(), helps=False)
        after = replace(self, placed=(*self.placed, parts_of(move)[1]))
        yes = message("hint.bar.yes")
        return Moved(after, yes if after.in_hand is None else then(yes, after.prompt()), deed="bar")

    def prompt(self) -> Message:
        return message("hint.bar.where", number=self.in_hand)

    def step(self) -> Step:
        if self.in_hand is not None:
            move = next(filter(self._fits, self.moves()))
            return Step(self._reason(), message("hint.bar.yes"), (move,))
        part, other = sorted(self.numbers)
        if self._whole_is_missing:
            return last_step(message("hint.bar.no_whole"), self.value, made(*self.numbers))
        say = message("hint.bar.no_part", part=part, whole=other)
        return last_step(say, self.value, made(part, self.value))
