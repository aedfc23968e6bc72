"""Part and whole: the sum's two numbers are placed on a bar, which shows what is missing."""

from dataclasses import dataclass, replace
from typing import Literal

from golf_learn.tutor.mats.mat import Mat, Moved, Step, parts_of
from golf_learn.tutor.mats.telling import fact, last_step, made, then
from golf_learn.tutor.messages import Message, message

WHOLE = 0  # of the bar's three places. The other two are the parts.
# Why a number goes where it does: in a sum, and then in a story. Each has its words in `hint.bar`.
Role = Literal[
    "added", "start", "taken", "have", "want", "left",
    "had", "had_all", "came", "went", "ends_with", "kept", "share", "together",
    "most", "least", "apart",
]  # fmt: skip
_WHOLES: tuple[Role, ...] = ("start", "want", "had_all", "ends_with", "together", "most")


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
        return self.missing

    @property
    def missing(self) -> int:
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
        compares = {"most", "least"} & set(self.roles)
        return message(
            "hint.bar.long_or_short" if compares else "hint.bar.where", number=self.in_hand
        )

    def step(self) -> Step:
        if self.in_hand is not None:
            move = next(filter(self._fits, self.moves()))
            return Step(self._reason(), message("hint.bar.yes"), (move,))
        part, other = sorted(self.numbers)
        if self._whole_is_missing:
            return last_step(message("hint.bar.no_whole"), self.value, made(*self.numbers))
        if {"went", "apart"} & set(self.roles):
            say = message("hint.bar.no_rest", part=part, whole=other)
            return last_step(say, self.value, fact(other, -part))
        say = message("hint.bar.no_part", part=part, whole=other)
        return last_step(say, self.value, made(part, self.value))


@dataclass(frozen=True, kw_only=True)
class BarToChoose(Bar):
    """The question is only which sum to do, so the bar is all the working that it needs."""

    works_it_out = True
    answer: int
    told: Message

    @property
    def value(self) -> int:
        return self.answer

    def step(self) -> Step:
        if self.in_hand is not None:
            return super().step()
        ask = message(f"hint.bar.choose_{'whole' if self._whole_is_missing else 'part'}")
        return last_step(ask, self.answer, self.told)
