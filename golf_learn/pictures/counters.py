"""Plus counters in a row above minus counters. A pair that makes zero meets in the middle."""

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE, ONES, ONES_TEXT
from golf_learn.pictures.figure import RULE, Box, Figure, figure, lifted, moving, rect, sliding
from golf_learn.pictures.svg import tag, text

_STEP = 46
_RADIUS = 19
_HEIGHT = 220
_APART, _TOGETHER = 64, 21  # from the middle


def sign_counters(plus: int, minus: int, pairs: int, pairs_before: int) -> Figure:
    """The spots are "plus" and "minus", and each is the lift of its next counter."""
    most = max(plus, minus)
    width, middle = max(most, 7) * _STEP + 16, _HEIGHT / 2

    def cell(index: int, sign: int, paired: bool) -> Box:
        x = width / 2 + (index - (most - 1) / 2) * _STEP
        y = middle - sign * (_TOGETHER if paired else _APART)
        return Box(x, y, 0, 0).grown(_RADIUS)

    parts, zeros = [], []
    for index in range(pairs):
        top = cell(index, 1, True).grown(3)
        tall = top._replace(height=top.height + 2 * _TOGETHER)
        ring = rect(tall, 22, fill="#efe9db", stroke=RULE)
        zero = tag("circle", cx=tall.centre[0], cy=middle, r=15, fill="#fff", stroke=RULE)
        zero += text("0", tall.centre[0], middle + 9, 26)
        fresh = index >= pairs_before
        parts.append(moving("arrive", ring, turn=8) if fresh else ring)
        zeros.append(moving("arrive", zero, turn=14) if fresh else zero)
    for sign, count, name in ((1, plus, "plus"), (-1, minus, "minus")):
        for index in range(count):
            box = cell(index, sign, index < pairs)
            drawn = _counter(box, sign)
            drawn = tag("g", drawn, opacity=0.45) if index < pairs else drawn
            source = cell(index, sign, index < pairs_before)
            drawn = sliding(drawn, source, box, 2 * max(index - pairs_before, 0))
            parts.append(lifted(drawn, name) if index == pairs else drawn)
    halves = {"plus": Box(0, 0, width, middle - 4), "minus": Box(0, middle + 4, width, middle - 4)}
    return figure(width, _HEIGHT, *parts, *zeros, spots=halves)


def _counter(box: Box, sign: int) -> Markup:
    x, y = box.centre
    fill, edge, ink = (ONES, ONES_TEXT, INK) if sign > 0 else (NEGATIVE, NEGATIVE, "#fff")
    strokes = f"M{x - 10:g} {y:g}h20" + ("m-10-10v20" if sign > 0 else "")
    disc = tag("circle", cx=x, cy=y, r=_RADIUS, fill=fill, stroke=edge, stroke_width=1.5)
    return disc + tag("path", d=strokes, stroke=ink, stroke_width=5, stroke_linecap="round")
