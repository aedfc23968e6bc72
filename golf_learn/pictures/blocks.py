"""Base-ten blocks on a place-value mat: ones in ten-frames, tens as rods, hundreds as flats."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from golf_learn.pictures.colours import HUNDREDS, INK, ONES, ONES_TEXT, TENS
from golf_learn.pictures.figure import PLACE_COLOURS, Box, Figure, figure, moving, rect
from golf_learn.pictures.frames import cell_centre, frame
from golf_learn.pictures.svg import tag, text
from golf_learn.words import translate

_NAMES = ("ones", "tens", "hundreds")
_WIDTHS = (198, 232, 174)
_WASHES = ("#fff6e0", "#eef3ff", "#e7f7f4")
_FLAT = "#a7e3d8"
_TOP = 48
_ROD = 120
_ROW = _ROD + 24
_CELL = 35
_FLAT_STEP = 16


def blocks(
    rows: Sequence[tuple[int, int]],
    *,
    gone: Sequence[int] = (0, 0, 0),
    place: int | None = None,
    last: tuple[str, int, int] | None = None,
) -> Figure:
    """From the ones up, how many blocks (ten at most) lie in each place's upper and lower row.

    The last `gone` of each place are crossed out, and `place` is lit. `last` is what has just
    happened, for the motion: "join", "trade", "break" or "take", the place, and how many blocks.
    The spots are in the lit place: the blocks in its "upper" and "lower" rows, and "all" of them.
    """
    width, height = sum(_WIDTHS[: len(rows)]), _TOP + 2 * _ROW
    lefts = [width - sum(_WIDTHS[: index + 1]) for index in range(len(rows))]
    mat: list[Markup] = []
    pieces: list[Markup] = []
    spots: dict[str, Box] = {}
    for index, left in enumerate(lefts):
        column = Box(left + 3, 2, _WIDTHS[index] - 6, height - 4)
        colour = PLACE_COLOURS[index]
        lit = index == place
        edge = {"stroke": colour if lit else "#e7dfcc", "stroke_width": 3 if lit else 1.5}
        mat.append(rect(column, 14, fill=_WASHES[index] if lit else "#fff", **edge))
        heading = translate(f"ask.board.{_NAMES[index]}")
        mat.append(text(heading, left + _WIDTHS[index] / 2, 29, 28, fill=colour))
        if index == 0:
            mat += [frame(_frame(left, row)) for row in (0, 1)]
        pieces += _pieces(index, lefts, rows, gone[index], last)
        if index == place:
            spots = _spots(index, left, rows[index])
            if rows[index][0] == 10 and index + 1 < len(rows):
                pieces.append(_trade_arrow(index, lefts, rows[index + 1][0]))
    return figure(width, height, *mat, *pieces, spots=spots)


def _spots(place: int, left: float, counts: tuple[int, int]) -> dict[str, Box]:
    rows = {
        name: [_frame(left, row)]
        if place == 0
        else [_slot(place, left, row, n) for n in range(count)]
        for row, (name, count) in enumerate(zip(("upper", "lower"), counts, strict=True))
        if count
    }
    if rows:
        rows["all"] = [box for row in rows.values() for box in row]
    return {name: _around(boxes) for name, boxes in rows.items()}


def _around(boxes: Sequence[Box]) -> Box:
    """Wide enough for a finger, even round a lone rod."""
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(b.x + b.width for b in boxes), max(b.y + b.height for b in boxes)
    return Box(left, top, max(right - left, 90), bottom - top).grown(6)


def _trade_arrow(place: int, lefts: Sequence[int], index: int) -> Markup:
    """The outline of the block that a full row will become, and an arrow to it."""
    into = _slot(place + 1, lefts[place + 1], 0, index)
    tip, y = into.x + into.width + 5, _TOP + _ROD / 2
    tail = lefts[place] + 2
    style = {"fill": "none", "stroke": PLACE_COLOURS[place + 1], "stroke_width": 3}
    outline = rect(into, 3, stroke_dasharray="6 5", **style)
    if tail - tip < 20:
        return outline
    arrow = f"M{tail:g} {y:g}H{tip:g}m10 -9l-10 9l10 9"
    return outline + tag("path", d=arrow, stroke_linecap="round", **style)


def _pieces(
    place: int,
    lefts: Sequence[int],
    rows: Sequence[tuple[int, int]],
    gone: int,
    last: tuple[str, int, int] | None,
) -> Iterator[Markup]:
    upper, lower = rows[place]
    happened, where, count = last or ("", 0, 0)
    slots = [(0, n) for n in range(upper)] + [(1, n) for n in range(lower)]
    for order, (row, index) in enumerate(slots):
        box = _slot(place, lefts[place], row, index)
        piece, source, turn = _block(place, box), None, 0
        if order >= len(slots) - gone:
            piece = _crossed(piece, box, fresh=(happened, where) == ("take", place))
        elif (happened, where, row) == ("join", place, 0) and index >= upper - count:
            turn = index - (upper - count)
            source = _slot(place, lefts[place], 1, lower + turn)
        elif (happened, where, row) == ("break", place + 1, 1):
            source, turn = _slot(where, lefts[where], 0, min(rows[where][0], 8)), index
        elif (happened, where, row) == ("trade", place, 0):
            source, turn = _slot(place, lefts[place], 1, index), 12
        elif (happened, where, row, index) == ("trade", place - 1, 0, upper - 1):
            piece = moving("appear", piece, turn=11)
            yield from _traded(where, lefts[where], box)
        if source:
            piece = moving("slide", piece, x=source.x - box.x, y=source.y - box.y, turn=turn)
        yield piece


def _traded(place: int, left: int, into: Box) -> Iterator[Markup]:
    """The ten that were traded. They are seen only while they fly into the new block."""
    for index in range(10):
        box = _slot(place, left, 0, index)
        x, y = (into.x, into.y + index * 11) if place == 0 else (into.x + index * 12, into.y)
        ghost = moving("leave", _block(place, box), x=x - box.x, y=y - box.y, turn=index)
        yield tag("g", ghost, visibility="hidden")


def _frame(left: float, row: int) -> Box:
    return Box(left + 12, _TOP + row * _ROW + (_ROD - 2 * _CELL) / 2, 5 * _CELL, 2 * _CELL)


def _slot(place: int, left: float, row: int, index: int) -> Box:
    top = _TOP + row * _ROW
    if place == 0:
        x, y = cell_centre(_frame(left, row), index)
        return Box(x - 12, y - 12, 24, 24)
    if place == 1:
        # A gap after the fifth rod lets a child see "five and two" without counting.
        return Box(left + 14 + index * 20 + index // 5 * 9, top, 15, _ROD)
    # Flats are too big to lie side by side, so they fan out: down from the top, up from the foot.
    step = 9 - index if row else index
    return Box(left + 9 + step * 4, _TOP + step * _FLAT_STEP, _ROD, _ROD)


def _block(place: int, box: Box) -> Markup:
    colour = (ONES, TENS, HUNDREDS)[place]
    if place == 0:
        return rect(box, 4, fill=colour, stroke=ONES_TEXT, stroke_width=2)
    step = box.height / 10
    lines = f"M{box.x:g} {box.y:g}" + f"m0 {step:g}h{box.width:g}m{-box.width:g} 0" * 9
    if place == 2:
        lines += f"M{box.x:g} {box.y:g}" + f"m{step:g} 0v{box.height:g}m0 {-box.height:g}" * 9
        # Pale, with a dark edge, so that each flat in a fan can be counted.
        body = rect(box, 3, fill=_FLAT, stroke=colour, stroke_width=3)
        return body + tag("path", d=lines, stroke=colour, stroke_width=0.4)
    body = rect(box, 2, fill=colour, stroke="#fff", stroke_width=1.2)
    return body + tag("path", d=lines, stroke="#fff", stroke_width=1)


def _crossed(piece: Markup, box: Box, *, fresh: bool) -> Markup:
    stroke = f"M{box.x - 2:g} {box.y + box.height + 2:g}l{box.width + 4:g} {-box.height - 4:g}"
    faded = tag("g", piece, opacity=0.2, class_="fade" if fresh else None)
    return faded + tag("path", d=stroke, stroke=INK, stroke_width=1.6, stroke_linecap="round")
