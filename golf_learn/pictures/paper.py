"""Pictures that only paper needs: line drawings, and number lines to be finished in pencil."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise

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
_ELEMENT = re.compile(r"<(\w+) [^>]*>")
_COLOUR = re.compile(r'(fill|stroke)="#\w+"')
_FADING = re.compile(r' (fill-)?opacity="[^"]*"')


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


def in_ink(drawn: Figure) -> Figure:
    """One of the screen's pictures with white shapes, and every line and word dark."""

    def inked(element: re.Match[str]) -> str:
        def paint(found: re.Match[str]) -> str:
            return f'{found[1]}="{INK if found[1] == "stroke" or element[1] == "text" else "#fff"}"'

        return _FADING.sub("", _COLOUR.sub(paint, element[0]))

    return drawn._replace(svg=Markup(_ELEMENT.sub(inked, str(drawn.svg))))


def whole_and_parts(
    whole: int, part: int, other: int | None = None, *, dots: bool = False
) -> Figure:
    """Three rings. `dots` puts as many beside each number."""
    side = 110 if dots else 0
    rings = ((whole, side + 100, 40), (part, side + 42, 146), (other, side + 158, 146))
    links = f"M{side + 42} 146L{side + 100} 40L{side + 158} 146"
    parts = [tag("path", d=links, fill="none", stroke=INK, stroke_width=2)]
    for value, x, y in rings:
        parts.append(tag("circle", cx=x, cy=y, r=38, fill="#fff", stroke=INK, stroke_width=2))
        if value is not None:
            parts.append(text(number(value), x, y + 12, 34, font_weight=500))
        left = x - 142 if x < side + 100 else x + 54
        parts += [
            tag("circle", cx=left + n % 5 * 21, cy=y - 10 + n // 5 * 21, r=7.5, fill=INK)
            for n in range((value or 0) * dots)
        ]
    return figure(200 + 2 * side, 186, *parts)


def zero_pairs(plus: int, minus: int) -> Figure:
    """Plus counters over minus counters. Each pair is ringed, with its 0 beneath."""
    line = {"stroke": INK, "stroke_width": 2, "fill": "none"}
    parts = []
    for n in range(min(plus, minus)):
        parts += [rect(Box(4 + 54 * n, 4, 46, 92), 23, **line), text("0", 27 + 54 * n, 124, 24)]
    for count, y, upright in ((plus, 28, "m-9-9v18"), (minus, 72, "")):
        for x in range(27, 27 + 54 * count, 54):
            parts.append(tag("circle", cx=x, cy=y, r=16, **line))
            parts.append(tag("path", d=f"M{x - 9} {y}h18{upright}", stroke=INK, stroke_width=4))
    return figure(54 * max(plus, minus), 130, *parts)


def block_mat(places: Sequence[str]) -> Figure:
    """An empty mat, under the names of its places from left to right."""
    width = 360 / len(places)
    rules = "M1 24H361" + "".join(f"M{1 + width * n:g} 1V151" for n in range(1, len(places)))
    return figure(
        362,
        152,
        rect(Box(1, 1, 360, 150), 10, fill="none", stroke=INK, stroke_width=1.6),
        tag("path", d=rules, stroke=INK, stroke_width=1),
        *(text(name, width * (n + 0.5), 18, 16, font_weight=500) for n, name in enumerate(places)),
    )


def placing_line(marks: range, named: Collection[int], *, route: Sequence[int] = ()) -> Figure:
    """Most of its numbers are left off. A `route` of two marks is hopped and counted."""
    places = {mark: 34 + 37.2 * n for n, mark in enumerate(marks)}
    ticks = "".join(
        f"M{x:.1f} {_AXIS - reach}v{2 * reach}"
        for n, x in enumerate(places.values())
        for reach in [8 if n % 5 else 14]
    )
    parts = [_axis(ticks, 440)]
    if route:
        passed = [mark for mark in marks if min(route) <= mark <= max(route)]
        parts += [_hop(places[start], places[end], 20) for start, end in pairwise(passed)]
        parts.append(_ball(places[route[-1]]))
    parts += [_label(mark, places[mark], strong=True) for mark in sorted({*named, *route})]
    return figure(440, _HEIGHT, *parts)


def blank_line(
    spanning: Collection[int],
    *,
    labelled: Collection[int] = (),
    secret: int | None = None,
    ball: int | None = None,
    route: Sequence[int] = (),
    flags: Collection[int] = (),
    numbered: bool = False,
) -> Figure:
    """A ruled line on which a child counts. Besides `labelled`, it names only zero and its ends.

    `secret` is never named. `route` is drawn as dotted hops to trace. A `numbered` line runs from
    0 to 10 and names every mark alike, which gives nothing away.
    """
    first, gaps = (0, 10) if numbered else (_first_mark(min(spanning), max(spanning)), _GAPS)
    step = (_WIDTH - 2 * _MARGIN) / gaps
    places = {first + n: _MARGIN + n * step for n in range(gaps + 1)}
    ticks = ""
    for mark, x in places.items():
        reach = 14 if mark == 0 else 10 if mark % 5 == 0 else 6
        ticks += f"M{x:.1f} {_AXIS - reach}v{2 * reach}"
    parts = [_axis(ticks)]
    # With a secret, the middle goes unnamed too, or its missing name would be a clue.
    guides = range(first, first + _GAPS + 1, _GAPS if secret is not None else _GAPS // 2)
    ends = {end for end in guides if not any(abs(end - n) == 1 for n in labelled)}
    for mark in places if numbered else sorted({*labelled, *ends, 0} & places.keys() - {secret}):
        # The minus sign of −1 would otherwise crowd the zero.
        x = places[mark] - (4 if mark == -1 else 0)
        parts.append(_label(mark, x, strong=mark in labelled))
    parts += [_hop(places[start], places[end], 20) for start, end in pairwise(route)]
    parts += [_flag(places[mark]) for mark in flags]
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


def gap_line(start: int, end: int) -> Figure:
    """An empty line on which to count up from a ball to a flag."""
    near, far = 50.0, _WIDTH - 50.0
    ends = [
        _label(start, near, strong=True),
        _ball(near),
        _label(end, far, strong=True),
        _flag(far),
    ]
    return figure(_WIDTH, _HEIGHT, _axis(), *ends)


def _first_mark(low: int, high: int) -> int:
    """0 to 20 or −10 to 10 if the numbers allow it, so that most lines on a page are alike."""
    usual = 0 if low >= 0 else -10
    if usual <= low and high <= usual + _GAPS:
        return usual
    tens = low // 10 * 10
    return tens if high <= tens + _GAPS else low // 5 * 5


def _jumps(route: Sequence[int], near: float, far: float) -> Iterator[Markup]:
    sizes = [after - before for before, after in pairwise(route)]
    # A jump too far is followed by a short one back.
    widths = [-0.4 if size * sizes[0] < 0 else 1.0 if abs(size) < 10 else 1.4 for size in sizes]
    x, furthest = near, max(accumulate(widths), default=1)
    for size, width in zip(sizes, widths, strict=True):
        landing = x + (far - near) * width / furthest
        yield _hop(x, landing, 28 if width > 0 else 12)
        # A jump as long as the answer goes unnamed.
        if abs(size) != abs(route[-1]):
            yield text(
                f"{'+' if size > 0 else MINUS}{abs(size)}",
                (x + landing) / 2,
                20 if width > 0 else 38,
                20,
            )
        box = Box(landing - 31, _AXIS + 7, 62, 42)
        yield rect(box, 7, fill="#fff", stroke=INK, stroke_width=1.2, stroke_dasharray="4 4")
        x = landing


def _flag(x: float) -> Markup:
    pennant = f"M{x:.1f} {_AXIS}v-46l18 8l-18 8"
    return tag("path", d=pennant, fill="#fff", stroke=INK, stroke_width=2)


def _axis(ticks: str = "", width: int = _WIDTH) -> Markup:
    line = f"M4 {_AXIS}H{width - 4}{ticks}"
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
