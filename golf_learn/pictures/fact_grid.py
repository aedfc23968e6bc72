"""A child's own number facts: a bare patch, then a green one, and a gold one once it is known."""

from collections.abc import Container, Mapping

from markupsafe import Markup

from golf_learn.pictures.colours import GLOW, INK
from golf_learn.pictures.figure import Box, moving, rect
from golf_learn.pictures.svg import svg, tag, text

SIZE = 11  # the numbers 0 to 10
_CELL = 30
_LOOKS: dict[str, dict[str, object]] = {
    "new": {"fill": "#efe9db"},
    "worked-out": {"fill": "#b2e59b"},
    "known": {"fill": GLOW, "stroke": "#b58a00", "stroke_width": 1.5},
}

Square = tuple[int, int]


def fact_grid(sign: str, stages: Mapping[Square, str], fresh: Container[Square] = ()) -> Markup:
    """A square holds the whole that its row and column make, once the child has met it."""
    parts = [text(sign, _CELL / 2, 23, 26)]
    for n in range(SIZE):
        along = (n + 1.5) * _CELL
        parts += [text(str(n), along, 22, 17), text(str(n), _CELL / 2, along + 6, 17)]
    turn = 0
    for a in range(SIZE):
        for b in range(SIZE):
            box = Box((b + 1) * _CELL, (a + 1) * _CELL, _CELL, _CELL).grown(-1.5)
            stage = stages.get((a, b), "new")
            # A known fact is round too, so that colour is never the only sign.
            drawn = rect(box, 14 if stage == "known" else 4, **_LOOKS[stage])
            if stage != "new":
                drawn += text(str(a + b), box.centre[0], box.centre[1] + 6, 16, fill=INK)
            if (a, b) in fresh:
                drawn, turn = moving("arrive", drawn, turn=turn), turn + 1
            parts.append(tag("g", drawn, class_=stage))
    return svg((SIZE + 1) * _CELL, (SIZE + 1) * _CELL, *parts)
