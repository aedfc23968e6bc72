"""Where things stand on the course map: eighteen places along a fairway that winds to and fro."""

from functools import cache
from itertools import pairwise
from math import sin
from typing import NamedTuple

PLACES = 18
WIDE, TALL = 6, 3  # places across the screen
_MARGIN = 4  # at each side, for the bends
# Bunkers and ponds lie between the rows: so many places across, and so many rows down.
_HAZARDS = {
    WIDE: ((1.1, 1), (3.0, 1), (2.0, 2), (4.9, 2), (4.1, 1)),
    TALL: ((1, 1), (2, 2), (1, 3), (2, 4), (1, 5)),
}


class Point(NamedTuple):
    """In hundredths of the map's width and height."""

    x: float
    y: float


class MapLayout(NamedTuple):
    places: tuple[Point, ...]
    hazards: tuple[Point, ...]
    fairway: str  # an SVG path through the places


@cache
def layout(across: int) -> MapLayout:
    width, height = (100 - 2 * _MARGIN) / across, 100 / (PLACES // across)

    def point(column: float, row: float) -> Point:
        sway = 0.03 + 0.08 * sin(column * 2.1)
        return Point(round(_MARGIN + column * width, 1), round((row + sway) * height, 1))

    places = []
    for number in range(PLACES):
        row, column = divmod(number, across)
        places.append(point(across - column - 0.5 if row % 2 else column + 0.5, row + 0.5))
    path = f"M{places[0].x} {places[0].y}"
    for number, (start, end) in enumerate(pairwise(places)):
        leave, arrive = (width / 2 * (-1) ** (n // across) for n in (number, number + 1))
        path += f"C{start.x + leave:.1f} {start.y} {end.x - arrive:.1f} {end.y} {end.x} {end.y}"
    return MapLayout(tuple(places), tuple(point(*at) for at in _HAZARDS[across]), path)
