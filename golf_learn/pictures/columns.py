"""A sum written in columns, with its carries, and boxes for its answer."""

from collections.abc import Sequence

from golf_learn.pictures.colours import INK
from golf_learn.pictures.figure import PLACE_COLOURS, RULE, Box, Figure, figure, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import MINUS

_COLUMN = 66
_LEFT = 46
_HEIGHT = 284
_TOP_LINE, _BOTTOM_LINE = 112, 178
_DIGIT = 58


def column_sum(
    top: int,
    sign: str,
    bottom: int,
    *,
    above: Sequence[int | None] = (),
    digits: Sequence[int | None] = (),
) -> Figure:
    """`top` and `bottom` are not negative, and `sign` is "+" or "-".

    `above` and `digits` run from the ones up, with None where there is nothing yet. Above a column
    stands its carry or, in a subtraction, what its digit became. The spots are the answer's empty
    boxes: "digit-0" is its ones.
    """
    adding = sign == "+"
    count = len(str(max(top, bottom, top + bottom if adding else 0)))
    width = _LEFT + count * _COLUMN + 8
    parts = [
        text("+" if adding else MINUS, 24, _BOTTOM_LINE - 2, 50),
        tag("path", d=f"M6 196H{width - 6}", stroke=INK, stroke_width=4, stroke_linecap="round"),
    ]
    spots = {}
    for place in range(count):
        x = _LEFT + (count - place - 0.5) * _COLUMN
        colour = PLACE_COLOURS[place] if place < len(PLACE_COLOURS) else INK
        for number, y in ((top, _TOP_LINE), (bottom, _BOTTOM_LINE)):
            if place < len(str(number)):
                parts.append(text(str(number // 10**place % 10), x, y, _DIGIT, fill=colour))
        note, digit = _at(above, place), _at(digits, place)
        box = Box(x - 29, 208, 58, 70)
        if note is not None:
            parts.append(text(str(note), x, 46, 38, fill=colour, class_="note"))
            if not adding:
                stroke = f"M{x - 21:g} {_TOP_LINE + 2}l42 -46"
                parts.append(tag("path", d=stroke, stroke=INK, stroke_width=4))
        parts.append(rect(box, 10, fill="#fff", stroke=RULE, stroke_width=2))
        if digit is None:
            spots[f"digit-{place}"] = box
        else:
            parts.append(text(str(digit), x, 264, _DIGIT, fill=colour))
    return figure(width, _HEIGHT, *parts, spots=spots)


def _at(values: Sequence[int | None], place: int) -> int | None:
    return values[place] if place < len(values) else None
