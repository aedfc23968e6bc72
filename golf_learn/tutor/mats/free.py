"""The blocks and the line with no question asked. Birdie only says what is there."""

from dataclasses import dataclass, replace
from itertools import accumulate

from golf_learn.tutor.mats.blocks import MOST_IN_A_PLACE, MOST_IN_BLOCKS, Blocks, worth_of
from golf_learn.tutor.mats.hops import drags, hops_of, strides, with_hop
from golf_learn.tutor.mats.mat import Mat, Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import PLACES, last_step, then
from golf_learn.tutor.messages import Message, message

LOWEST, HIGHEST = -99, MOST_IN_BLOCKS
_MOST_DRAWN = 12  # hops. Older ones are rubbed out.
_MOST_FLATS = 2
_MOST_RODS = 20


@dataclass(frozen=True, kw_only=True)
class FreeBlocks(Blocks):
    @staticmethod
    def of(numbers: tuple[int, ...]) -> "FreeBlocks":
        nothing = (0,) * len(PLACES)
        return FreeBlocks(upper=numbers or nothing, lower=nothing, carried=nothing)

    @property
    def numbers(self) -> tuple[int, ...]:
        """All that need be stored."""
        return self.upper

    @property
    def value(self) -> int:
        return worth_of(self.upper)

    @property
    def in_discs(self) -> bool:
        return self.upper[2] > _MOST_FLATS or self.upper[1] > _MOST_RODS

    @property
    def room(self) -> tuple[int, ...]:
        return (20, 10, 1)

    def moves(self) -> tuple[str, ...]:
        builds = (f"build:{place}" for place in reversed(self.places))
        takes = (f"take:{place}" for place in self.places if self.upper[place])
        return (*builds, *self.exchanges(), *takes)

    def play(self, move: str) -> Moved:
        verb, place = parts_of(move)
        if verb in ("trade", "break"):
            moved = self._trade(place) if verb == "trade" else self._break(place, helps=True)
            still = message("mat.still", total=self.value)
            return moved._replace(say=then(moved.say, still)) if moved.helps else moved
        after = replace(self, upper=changed(self.upper, place, 1 if verb == "build" else -1))
        if after.value > MOST_IN_BLOCKS or after.upper[place] > MOST_IN_A_PLACE:
            return Moved(self, message("hint.blocks.no_room"), helps=False)
        if verb == "take":
            return Moved(after, then(message("mat.blocks.put_away"), after.prompt()))
        return Moved(after, after.prompt())

    def prompt(self) -> Message:
        if not self.value:
            return message("mat.blocks.empty")
        size = PLACES[max(place for place in self.places if self.upper[place])]
        counts = dict(zip(PLACES, self.upper, strict=True))
        return message(f"mat.blocks.{size}", total=self.value, **counts)

    def step(self) -> Step:
        return last_step(self.prompt(), self.value, self.prompt())


@dataclass(frozen=True)
class FreeLine(Mat):
    name = "line"
    start: int
    hops: tuple[int, ...]
    lowest: int

    @staticmethod
    def of(numbers: tuple[int, ...], *, no_minus: bool) -> "FreeLine":
        start, *hops = numbers or (0,)
        return FreeLine(start, tuple(hops), 0 if no_minus else LOWEST)

    @property
    def numbers(self) -> tuple[int, ...]:
        return (self.start, *self.hops)

    @property
    def value(self) -> int:
        return sum(self.numbers)

    @property
    def drawn(self) -> tuple[int, ...]:
        stops = list(accumulate(self.numbers))
        return self.hops if max(stops) - min(stops) <= 12 else strides(self.start, self.hops)

    def buttons(self) -> tuple[str, ...]:
        return ("hop:-10", "ten:-1", "hop:-1", "hop:1", "ten:1", "hop:10")

    def moves(self) -> tuple[str, ...]:
        return (*self.buttons(), *drags())

    def play(self, move: str) -> Moved:
        hops, made = self.hops, hops_of(move, self.value)
        by = sum(made)
        if self.value + by > HIGHEST or (by < 0 and self.value + by < self.lowest):
            return Moved(self, message("mat.line.end"), helps=False)
        for hop in made:
            hops = with_hop(hops, hop)
        start = self.start + sum(hops[:-_MOST_DRAWN])
        after = replace(self, start=start, hops=hops[-_MOST_DRAWN:])
        code = "mat.line.on" if by > 0 else "mat.line.back"
        return Moved(after, message(code, at=self.value, size=abs(by), total=after.value))

    def prompt(self) -> Message:
        return message("mat.line.at", at=self.value)

    def step(self) -> Step:
        return last_step(self.prompt(), self.value, self.prompt())
