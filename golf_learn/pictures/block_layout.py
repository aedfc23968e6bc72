"""Where things lie on the mat for blocks. Each place has a column, with two heaps in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from golf_learn.pictures.figure import Box
from golf_learn.pictures.pieces import DISC, UNIT, size_of

HEADING = 36
_PAD = 10
_ONE, _ROD, _FLAT, _DISC = 29, 25, 10 * UNIT + 8, DISC + 2  # from one piece to the next
_FIVES = 7  # after each five rods or each frame, so that a child sees them without counting
_BETWEEN = 18  # the two heaps
_FOR_A_FINGER = 96  # the least height of a heap


class Heaps(NamedTuple):
    """How many lie in each place, from the ones up."""

    upper: tuple[int, ...]
    lower: tuple[int, ...]
    wanted: tuple[int, ...] = (0, 0, 0)  # outlines in the lower heap, after what lies there
    open: tuple[bool, ...] = (False, False, False)  # whether the lower heap's place is marked


@dataclass(frozen=True)
class BlockLayout:
    places: int
    discs: bool
    height: float
    lower_height: float

    @staticmethod
    def to_hold(every: Sequence[Heaps], *, discs: bool) -> "BlockLayout":
        """With room for each of these, so that nothing jumps as the child works."""
        places = range(len(every[0].upper))

        def tallest(heights: Iterable[float]) -> float:
            return max([_FOR_A_FINGER, *heights])

        lower = tallest(_tall(p, h.lower[p] + h.wanted[p], discs) for h in every for p in places)
        height = max(
            tallest([_tall(p, h.upper[p], discs)])
            + (lower + _BETWEEN) * bool(h.open[p] or h.lower[p])
            for h in every
            for p in places
        )
        return BlockLayout(len(places), discs, HEADING + height + _PAD, lower)

    def _wide(self, place: int) -> int:
        pieces = 5 * _DISC if self.discs else 10 * UNIT if place else 5 * _ONE
        return pieces + (10 if self.discs else 3 * _PAD)

    @property
    def width(self) -> float:
        return sum(map(self._wide, range(self.places)))

    def column(self, place: int) -> Box:
        left = sum(map(self._wide, range(place + 1, self.places)))
        return Box(left, 0, self._wide(place), self.height)

    def lower(self, place: int) -> Box:
        x, _, width, _ = self.column(place)
        inset = 3 if self.discs else 7
        top = self.height - 7 - self.lower_height
        return Box(x + inset, top, width - 2 * inset, self.lower_height)

    def upper(self, place: int, *, whole: bool) -> Box:
        """Down to the lower heap, or to the foot of the `whole` column."""
        x, top, width, _ = self.lower(place)
        return Box(x, HEADING, width, (self.height if whole else top) - HEADING - 6)

    def frames(self, place: int, count: int) -> list[Box]:
        """Ones and counters lie in ten-frames, which show how near a trade they are."""
        if place and not self.discs:
            return []
        step = _DISC if self.discs else _ONE
        x = self.column(place).centre[0] - 2.5 * step
        tops = (
            HEADING + _PAD / 2 + n * (2 * step + _FIVES) for n in range(max(1, -(-count // 10)))
        )
        return [Box(x, top, 5 * step, 2 * step) for top in tops]

    def slots(self, place: int, count: int, *, lower: bool = False) -> list[Box]:
        width, height = size_of(place, discs=self.discs)
        middle = self.column(place).centre[0]
        top = self.lower(place).y + _PAD if lower else HEADING + _PAD / 2
        if place and not self.discs:
            step = _ROD if place == 1 else _FLAT
            downs = (n * step + n // 5 * _FIVES for n in range(count))
            return [Box(middle - width / 2, top + down, width, height) for down in downs]
        step = _DISC if self.discs else _ONE
        x, y = middle - 2 * step - width / 2, top + (step - height) / 2
        return [
            Box(x + n % 5 * step, y + n // 5 * step + n // 10 * _FIVES, width, height)
            for n in range(count)
        ]


def _tall(place: int, count: int, discs: bool) -> float:
    if place and not discs:
        return count * (_ROD if place == 1 else _FLAT) + (count - 1) // 5 * _FIVES + 1.5 * _PAD
    frames = -(-count // 10)
    return frames * (2 * (_DISC if discs else _ONE) + _FIVES) + 1.5 * _PAD - _FIVES
