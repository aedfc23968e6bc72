"""A child's own number facts: a bare patch, then a green one, and a gold one once it is known."""

from collections.abc import Container, Iterator, Mapping
from itertools import product

from markupsafe import Markup

from golf_learn.pictures.colours import GLOW
from golf_learn.pictures.figure import Box, moving, rect
from golf_learn.pictures.svg import svg, tag, text
from golf_learn.words import MINUS

SIZE = 11  # the numbers 0 to 10
_CELL = 30
_LOOKS: dict[str, dict[str, object]] = {
    "new": {"fill": "#efe9db"},
    "worked-out": {"fill": "#b2e59b"},
    "known": {"fill": GLOW, "stroke": "#b58a00", "stroke_width": 1.5},
}

Square = tuple[int, int]


def fact_grid(
    stages: Mapping[Square, str], fresh: Container[Square] = (), *, taking: bool = False
) -> Markup:
    """Once it is worked out, a square holds what its row and column make, or its subtraction."""
    side = (SIZE + 1) * _CELL
    # Headings would make a subtraction read wrongly, so its squares take their room.
    edge = 0 if taking else _CELL
    cell = (side - edge) / SIZE
    parts, turn = [] if taking else list(_headings()), 0
    for a, b in product(range(SIZE), repeat=2):
        box = Box(edge + b * cell, edge + a * cell, cell, cell).grown(-1.5)
        stage, (x, y) = stages[a, b], box.centre
        # A known fact is round too, so that colour is never the only sign.
        drawn = rect(box, 12 if stage == "known" else 3, **_LOOKS[stage])
        if stage != "new" and taking:
            drawn += text(str(a + b), x, y - 2, 13) + text(f"{MINUS}{a}", x, y + 11, 13)
        elif stage != "new":
            drawn += text(str(a + b), x, y + 6, 16)
        if (a, b) in fresh:
            drawn, turn = moving("arrive", drawn, turn=turn), turn + 1
        parts.append(tag("g", drawn, class_=stage))
    return svg(side, side, *parts)


def _headings() -> Iterator[Markup]:
    yield text("+", _CELL / 2, 23, 26)
    for n in range(SIZE):
        along = (n + 1.5) * _CELL
        yield text(str(n), along, 22, 17) + text(str(n), _CELL / 2, along + 6, 17)
