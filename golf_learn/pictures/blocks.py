"""Base-ten blocks on a place-value mat, true to scale, with the motion of the last move."""

from collections.abc import Iterator

from markupsafe import Markup

from golf_learn.pictures.block_layout import BlockLayout, Heaps
from golf_learn.pictures.figure import (
    PLACE_COLOURS,
    RULE,
    Box,
    Figure,
    figure,
    lifted,
    moving,
    rect,
    sliding,
)
from golf_learn.pictures.frames import frame
from golf_learn.pictures.pieces import UNIT, piece
from golf_learn.pictures.svg import tag, text
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.words import translate

_WASHES = ("#fff3d6", "#e6eeff", "#ddf4ef")
_FAINT = "#ddd3bd"


def blocks(
    now: Heaps,
    layout: BlockLayout,
    before: Heaps | None = None,
    *,
    lit: int | None = None,
    tray: bool = False,
) -> Figure:
    """In a `tray`, the lower heaps have been taken away.

    The spots are "upper-0" and "lower-0" for the ones, and so on; the "mat", its "foot" and "off"
    its edge. The lifts are "last-0", the last of an upper heap, "ten-0" and "lower-0".
    """
    mat: list[Markup] = []
    foot = layout.lower(0).y
    spots = {
        "mat": Box(0, 0, layout.width, layout.height),
        "foot": Box(0, foot, layout.width, layout.height - foot),
        "off": Box(0, layout.height, layout.width, 1),
    }
    for place in range(layout.places):
        marked = bool(now.open[place] or now.lower[place])
        mat += _column(layout, place, now.upper[place], lit=place == lit)
        spots[f"upper-{place}"] = layout.upper(place, whole=not marked)
        spots[f"lower-{place}"] = layout.lower(place)
        if marked:
            fill = "#efe9db" if tray else _WASHES[place]
            mat.append(rect(layout.lower(place), 12, fill=fill, stroke=RULE if tray else None))
            count = now.lower[place]
            for box in layout.slots(place, count + now.wanted[place], lower=True)[count:]:
                mat.append(piece(place, box, discs=layout.discs, look="wanted"))
    pieces = _pieces(now, before or now, layout, tray)
    return figure(layout.width, layout.height, *mat, *pieces, spots=spots)


def _column(layout: BlockLayout, place: int, count: int, *, lit: bool) -> Iterator[Markup]:
    box, colour = layout.column(place).grown(-2), PLACE_COLOURS[place]
    edge = {"stroke": colour if lit else _FAINT, "stroke_width": 4 if lit else 1.5}
    yield rect(box, 14, fill="#fff", **edge)
    yield text(translate(f"ask.board.{PLACES[place]}"), box.centre[0], 27, 26, fill=colour)
    yield from (frame(one, colour=_FAINT) for one in layout.frames(place, count))


def _lying(heaps: Heaps, layout: BlockLayout, place: int, *, tray: bool) -> list[Box]:
    """In an order in which no move reshuffles them: in a tray, the last to arrive comes first."""
    lower = layout.slots(place, heaps.lower[place], lower=True)
    return layout.slots(place, heaps.upper[place]) + (lower[::-1] if tray else lower)


def _exchange(now: Heaps, before: Heaps) -> tuple[int, int] | None:
    """The place whose ten were traded, with 1, or that a block was broken into, with −1."""
    counts = zip(now.upper, now.lower, before.upper, before.lower, strict=True)
    gains = [upper + lower - was_upper - was_lower for upper, lower, was_upper, was_lower in counts]
    for place in range(len(gains) - 1):
        for way in (1, -1):
            if gains[place : place + 2] == [-10 * way, way] and sum(map(abs, gains)) == 11:
                return place, way
    return None


def _pieces(now: Heaps, before: Heaps, layout: BlockLayout, tray: bool) -> Iterator[Markup]:
    places = range(layout.places)
    was = [_lying(before, layout, place, tray=tray) for place in places]
    lying = [_lying(now, layout, place, tray=tray) for place in places]
    made: dict[Box, Markup] = {}  # the pieces that a trade or a break has brought
    match _exchange(now, before):
        case place, 1:
            whole = lying[place + 1][max(now.upper[place + 1] - 1, 0)]
            made[whole] = moving("fuse", piece(place + 1, whole, discs=layout.discs))
            yield from _lining_up(place, was[place][:10], whole, layout)
            del was[place][:10]
        case place, -1:
            whole = was[place + 1].pop(max(before.upper[place + 1] - 1, 0))
            made = _coming_apart(place, whole, lying[place][: now.upper[place]][-10:], layout)
    for place in reversed(places):  # so that no small piece is carried under a large one
        sources, turn = iter(was[place]), 0
        for index, box in enumerate(lying[place]):
            drawn = made.get(box)
            if drawn is None:
                source = next(sources, None)
                drawn = piece(place, box, discs=layout.discs)
                if tray and index >= now.upper[place]:
                    drawn = tag("g", drawn, opacity=0.4)
                drawn = sliding(drawn, source, box, turn, motion="settle" if made else "slide")
                turn += source != box
            yield lifted(drawn, *_lifts(now, place, index, tray))


def _lifts(now: Heaps, place: int, index: int, tray: bool) -> Iterator[str]:
    upper = now.upper[place]
    if index == upper - 1:
        yield f"last-{place}"
    if index < (min(upper, 10) if tray else 10):
        yield f"ten-{place}"
    if index >= upper and not tray:
        yield f"lower-{place}"


def _within(whole: Box, place: int, layout: BlockLayout) -> list[Box]:
    """Where ten pieces lie when they make up the whole."""
    if layout.discs:
        return [whole] * 10
    if place == 0:
        return [Box(whole.x + n * UNIT, whole.y, UNIT, UNIT) for n in range(10)]
    return [Box(whole.x, whole.y + n * UNIT, 10 * UNIT, UNIT) for n in range(10)]


def _line_up_at(whole: Box, place: int, layout: BlockLayout) -> float:
    """How far to the right of the whole the ten form up, in their own column as far as they fit."""
    x, _, width, _ = layout.column(place)
    return min(x + (width - whole.width) / 2, layout.width - 4 - whole.width) - whole.x


def _lining_up(place: int, ten: list[Box], whole: Box, layout: BlockLayout) -> Iterator[Markup]:
    """The ten that were traded. They are seen only until the new block takes their place."""
    line = _line_up_at(whole, place, layout)
    for box, end in zip(ten, _within(whole, place, layout), strict=False):
        drawn = piece(place, end, discs=layout.discs)
        ghost = moving("line-up", drawn, x=box.x - end.x, y=box.y - end.y, line=line)
        yield tag("g", ghost, visibility="hidden")


def _coming_apart(place: int, whole: Box, ten: list[Box], layout: BlockLayout) -> dict[Box, Markup]:
    line = _line_up_at(whole, place, layout)
    return {
        box: moving(
            "come-apart",
            piece(place, box, discs=layout.discs),
            x=start.x - box.x,
            y=start.y - box.y,
            line=line,
        )
        for box, start in zip(ten, _within(whole, place, layout), strict=False)
    }
