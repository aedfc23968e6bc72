"""Pictures that only paper needs: line drawings, and number lines to be finished in pencil."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE
from golf_learn.pictures.figure import Box, Figure, figure, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import MINUS, number

_WIDTH, _HEIGHT = 600, 110
_AXIS = 60
_MARGIN = 24
_GAPS = 20
_PAINT = re.compile(r'(fill|stroke)="#([0-9a-f]{6})"')
_PATCH = re.compile(r'(<path [^>]*) stroke="none"')


@cache
def outline(drawing: Markup) -> Markup:
    """A character to colour in. Only dark lines, and what is nearly black, keep their ink."""

    def paint(found: re.Match[str]) -> str:
        brightest = max(bytes.fromhex(found[2]))
        if found[1] == "fill":
            return found[0] if brightest < 100 else 'fill="#fff"'
        return f'stroke="{INK}"' if brightest < 200 else 'stroke="none"'  # as a rosy cheek is

    # A patch that only its colour marked, such as a penguin's face, needs an edge instead.
    edged = _PATCH.sub(r'\1 stroke-width="1.3"', str(drawing))
    return Markup(_PAINT.sub(paint, edged))


def blank_line(
    spanning: Collection[int],
    *,
    labelled: Collection[int] = (),
    secret: int | None = None,
    ball: int | None = None,
    route: Sequence[int] = (),
    flags: Collection[int] = (),
) -> Figure:
    """A ruled line on which a child counts. Besides `labelled`, it names only zero and its ends.

    `secret` is never named. `route` is drawn as dotted hops to trace.
    """
    first = _first_mark(min(spanning), max(spanning))
    step = (_WIDTH - 2 * _MARGIN) / _GAPS
    places = {first + n: _MARGIN + n * step for n in range(_GAPS + 1)}
    ticks = ""
    for mark, x in places.items():
        reach = 14 if mark == 0 else 10 if mark % 5 == 0 else 6
        ticks += f"M{x:.1f} {_AXIS - reach}v{2 * reach}"
    parts = [_axis(ticks)]
    # With a secret, the middle goes unnamed too, or its missing name would be a clue.
    guides = range(first, first + _GAPS + 1, _GAPS if secret is not None else _GAPS // 2)
    ends = {end for end in guides if not any(abs(end - n) == 1 for n in labelled)}
    for mark in sorted({*labelled, *ends, 0} & places.keys() - {secret}):
        # The minus sign of −1 would otherwise crowd the zero.
        x = places[mark] - (4 if mark == -1 else 0)
        parts.append(_label(mark, x, strong=mark in labelled))
    parts += [_hop(places[start], places[end], 20) for start, end in pairwise(route)]
    for mark in flags:
        pennant = f"M{places[mark]:.1f} {_AXIS}v-46l18 8l-18 8"
        parts.append(tag("path", d=pennant, fill="#fff", stroke=INK, stroke_width=2))
    if ball is not None:
        parts.append(_ball(places[ball]))
    return figure(_WIDTH, _HEIGHT, *parts)


def open_line(start: int, end: int, *, ball: bool, route: Sequence[int] = ()) -> Figure:
    """An empty line for jumps of any size. A `route` has a box to fill wherever the ball lands."""
    near, far = (50.0, _WIDTH - 50.0) if end > start else (_WIDTH - 50.0, 50.0)
    parts = [_axis(), *_jumps(route, near, far)]
    if ball:
        parts += [_label(start, near, strong=True), _ball(near)]
    return figure(_WIDTH, _HEIGHT, *parts)


def _first_mark(low: int, high: int) -> int:
    """0 to 20 or −10 to 10 if the numbers allow it, so that most lines on a page are alike."""
    usual = 0 if low >= 0 else -10
    if usual <= low and high <= usual + _GAPS:
        return usual
    tens = low // 10 * 10
    return tens if high <= tens + _GAPS else low // 5 * 5


def _jumps(route: Sequence[int], near: float, far: float) -> Iterator[Markup]:
    sizes = [after - before for before, after in pairwise(route)]
    widths = [1.0 if abs(size) < 10 else 1.4 for size in sizes]
    x = near
    for size, width in zip(sizes, widths, strict=True):
        landing = x + (far - near) * width / sum(widths)
        yield _hop(x, landing, 28)
        # A jump as long as the answer goes unnamed.
        if abs(size) != abs(route[-1]):
            yield text(f"{'+' if size > 0 else MINUS}{abs(size)}", (x + landing) / 2, 20, 20)
        box = Box(landing - 31, _AXIS + 7, 62, 42)
        yield rect(box, 7, fill="#fff", stroke=INK, stroke_width=1.2, stroke_dasharray="4 4")
        x = landing


def _axis(ticks: str = "") -> Markup:
    line = f"M4 {_AXIS}H{_WIDTH - 4}{ticks}"
    return tag("path", d=line, stroke=INK, stroke_width=1.8, stroke_linecap="round")


def _label(mark: int, x: float, *, strong: bool) -> Markup:
    colour = NEGATIVE if mark < 0 else INK
    size, weight = (23, 700) if strong else (19, 400)
    return text(number(mark), x, _AXIS + 37, size, fill=colour, font_weight=weight)


def _hop(start: float, end: float, rise: float) -> Markup:
    top, foot = _AXIS - 5 - 2 * rise, _AXIS - 5
    curve = f"M{start:.1f} {foot}Q{(start + end) / 2:.1f} {top} {end:.1f} {foot}"
    dots = {"stroke_dasharray": "0.1 5", "stroke_linecap": "round"}
    return tag("path", d=curve, fill="none", stroke=INK, stroke_width=2.4, **dots)


def _ball(x: float) -> Markup:
    ball = tag("circle", cx=x, cy=_AXIS, r=10, fill="#fff", stroke=INK, stroke_width=2.2)
    dimples = f"M{x - 3.5:.1f} {_AXIS - 2}h.1m6.5 -1h.1m-2.5 6h.1"
    return ball + tag("path", d=dimples, stroke=INK, stroke_width=2, stroke_linecap="round")
