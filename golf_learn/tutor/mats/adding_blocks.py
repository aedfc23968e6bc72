"""Adding with blocks: build the second number, push the two together, and trade."""

from dataclasses import dataclass, replace
from typing import Self

from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.blocks import Column, SumBlocks, worth_of
from golf_learn.tutor.mats.mat import Ask, Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import PLACES, and_more, counted, digit, then
from golf_learn.tutor.messages import Message, message

_MOST_BUILT = 19  # in one place: 38 may be built as 2 tens and 18 ones


@dataclass(frozen=True, kw_only=True)
class AddingBlocks(SumBlocks):
    unbuilt: int  # of the bottom number

    @classmethod
    def of(cls, top: int, bottom: int) -> Self:
        places = range(len(str(top + bottom)))
        upper, nothing = tuple(digit(top, place) for place in places), (0,) * len(places)
        return cls(
            upper=upper, lower=nothing, carried=nothing, top=top, bottom=bottom, unbuilt=bottom
        )

    @property
    def value(self) -> int:
        return worth_of(self.upper) + worth_of(self.lower) + self.unbuilt

    def laid_out(self) -> Self:
        lower = (count + digit(self.unbuilt, place) for place, count in enumerate(self.lower))
        return replace(self, lower=tuple(lower), unbuilt=0)

    def opening(self) -> Self:
        return replace(super().opening(), unbuilt=self.bottom).laid_out()

    def loose(self, place: int) -> int:
        return self.upper[place] + self.lower[place]

    def moves(self) -> tuple[str, ...]:
        if self.unbuilt:  # a ten is offered for 7 too, since taking it for 70 is a common slip
            places = range(max(len(str(self.bottom)), 2))
            return tuple(f"build:{place}" for place in reversed(places))
        return (*(f"join:{place}" for place in self.places if self.lower[place]), *self.exchanges())

    def play(self, move: str) -> Moved:
        verb, place = parts_of(move)
        if verb == "build":
            return self._build(place)
        if verb == "join":
            return self._join(place)
        return self._trade(place) if verb == "trade" else self._break(place, helps=False)

    def _build(self, place: int) -> Moved:
        after = replace(self, lower=changed(self.lower, place, 1), unbuilt=self.unbuilt - 10**place)
        if after.unbuilt < 0:
            said = message(f"hint.{PLACES[place]}.past", number=self.bottom)
            return Moved(self, said, helps=False)
        if max(after.laid_out().lower) > _MOST_BUILT:
            return Moved(self, message("hint.blocks.use_bigger"), helps=False)
        if after.unbuilt:
            return Moved(after, counted(worth_of(after.lower)))
        return Moved(after, message("hint.blocks.built", number=self.bottom), deed="build")

    def _join(self, place: int) -> Moved:
        name, count = PLACES[place], self.lower[place]
        after = replace(
            self, upper=changed(self.upper, place, count), lower=changed(self.lower, place, -count)
        )
        # Asked whatever the answer is, so that the question is no clue.
        asking = place + 1 in self.places and self.upper[place]
        said = message(f"hint.{name}.enough_to_trade" if asking else f"hint.{name}.joined")
        return Moved(after, said, deed="join")

    def prompt(self) -> Message:
        if self.unbuilt:
            return message("hint.blocks.build", top=self.top, bottom=self.bottom)
        return message("hint.blocks.push")

    def step(self) -> Step:
        if self.unbuilt:
            return self._building_step(len(str(self.unbuilt)) - 1)
        for place in self.places:
            if self.lower[place]:
                return self._joining_step(place)
            if self.upper[place] >= 10:
                return self._trading_step(place)
        return self._reading()

    def _building_step(self, place: int) -> Step:
        name, count = PLACES[place], digit(self.unbuilt, place)
        as_written = self.unbuilt == self.bottom % 10 ** (place + 1)
        code = f"hint.{name}.{'has' if as_written else 'lacks'}"
        told = message(code, number=self.bottom, count=count)
        say = message(f"hint.{name}.ask_has", number=self.bottom)
        written = message(f"hint.{name}.how_many")
        ask = Ask(say, count, told, written, count * 10**place, self._lighting(place))
        asks = (ask,) if as_written else ()
        return Step(told, message("hint.blocks.lay"), (f"build:{place}",) * count, asks)

    def _joining_step(self, place: int) -> Step:
        name, a, b = PLACES[place], self.upper[place], self.lower[place]
        moves, why = (f"join:{place}",), message(f"hint.{name}.why_join")
        if not a:
            return Step(why, message(f"hint.{name}.joined"), moves)
        if place and self.carried[place - 1] > 0:
            why = message(f"hint.{name}.why_join_new")
        told = message(f"hint.{name}.added", a=a, b=b, count=a + b)
        ask = self._ask(message(f"hint.{name}.add", a=a, b=b), place, total_of(a, b), told)
        return Step(why, told, moves, (ask,))

    def _settled(self, place: int) -> bool:
        return not (self.unbuilt or self.lower[place]) and super()._settled(place)

    @property
    def column(self) -> Column:
        above = (None, *(carry if carry > 0 else None for carry in self.carried[:-1]))
        return Column(self.top, "+", self.bottom, above, self._digits)


@dataclass(frozen=True, kw_only=True)
class TensFirst(AddingBlocks):
    """The way of adding in the head: all the tens, then all the ones, and then those two totals."""

    def step(self) -> Step:
        if self.unbuilt:
            return super().step()
        if waiting := [place for place in self.places if self.lower[place]]:
            return self._joining_step(waiting[-1])
        ones = self.upper[0]
        if ones < 10:
            return super().step()
        tens = self.value - ones
        worth = message("hint.tens.worth", count=tens // 10, worth=tens)
        ask = and_more(tens, ones)
        ask = replace(ask, say=then(worth, ask.say), told=then(worth, ask.told))
        return Step(message("hint.blocks.two_totals"), ask.told, asks=(ask,))
