"""Taking away with blocks, in any order, breaking one whenever the child chooses."""

from dataclasses import dataclass, replace

from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.blocks import Column, SumBlocks, worth_of
from golf_learn.tutor.mats.mat import Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import PLACES, digit
from golf_learn.tutor.messages import Message, message

_MOST_TAKEN = 19  # of one kind


@dataclass(frozen=True, kw_only=True)
class TakingBlocks(SumBlocks):
    @staticmethod
    def of(top: int, bottom: int) -> "TakingBlocks":
        nothing = (0,) * len(str(top))
        empty = TakingBlocks(upper=nothing, lower=nothing, carried=nothing, top=top, bottom=bottom)
        return empty.opening()

    @property
    def left(self) -> int:
        """To take."""
        return self.bottom - worth_of(self.lower)

    @property
    def wanted(self) -> tuple[int, ...]:
        return tuple(digit(self.left, place) for place in self.places)

    @property
    def value(self) -> int:
        return worth_of(self.upper) - self.left

    @property
    def _rods_below(self) -> int:
        return digit(self.bottom, 1)

    def moves(self) -> tuple[str, ...]:
        return (*(f"take:{place}" for place in self.places), *self.exchanges())

    def play(self, move: str) -> Moved:
        verb, place = parts_of(move)
        if verb == "take":
            return self._take(place)
        if verb == "trade":
            return self._trade(place, helps=self.upper[place] - 10 >= self.wanted[place])
        short = worth_of(self.upper[:place]) < self.left % 10**place
        return self._break(place, helps=short)

    def _take(self, place: int) -> Moved:
        name = PLACES[place]
        if not self.left:
            return Moved(self, message("hint.all_taken", count=self.bottom), helps=False)
        if self.left < 10**place:
            return Moved(self, message(f"hint.{name}.too_many", left=self.left), helps=False)
        if not self.upper[place]:
            return Moved(self, message(f"hint.{name}.none_to_take"), helps=False)
        after = replace(
            self, upper=changed(self.upper, place, -1), lower=changed(self.lower, place, 1)
        )
        if max(map(sum, zip(after.lower, after.wanted, strict=True))) > _MOST_TAKEN:
            return Moved(self, message("hint.blocks.use_bigger"), helps=False)
        return Moved(after, message("hint.taken", count=worth_of(after.lower)), deed="take")

    def prompt(self) -> Message:
        return message("hint.blocks.take", top=self.top, bottom=self.bottom)

    def step(self) -> Step:
        place = next((place for place in self.places if self.wanted[place]), None)
        if place is not None and self.upper[place] >= self.wanted[place]:
            return self._taking_step(place)
        # Across a zero, a hundred is broken before there is a ten to break.
        if place is not None and any(self.upper[place + 1 :]):
            source = next(above for above in self.places[place + 1 :] if self.upper[above])
            return self._breaking_step(source, place)
        crowded = next((place for place in self.places if self.upper[place] >= 10), None)
        return self._reading() if crowded is None else self._trading_step(crowded)

    def _taking_step(self, place: int) -> Step:
        name, a, b = PLACES[place], self.upper[place], self.wanted[place]
        told = message(f"hint.{name}.taken", a=a, b=b, left=a - b)
        ask = self._ask(message(f"hint.{name}.take", a=a, b=b), place, total_of(a, -b), told)
        why = message(f"hint.{name}.why_take")
        return Step(why, told, (f"take:{place}",) * b, (ask,))

    def _breaking_step(self, source: int, short: int) -> Step:
        name, had = PLACES[source], self.upper[source - 1]
        told = message(f"hint.{name}.broken", count=had + 10)
        ask = self._ask(message(f"hint.{name}.break_gives"), source - 1, total_of(had, 10), told)
        why = message(f"hint.{name}.why_break", had=had, wanted=self.wanted[short])
        if source > short + 1:
            why = message("hint.blocks.across_zero")
        return Step(why, told, (f"break:{source}",), (ask,))

    def _settled(self, place: int) -> bool:
        return not self.wanted[place] and super()._settled(place)

    @property
    def column(self) -> Column:
        gains = (0, *self.carried)
        became = (digit(self.top, p) + gains[p] - 10 * self.carried[p] for p in self.places)
        above = tuple(
            count if count >= 0 and (gains[place] or self.carried[place]) else None
            for place, count in enumerate(became)
        )
        return Column(self.top, "-", self.bottom, above, self._digits)
