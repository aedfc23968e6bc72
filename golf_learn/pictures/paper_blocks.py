"""Blocks for a worked example, with each trade drawn: a ring round ten, and an arrow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from golf_learn.pictures.colours import INK
from golf_learn.pictures.figure import Box, Figure, figure, rect
from golf_learn.pictures.pieces import UNIT, piece, size_of
from golf_learn.pictures.svg import tag

_STEP = UNIT + 8  # from one piece to the next
_APART = 26  # two lots in one place
_BETWEEN = 84  # two places, which leaves room for an arrow
_MARGIN = 14
_FANNED = 22  # hundreds lie in a pile, each a little off the last


class BlockPile(NamedTuple):
    """One place's blocks, in the lots that they are drawn in from the top down."""

    lots: tuple[int, ...]
    new: int = 0  # made by a trade or a break, and drawn under the rest
    traded: int = 0  # tens of them that are ringed, and go to the place above
    broken: int = 0  # that go to the place below
    crossed: int = 0  # taken away


def worked_blocks(piles: Sequence[BlockPile]) -> Figure:
    """`piles` run from the ones up."""
    lying: dict[int, list[Box]] = {}
    x = float(_MARGIN)
    for place in reversed(range(len(piles))):
        lying[place] = boxes = list(_lay(place, piles[place], x))
        x = max((box.x + box.width for box in boxes), default=x - _BETWEEN) + _BETWEEN
    parts: list[Markup] = []
    for place, pile in enumerate(piles):
        parts += _pieces(place, pile, lying[place])
        if pile.traded:
            ring = _around(lying[place][: 10 * pile.traded])
            made = _around(lying[place + 1][-pile.traded :])
            parts += [_ring(ring), _arrow(ring, made, leftwards=True)]
        if pile.broken:
            ring = _around(lying[place - 1][-10 * pile.broken :])
            whole = _around(lying[place][-pile.broken :])
            parts += [_ring(ring), _arrow(whole, ring, leftwards=False)]
    every = _around([box for boxes in lying.values() for box in boxes])
    return figure(every.x + every.width + _MARGIN, every.y + every.height + _MARGIN, *parts)


def _lay(place: int, pile: BlockPile, x: float) -> Iterator[Box]:
    width, height = size_of(place, discs=False)
    lots = [*pile.lots, pile.new]
    if pile.traded:  # pushed together, so that one ring holds the ten
        lots = [10 * pile.traded, sum(lots) - 10 * pile.traded]
    y = float(_MARGIN)
    if place == 2:
        for n in range(sum(lots)):
            yield Box(x + n * _FANNED, y + n * _FANNED, width, height)
        return
    across = 1 if place else 5
    for count in filter(None, lots):
        for n in range(count):
            down = n // across * _STEP + (n // 5 * 7 if place else 0)
            yield Box(x + n % across * _STEP, y + down, width, height)
        y += down + _STEP + _APART


def _pieces(place: int, pile: BlockPile, boxes: Sequence[Box]) -> Iterator[Markup]:
    whole = len(boxes) - pile.broken
    for index, box in enumerate(boxes):
        if index >= whole:  # it is no longer there
            yield rect(box, 2, fill="#fff", stroke=INK, stroke_width=2.4, stroke_dasharray="7 6")
            continue
        yield piece(place, box, look="paper")
        if index >= whole - pile.crossed:
            x, y, width, height = box.grown(3)
            stroke = f"M{x:g} {y + height:g}L{x + width:g} {y:g}"
            if place == 2:  # only its corner shows, unless it is on top
                stroke = f"M{x:g} {y:g}l{width:g} {height:g}"
            yield tag(
                "path",
                class_="crossing",
                d=stroke,
                stroke=INK,
                stroke_width=5,
                stroke_linecap="round",
            )


def _around(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    right = max(box.x + box.width for box in boxes)
    return Box(x, y, right - x, max(box.y + box.height for box in boxes) - y)


def _ring(box: Box) -> Markup:
    return rect(box.grown(10), 16, class_="ring", fill="none", stroke=INK, stroke_width=4)


def _arrow(source: Box, target: Box, *, leftwards: bool) -> Markup:
    way = -1 if leftwards else 1
    x, end = (box.centre[0] + side * (box.width / 2 + 12) for box, side in
              ((source, way), (target, -way)))  # fmt: skip
    y, foot = source.centre[1], target.centre[1]
    bend = (x + end) / 2 - 8 * way
    path = f"M{x:g} {y:g}C{bend:g} {y:g} {x:g} {foot:g} {end:g} {foot:g}"
    head = f"m{-14 * way} -11l{14 * way} 11l{-14 * way} 11"
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag(
        "path", class_="arrow", d=path + head, fill="none", stroke=INK, stroke_width=4.5, **ends
    )
