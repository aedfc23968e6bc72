"""Little pictures of moves, for the buttons under a mat."""

from functools import cache

from markupsafe import Markup

from golf_learn.pictures.colours import INK
from golf_learn.pictures.figure import Box
from golf_learn.pictures.pieces import UNIT, piece, size_of
from golf_learn.pictures.svg import svg, tag

_STROKE = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}


@cache
def one_more(place: int, *, discs: bool) -> Markup:
    """The piece that the button adds. These alone are not to scale, or a one would be a speck."""
    width, height = size_of(place, discs=discs)
    across = 46 if discs else (44, 210, 330)[place]
    down = across if discs or place != 1 else 130
    box = Box((across - width) / 2, (down - height) / 2, width, height)
    drawn = piece(place, box, discs=discs)
    if place == 1 and not discs:
        drawn = tag("g", drawn, transform=f"rotate(-28 {across / 2:g} {down / 2:g})")
    return svg(across, down, drawn, data_lift="tool")


@cache
def exchange(place: int, *, breaking: bool) -> Markup:
    """Ten of this place on the right, one of the next on the left, and an arrow between them."""
    if place == 0:
        whole = tag("g", piece(1, Box(0, 0, 200, UNIT)), transform="translate(30) rotate(90)")
        cells = (Box(136 + n % 2 * 32, 26 + n // 2 * 32, UNIT, UNIT) for n in range(10))
        ten, width, x = Markup().join(piece(0, box) for box in cells), 200, 84
    else:
        whole = tag("g", piece(2, Box(0, 0, 200, 200)), transform="translate(0 50) scale(.5)")
        rods = Markup().join(piece(1, Box(0, n * 38, 200, UNIT)) for n in range(10))
        ten, width, x = tag("g", rods, transform="translate(192 10) scale(.5)"), 292, 146
    way = 1 if breaking else -1
    arrow = f"M{x - 30 * way} 100h{60 * way}m{-26 * way}-28l{26 * way} 28l{-26 * way} 28"
    return svg(width, 200, whole, ten, tag("path", d=arrow, stroke=INK, stroke_width=15, **_STROKE))


@cache
def hop_arrow(way: int) -> Markup:
    arrow = "M4 20Q24-10 44 20m1-13-1 13-12-4" if way > 0 else "M44 20Q24-10 4 20m-1-13 1 13 12-4"
    return svg(48, 24, tag("path", d=arrow, stroke="currentColor", stroke_width=4.5, **_STROKE))
