"""Blocks in outline: a question's two numbers, or a worked example with each trade drawn.

Where true blocks would print too small to count, `discs` marked 100, 10 and 1 stand for them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from golf_learn.pictures.colours import INK
from golf_learn.pictures.figure import RULE, Box, Figure, figure, rect
from golf_learn.pictures.pieces import DISC, UNIT, piece, size_of
from golf_learn.pictures.svg import tag, text

_STEP = UNIT + 8  # from one piece to the next
_DISC_STEP = DISC + 4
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


def paper_blocks(upper: Sequence[int], lower: Sequence[int], *, discs: bool = False) -> Figure:
    """Each number's digits run from the ones up. The lower lies wholly under a dotted line."""
    across = 3 if len(upper) > 2 else 5

    def lot(place: int, count: int, x: float = 0, y: float = 0) -> list[Box]:
        return list(_lay(place, [count], x, y, across if discs else 0))

    lefts, x = {}, float(_MARGIN)
    for place in reversed(range(len(upper))):
        # Room for a whole row, so that the blocks are one size from question to question.
        widest = lot(place, max(upper[place], lower[place], 1 if place == 2 else 5))
        lefts[place], x = x, x + _around(widest).width + _APART
    width, y = x - _APART + _MARGIN, float(_MARGIN)
    parts: list[Markup] = []
    for digits in filter(any, (upper, lower)):
        if parts:
            rule = f"M2 {y + 2:g}H{width - 2:g}"
            dots = {"stroke_width": 2.4, "stroke_dasharray": "3 9"}
            parts.append(tag("path", class_="divide", d=rule, stroke=RULE, **dots))
            y += 2 + _MARGIN
        lying = [(p, box) for p, count in enumerate(digits) for box in lot(p, count, lefts[p], y)]
        parts += [_piece(place, box, discs) for place, box in lying]
        y += _around([box for _, box in lying]).height + _MARGIN
    return figure(width, y, *parts)


def worked_blocks(piles: Sequence[BlockPile], *, discs: bool = False) -> Figure:
    """`piles` run from the ones up."""
    lying: dict[int, list[Box]] = {}
    x = float(_MARGIN)
    for place, pile in reversed(list(enumerate(piles))):
        lots = [*pile.lots, pile.new]
        if pile.traded:  # pushed together, so that one ring holds the ten
            lots = [10 * pile.traded, sum(lots) - 10 * pile.traded]
        lying[place] = boxes = list(_lay(place, lots, x, _MARGIN, 2 if discs else 0))
        x = max((box.x + box.width for box in boxes), default=x - _BETWEEN) + _BETWEEN
    parts: list[Markup] = []
    for place, pile in enumerate(piles):
        parts += _pieces(place, pile, lying[place], discs)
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


def _lay(place: int, lots: Sequence[int], x: float, y: float, discs_across: int) -> Iterator[Box]:
    width, height = size_of(place, discs=bool(discs_across))
    if place == 2 and not discs_across:
        for n in range(sum(lots)):
            yield Box(x + n * _FANNED, y + n * _FANNED, width, height)
        return
    across, step = (discs_across, _DISC_STEP) if discs_across else (1 if place else 5, _STEP)
    for count in filter(None, lots):
        for n in range(count):
            down = n // across * step + (n // 5 * 7 if across == 1 else 0)
            yield Box(x + n % across * step, y + down, width, height)
        y += down + step + _APART


def _piece(place: int, box: Box, disc: bool) -> Markup:
    if not disc:
        return piece(place, box, look="paper")
    x, y = box.centre
    name, size = ("one", "rod", "flat")[place], 20 if place == 2 else 25
    edge = rect(box, DISC / 2, class_=name, fill="#fff", stroke=INK, stroke_width=2)
    return edge + text(str(10**place), x, y + size * 0.36, size, letter_spacing=-1)


def _pieces(place: int, pile: BlockPile, boxes: Sequence[Box], discs: bool) -> Iterator[Markup]:
    whole = len(boxes) - pile.broken
    for index, box in enumerate(boxes):
        if index >= whole:  # it is no longer there
            dashes = {"stroke_width": 2.4, "stroke_dasharray": "7 6"}
            yield rect(box, DISC / 2 if discs else 2, fill="#fff", stroke=INK, **dashes)
            continue
        yield _piece(place, box, discs)
        if index >= whole - pile.crossed:
            x, y, width, height = box.grown(-2 if discs else 3)
            stroke = f"M{x:g} {y + height:g}L{x + width:g} {y:g}"
            if place == 2 and not discs:  # only its corner shows, unless it is on top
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
