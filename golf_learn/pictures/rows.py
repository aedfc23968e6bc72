"""Sums as strips of cubes, one under another and to one scale.

What is taken away is crossed out.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE, NEGATIVE_WASH
from golf_learn.pictures.figure import RULE, Box, Figure, figure, moving, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import number

_WIDTH, _ROW = 640, 64
_TOTAL = 84  # room at the right for it
_FILLS = ("#8fd3f4", "#ffc078", "#b2e59b")
_LEAST_CUBE = 11  # below this, only tens are ruled


class DrawnRow(NamedTuple):
    label: str
    terms: tuple[int, ...]
    laid: bool
    fresh: bool = False
    mark: int | None = None


def rows(every: Sequence[DrawnRow]) -> Figure:
    ends = [0, *(end for row in every for end in (*accumulate(row.terms), row.mark or 0))]
    letters = max(len(row.label) for row in every)
    size = min(36, 390 / letters)
    left = 0.56 * size * letters + 24
    unit = min((_WIDTH - _TOTAL - left) / max(max(ends) - min(ends), 1), 48)
    zero, height = left - min(ends) * unit, _ROW * len(every)
    parts = []
    if min(ends) < 0:
        parts.append(rect(Box(left - 6, 0, zero - left + 6, height), 8, fill=NEGATIVE_WASH))
    for place, row in enumerate(every):
        top = place * _ROW + 10
        parts.append(text(row.label, left - 18, top + 22 + size * 0.36, size, text_anchor="end"))
        if not row.laid:
            room = Box(left, top, _WIDTH - _TOTAL - left, 44)
            parts.append(rect(room, 8, fill="none", stroke=RULE, stroke_dasharray="6 8"))
            continue
        drawn = Markup().join(_strip(row, zero, top, unit))
        parts.append(moving("arrive", drawn, turn=0) if row.fresh else drawn)
    parts.append(tag("path", d=f"M{zero:.1f} 2V{height - 2}", stroke=INK, stroke_width=3))
    return figure(_WIDTH, height, *parts)


def _strip(row: DrawnRow, zero: float, top: float, unit: float) -> Iterator[Markup]:
    def box(start: int, end: int) -> Box:
        return Box(zero + min(start, end) * unit, top, abs(end - start) * unit, 44)

    at = 0
    for place, term in enumerate(row.terms):
        start, at = at, at + term
        # The stretch that goes back towards zero undoes what lay there. The rest is new.
        turn = start if start * term >= 0 else at if start * at > 0 else 0
        fill = "#c9b2f5" if at < 0 else _FILLS[place % len(_FILLS)]
        if turn != start:
            x, y, width, height = undone = box(start, turn)
            yield rect(
                undone, 3, fill="#fff", fill_opacity=0.85, stroke=RULE, stroke_dasharray="4 4"
            )
            yield tag(
                "path",
                d=f"M{x:.1f} {y}l{width:.1f} {height}m0-{height}l{-width:.1f} {height}",
                stroke=NEGATIVE,
                stroke_width=2.5,
            )
        if turn != at:
            yield rect(box(turn, at), 3, fill=fill, stroke=INK, stroke_width=2)
            step = next(step for step in (1, 10, 100) if step * unit >= _LEAST_CUBE or step == 100)
            low, high = sorted((turn, at))
            lines = "".join(
                f"M{zero + n * unit:.1f} {top}v44" for n in range(low + 1, high) if n % step == 0
            )
            yield tag("path", d=lines, stroke=INK, stroke_width=1)
    if row.mark is not None:
        line = f"M{zero + row.mark * unit:.1f} {top - 9}v62"
        yield tag("path", d=line, stroke="#d92d3a", stroke_width=4, stroke_dasharray="7 5")
    if row.mark is None or "?" not in row.label:
        yield text(number(at), _WIDTH - _TOTAL / 2, top + 35, 36, fill=NEGATIVE if at < 0 else INK)
    elif row.mark > at:  # the cubes are only a part of this row, so theirs is not its total
        gap = box(at, row.mark)
        yield rect(gap, 3, fill="none", stroke=INK, stroke_width=2, stroke_dasharray="6 6")
        yield text("?", gap.centre[0], top + 35, 36)
