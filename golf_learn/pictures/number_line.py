"""Number lines with a ball that hops.

A short journey is drawn on a ruled line, with every number. A long one is drawn on an open line,
as schools do: only the stops are marked, and a jump of ten is wider than a hop but not to scale.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Literal

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE, NEGATIVE_WASH, ONES_TEXT, TENS
from golf_learn.pictures.figure import DIGIT_WIDTH, Box, Figure, figure, moving, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import MINUS, number, translate

WIDTH, HEIGHT = 640, 226
_AXIS = 122
_MOST_RULED = 10
_FLAG = "#d92d3a"
_BALL_ON = "#fff0b3"

Places = dict[int, float]  # where each marked number lies, from left to right


def number_line(
    stops: Sequence[int],
    made: int = 0,
    *,
    asked: Literal["", "landing", "size"] = "",
    flag: bool = False,
    paper: bool = False,
) -> Figure:
    """A ball on its way through `stops`, which run one way, after `made` hops.

    `asked` leaves a question mark for where the hop in question lands, or for its size: that is
    the next hop, dashed, or the last if all are made. `flag` marks the last stop from the start.
    """
    low, high = min(stops), max(stops)
    ruled = high - low <= _MOST_RULED
    marks = {*stops, 0} if low < 0 < high else stops  # the wash below zero must end at zero
    places = _ruled(low, high) if ruled else _open(sorted(marks))
    known = set(places) if ruled else {*stops[: made + 1 + (asked == "size")]}
    known |= {stops[-1]} if flag else set()
    landing = stops[min(made + 1, len(stops) - 1)]
    hidden = {landing} if asked == "landing" and not ruled else set()
    parts = list(_axis(places, known | hidden, hidden, stops[made], paper))
    in_ones = len(stops) - 1 == high - low
    for index, (start, end) in enumerate(pairwise(stops[: made + 1 + bool(asked)])):
        label = str(index + 1) if in_ones else f"{'+' if end > start else MINUS}{abs(end - start)}"
        ahead = index == made
        if ahead and (asked == "size" or in_ones):
            label = "?" if asked == "size" else ""
        colour = NEGATIVE if end < start else TENS if (end - start) % 10 == 0 else ONES_TEXT
        parts.append(_arc(places[start], places[end], label, colour, ahead, index == made - 1))
    parts.append(tag("circle", cx=places[stops[0]], cy=_AXIS, r=7, fill=INK))
    if flag:
        parts.append(_flag(places[stops[-1]], paper))
    x = places[stops[made]]
    parts.append(_ball(x, places[stops[made - 1]] - x if made else 0, "hop"))
    return figure(WIDTH, HEIGHT, *parts)


def flag_line(low: int, high: int, *, rolled: bool = False, paper: bool = False) -> Figure:
    """Two numbers to compare. The ball rolls from the low end of the line to the first flag."""
    if high - low <= _MOST_RULED:
        places = _ruled(low, high, from_zero=False)
    else:
        marks = sorted({low, high, 0} if low < 0 < high else {low, high})
        places = _open(marks, margin=150)
    parts = list(_axis(places, set(places), set(), None, paper))
    parts += [_flag(places[mark], paper) for mark in (low, high)]
    parts.append(text(f"‹ {translate('ask.board.lower')}", 80, 26, 24))
    parts.append(text(f"{translate('ask.board.higher')} ›", WIDTH - 80, 26, 24))
    x = places[low] if rolled else 20
    parts.append(_ball(x, 20 - x, "roll"))
    return figure(WIDTH, HEIGHT, *parts)


def _ruled(low: int, high: int, *, from_zero: bool = True) -> Places:
    gaps = max(8, high - low + 2)
    first = low - (gaps - (high - low)) // 2
    # A child who has not gone below zero is not shown what lies there.
    if low >= 0 and (from_zero or low > 0):
        first = max(first, 0)
    margin = 16 + 8 * max(len(number(first)), len(number(first + gaps)))
    return {first + n: margin + n * (WIDTH - 2 * margin) / gaps for n in range(gaps + 1)}


def _open(marks: Sequence[int], margin: float = 0) -> Places:
    sizes = [
        1.0 if gap < 10 else 1.5 if gap == 10 else 2.0
        for gap in (after - before for before, after in pairwise(marks))
    ]
    margin = margin or (64 if len(marks) > 2 else 150)
    scale = (WIDTH - 2 * margin) / sum(sizes)
    along = accumulate(sizes, initial=0.0)
    return {mark: margin + scale * way for mark, way in zip(marks, along, strict=True)}


def _axis(
    places: Places, marked: Collection[int], hidden: Collection[int], ball: int | None, paper: bool
) -> Iterator[Markup]:
    xs = list(places.values())
    if min(places) < 0:
        right = places.get(0, WIDTH - 4) if max(places) >= 0 else WIDTH - 4
        wash = Box(4, _AXIS - 16, right - 4, HEIGHT - _AXIS + 14)
        yield rect(wash, 12, fill="none" if paper else NEGATIVE_WASH)
        if wash.width > 165:
            yield text(
                translate("ask.board.below_zero"), right / 2 + 2, HEIGHT - 8, 25, fill=NEGATIVE
            )
    ticks = "".join(
        f"M{x:.1f} {_AXIS - (15 if mark == 0 else 9)}V{_AXIS + (15 if mark == 0 else 9)}"
        for mark, x in places.items()
        if mark in marked
    )
    line = f"M8 {_AXIS}H{WIDTH - 8}{ticks}"
    yield tag("path", d=line, stroke=INK, stroke_width=3, stroke_linecap="round")
    room = min(after - before for before, after in pairwise(xs)) - 5
    letters = DIGIT_WIDTH * max(len(number(mark)) for mark in places)
    # Long numbers that would crowd each other take turns on two rows.
    rows = 1 if room / letters >= 20 else 2
    size = min(34 if rows == 1 else 26, rows * room / letters, 2 * (xs[0] - 2) / letters)
    for index, (mark, x) in enumerate(places.items()):
        if mark in marked:
            y = _AXIS + 20 + size * (0.85 + index % rows)
            label = "?" if mark in hidden else number(mark)
            colour = NEGATIVE if mark < 0 else INK
            if mark == ball and not paper:
                half = size * DIGIT_WIDTH * len(label) / 2 + 3
                yield rect(Box(x - half, y - size * 0.88, 2 * half, size * 1.05), 7, fill=_BALL_ON)
            yield text(label, x, y, size, fill=colour, font_weight=800 if mark == 0 else 600)


def _arc(start: float, end: float, label: str, colour: str, ahead: bool, fresh: bool) -> Markup:
    reach = abs(end - start)
    rise, middle = min(70.0, 30 + reach * 0.3), (start + end) / 2
    curve = tag(
        "path",
        d=f"M{start:.1f} {_AXIS - 8}Q{middle:.1f} {_AXIS - 8 - 2 * rise:.1f} {end:.1f} {_AXIS - 8}",
        fill="none",
        stroke=colour,
        stroke_width=3.5,
        stroke_linecap="round",
        stroke_dasharray="2 9" if ahead else None,
    )
    if label:
        size = min(30, (reach - 4) / (DIGIT_WIDTH * len(label)))
        curve += text(label, middle, _AXIS - 17 - rise, size, fill=colour)
    return moving("appear", curve, turn=3) if fresh else curve


def _ball(x: float, came_from: float, motion: str) -> Markup:
    ball = tag("circle", cx=x, cy=_AXIS, r=15, fill="#fff", stroke=INK, stroke_width=3)
    dimples = f"M{x - 5:.1f} {_AXIS - 4}h.1m9 -1h.1m-4 7h.1m7 3h.1m-13 0h.1"
    ball += tag("path", d=dimples, stroke="#94a3b8", stroke_width=3, stroke_linecap="round")
    if not came_from:
        return ball
    return moving("glide", moving(motion, ball, y=-52), x=came_from)


def _flag(x: float, paper: bool) -> Markup:
    outline = f"M{x:.1f} {_AXIS}v-62l26 11l-26 11"
    fill = "#fff" if paper else _FLAG
    return tag("path", d=outline, fill=fill, stroke=INK, stroke_width=2.5, stroke_linejoin="round")
