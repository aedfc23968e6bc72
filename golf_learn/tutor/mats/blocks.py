"""Base-ten blocks: what adding, taking away and free play share, which is trading and breaking."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from golf_learn.tutor.equations import Equation, total_of
from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step, changed
from golf_learn.tutor.mats.telling import (
    PLACES,
    count_and_copy,
    digit,
    place_to_count,
    place_value,
)
from golf_learn.tutor.messages import Message, message

MOST_IN_BLOCKS = 999
MOST_IN_A_PLACE = 30
_MOST_RODS = 18  # that a phone can show, true to scale, beside a flat


class Column(NamedTuple):
    """The written sum. Each tuple runs from the ones to the left."""

    top: int
    sign: str
    bottom: int
    above: tuple[int | None, ...]  # a carry, or what a digit became when a block was broken
    digits: tuple[int | None, ...]  # of the answer, as far as the blocks have settled it


def fits_blocks(start: int, by: int) -> bool:
    return (
        start > 0 and by != 0 and start + by >= 0 and 20 < max(start, start + by) <= MOST_IN_BLOCKS
    )


def worth_of(counts: tuple[int, ...]) -> int:
    return sum(count * int(10**place) for place, count in enumerate(counts))


@dataclass(frozen=True, kw_only=True)
class Blocks(Mat):
    """Each tuple counts the ones, the tens and perhaps the hundreds."""

    name = "blocks"
    upper: tuple[int, ...]
    lower: tuple[int, ...]  # still to be added, or already taken away
    carried: tuple[int, ...]  # trades out of each place, less the breaks back into it
    lit: int | None = None  # the place that a small question is about

    @property
    def places(self) -> range:
        return range(len(self.upper))

    def loose(self, place: int) -> int:
        """How many there are to trade."""
        return self.upper[place]

    def exchanges(self) -> tuple[str, ...]:
        """Offered whether or not there are enough, so that the child has to look."""
        higher = reversed(self.places[1:])
        return tuple(move for p in higher for move in (f"trade:{p - 1}", f"break:{p}"))

    def _trade(self, place: int, *, helps: bool = True) -> Moved:
        name, count = PLACES[place], self.loose(place)
        if count < 10:
            return Moved(self, message(f"hint.{name}.too_few", count=count), helps=False)
        if self.upper[place + 1] >= MOST_IN_A_PLACE:
            return Moved(self, message("hint.blocks.no_room"), helps=False)
        from_upper = min(self.upper[place], 10)
        after = replace(
            self,
            upper=changed(changed(self.upper, place, -from_upper), place + 1, 1),
            lower=changed(self.lower, place, from_upper - 10),
            carried=changed(self.carried, place, 1),
        )
        if not helps:
            return Moved(after, message(f"hint.{name}.needed"), helps=False)
        return Moved(after, message(f"hint.{name}.became"), deed=f"trade_{name}")

    def _break(self, place: int, *, helps: bool) -> Moved:
        name = PLACES[place]
        if not self.upper[place]:
            return Moved(self, message(f"hint.{name}.none_to_break"), helps=False)
        if self.loose(place - 1) + 10 > MOST_IN_A_PLACE:
            return Moved(self, message("hint.blocks.no_room"), helps=False)
        upper = changed(changed(self.upper, place, -1), place - 1, 10)
        after = replace(self, upper=upper, carried=changed(self.carried, place - 1, -1))
        if not helps:
            return Moved(after, message(f"hint.{name}.enough"), helps=False)
        return Moved(after, message(f"hint.{name}.broke"), deed=f"break_{name}")

    def _lighting(self, place: int) -> Self:
        return replace(self, lit=place)

    def _ask(self, say: Message, place: int, written: Equation, told: Message) -> Ask:
        count = written.answer
        return Ask(say, count, told, written, count * 10**place, self._lighting(place))

    def _trading_step(self, place: int) -> Step:
        name, count = PLACES[place], self.upper[place]
        told = message(f"hint.{name}.traded", left=count - 10)
        ask = self._ask(message(f"hint.{name}.trade_leaves"), place, total_of(count, -10), told)
        return Step(
            message(f"hint.{name}.why_trade", count=count), told, (f"trade:{place}",), (ask,)
        )

    def _reading(self) -> Step:
        total = worth_of(self.upper)
        told = place_value(total, "hint.made")
        ask = Ask(place_value(total, "hint.blocks.what_number"), total, told)
        shared = count_and_copy(total, self._lighting(place_to_count(total)))
        return Step(message("hint.blocks.read"), told, asks=(ask,), shared=shared)


@dataclass(frozen=True, kw_only=True)
class SumBlocks(Blocks):
    top: int
    bottom: int
    written: bool = True  # whether the column sum stands beside the blocks

    @property
    def in_discs(self) -> bool:
        """Whether there would be too many blocks to show, so that counters stand for them."""
        highest = max(self.top, self.value)
        rods = max(mat.upper[1] for mat, _ in self.opening().plan() if isinstance(mat, Blocks))
        return highest >= 200 or (highest >= 100 and rods + self._rods_below > _MOST_RODS)

    @property
    def _rods_below(self) -> int:
        return 0

    def opening(self) -> Self:
        """As it lay before any move, with everything built."""
        nothing = (0,) * len(self.upper)
        upper = tuple(digit(self.top, place) for place in self.places)
        return replace(self, upper=upper, lower=nothing, carried=nothing, lit=None)

    def _settled(self, place: int) -> bool:
        return self.upper[place] < 10

    @property
    def _digits(self) -> tuple[int | None, ...]:
        # A zero in front is left unwritten: 52 − 47 is 5, not 05.
        written = range(len(str(self.value)))
        return tuple(
            self.upper[place]
            if place in written and all(map(self._settled, range(place + 1)))
            else None
            for place in self.places
        )
