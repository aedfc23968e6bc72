"""Two rows of counters, matched one over one, with a ring round a double."""

from golf_learn.pictures.colours import ONES, ONES_TEXT, TENS
from golf_learn.pictures.figure import Box, Figure, figure, moving, rect
from golf_learn.pictures.svg import tag, text

_CELL = 58
_FIVES = 14  # after the fifth, so that a row is seen and not counted
_MARGIN = 16
_CAPTION = 2 * _CELL + 2 * _MARGIN + 38


def two_rows(upper: int, lower: int, *, ringed: int = 0) -> Figure:
    """The ring holds the first `ringed` of each row. The spot is "rows"."""

    def left(index: int) -> float:
        return _MARGIN + index * _CELL + _FIVES * (index >= 5) + 16 * (0 < ringed <= index)

    longest = max(upper, lower)
    width = left(longest - 1) + _CELL + _MARGIN + 16 * (not 0 < ringed < longest) + 20
    parts = []
    if ringed:
        ring = Box(
            _MARGIN - 6, _MARGIN - 6, left(ringed - 1) + _CELL - _MARGIN + 12, 2 * _CELL + 12
        )
        drawn = rect(ring, 30, fill="#e3ecff", stroke=TENS, stroke_width=4)
        parts += [
            moving("arrive", drawn, turn=0),
            text(f"{ringed} + {ringed}", ring.centre[0], _CAPTION, 34, fill=TENS),
        ]
        if outside := " ".join(f"+ {row - ringed}" for row in (upper, lower) if row > ringed):
            parts.append(
                text(outside, left(ringed), _CAPTION, 34, fill=ONES_TEXT, text_anchor="start")
            )
            width = max(width, left(ringed) + 18 * len(outside))
    for row, count in enumerate((upper, lower)):
        for index in range(count):
            fill, edge = (TENS, TENS) if index < ringed else (ONES, ONES_TEXT)
            x, y = left(index) + _CELL / 2, _MARGIN + (row + 0.5) * _CELL
            parts.append(tag("circle", cx=x, cy=y, r=23, fill=fill, stroke=edge, stroke_width=1.5))
    return figure(
        width, _CAPTION + 10, *parts, spots={"rows": Box(0, 0, width, 2 * (_CELL + _MARGIN))}
    )
