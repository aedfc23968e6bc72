"""Mats on which the answer itself is made: a number in blocks, or a place on a line."""

from dataclasses import dataclass, replace
from typing import Self

from golf_learn.tutor.equations import number
from golf_learn.tutor.mats.blocks import Blocks, worth_of
from golf_learn.tutor.mats.mat import Mat, Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import PLACES, counted, digit, place_value, to_copy
from golf_learn.tutor.messages import Message, message

GAPS = 10  # between the marks of a line that a number is put on
_MOST_BUILT = (19, 10, 9)  # in each place


def _ready(answer: int, told: Message) -> Step:
    return Step(message("hint.making.ready"), told, asks=(to_copy(answer, told),))


def _counting(start: int, by: int, times: int) -> Message:
    return message(
        "hint.hand.counting", counts=[number(start + by * (n + 1)) for n in range(times)]
    )


@dataclass(frozen=True, kw_only=True)
class Building(Blocks):
    wanted: int
    guided: bool = True

    @staticmethod
    def of(wanted: int) -> "Building":
        nothing = (0,) * max(len(str(wanted)), 2)
        return Building(upper=nothing, lower=nothing, carried=nothing, wanted=wanted)

    @property
    def value(self) -> int:
        return self.wanted

    @property
    def made(self) -> int:
        return worth_of(self.upper)

    @property
    def in_discs(self) -> bool:
        return self.wanted >= 200 or sum(self.upper[2:]) > 1

    @property
    def room(self) -> tuple[int, ...]:
        """The same for every number, so that the mat's size is no clue."""
        return (10, 9, 1)[: len(self.upper)]

    def unguided(self) -> Self:
        return replace(self, guided=False)

    def moves(self) -> tuple[str, ...]:
        takes = (f"take:{place}" for place in self.places if self.upper[place])
        return (*(f"build:{place}" for place in reversed(self.places)), *takes)

    def play(self, move: str) -> Moved:
        verb, place = parts_of(move)
        after = replace(self, upper=changed(self.upper, place, 1 if verb == "build" else -1))
        if after.upper[place] > _MOST_BUILT[place]:
            return Moved(self, message("hint.blocks.no_room"), helps=False)
        if not self.guided:
            return Moved(
                after, message(f"hint.{PLACES[place]}.{'laid' if verb == 'build' else 'put_back'}")
            )
        if verb == "build" and after.made > self.wanted:
            return Moved(after, message("hint.making.too_much", made=after.made), helps=False)
        return Moved(after, counted(after.made), deed="build")

    def prompt(self) -> Message:
        return message("hint.making.count", number=self.wanted)

    def step(self) -> Step:
        if self.made == self.wanted:
            return _ready(self.wanted, place_value(self.wanted, "hint.made"))
        lacking = [(digit(self.wanted, place) - self.upper[place], place) for place in self.places]
        # What there is too much of goes back first, so that the count never passes the number.
        count, place = min(
            (one for one in lacking if one[0]), key=lambda one: (one[0] > 0, -one[1])
        )
        has = digit(self.wanted, place)
        why = message(f"hint.{PLACES[place]}.has", number=self.wanted, count=has)
        if count < 0:
            return Step(why, message("hint.making.put_back"), (f"take:{place}",) * -count)
        return Step(why, _counting(self.made, 10**place, count), (f"build:{place}",) * count)


@dataclass(frozen=True)
class Placing(Mat):
    """Only the ends of the line are numbered, and zero. Guided, so is wherever the ball is."""

    name = "line"
    wanted: int
    low: int
    high: int
    at: int
    guided: bool = True

    @property
    def gap(self) -> int:
        return (self.high - self.low) // GAPS

    @property
    def marks(self) -> range:
        return range(self.low, self.high + 1, self.gap)

    @property
    def named(self) -> tuple[int, ...]:
        return (self.low, self.high, *[0] * (0 in self.marks))

    @property
    def value(self) -> int:
        return self.wanted

    @property
    def made(self) -> int:
        return self.at

    def unguided(self) -> Self:
        return replace(self, guided=False)

    def moves(self) -> tuple[str, ...]:
        """Marks are counted from the left, so that the page never holds the answer's place."""
        return (
            "hop:-1",
            "hop:1",
            *(f"to:{n}" for n, mark in enumerate(self.marks) if mark != self.at),
        )

    def play(self, move: str) -> Moved:
        verb, count = parts_of(move)
        at = count * self.gap + (self.at if verb == "hop" else self.low)
        if at not in self.marks:
            return Moved(self, message("mat.line.end"), helps=False)
        if not self.guided:
            return Moved(replace(self, at=at), message("hint.making.there"))
        nearer = abs(at - self.wanted) < abs(self.at - self.wanted)
        return Moved(replace(self, at=at), counted(at), helps=nearer, deed="marks")

    def prompt(self) -> Message:
        return message("hint.making.marks", gap=self.gap, number=self.wanted)

    def step(self) -> Step:
        hops = (self.wanted - self.at) // self.gap
        if not hops:
            return _ready(self.wanted, message("hint.making.lives", number=self.wanted))
        way = 1 if hops > 0 else -1
        why = message(f"hint.making.{'on' if way > 0 else 'back'}", gap=self.gap, at=self.at)
        return Step(why, _counting(self.at, way * self.gap, abs(hops)), (f"hop:{way}",) * abs(hops))
