"""Where things stand on a unit's map: its lessons, along a fairway that winds to and fro."""

from functools import cache
from itertools import pairwise
from math import sin
from typing import NamedTuple

MOST_PLACES = 10
_MARGIN = 5  # at each side, for the bends


class Point(NamedTuple):
    """In hundredths of the map's width and height."""

    x: float
    y: float


class MapLayout(NamedTuple):
    across: int
    down: int
    places: tuple[Point, ...]
    hazards: tuple[Point, ...]  # bunkers and ponds, which lie between the rows
    fairway: str  # an SVG path through the places


def layouts(count: int) -> dict[str, MapLayout]:
    """By the shape of the screen. Each has two lines of places, and at least four places."""
    longer = max(-(-count // 2), 2)
    return {"wide": _layout(longer, 2), "tall": _layout(2, longer)}


@cache
def _layout(across: int, down: int) -> MapLayout:
    width, height = (100 - 2 * _MARGIN) / across, 100 / down

    def point(column: float, row: float) -> Point:
        sway = 0.03 + 0.05 * sin(column * 2.1)
        return Point(round(_MARGIN + column * width, 1), round((row + sway) * height, 1))

    places = []
    for number in range(across * down):
        row, column = divmod(number, across)
        places.append(point(across - column - 0.5 if row % 2 else column + 0.5, row + 0.5))
    path = f"M{places[0].x} {places[0].y}"
    for number, (start, end) in enumerate(pairwise(places)):
        leave, arrive = (width / 2 * (-1) ** (n // across) for n in (number, number + 1))
        path += f"C{start.x + leave:.1f} {start.y} {end.x - arrive:.1f} {end.y} {end.x} {end.y}"
    hazards = tuple(point(column, row) for row in range(1, down) for column in range(1, across))
    return MapLayout(across, down, tuple(places), hazards, path)
