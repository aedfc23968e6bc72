"""A whole, with its two parts under it. Once its numbers are placed, it is to scale."""

from collections.abc import Sequence

from markupsafe import Markup

from golf_learn.pictures.colours import GLOW, INK
from golf_learn.pictures.figure import DIGIT_WIDTH, RULE, Box, Figure, figure, lifted, rect, sliding
from golf_learn.pictures.svg import text
from golf_learn.words import number, translate

_WIDTH, _HEIGHT = 640, 260
_BAR = 104
_TILE = Box(6, 64, 112, 96)
_FILLS = ("#d5f0d0", "#fde8d0", "#dff1fb")


def part_and_whole(
    numbers: Sequence[int | None],
    *,
    in_hand: int | None = None,
    fresh: int | None = None,
    share: float | None = None,
) -> Figure:
    """`numbers` are the whole and the two parts, and `fresh` is the one that has just been put.

    `share` is how much of the whole the first part is. The spots are "place-0" to "place-2", and
    "tile", which is the lift of the number in hand.
    """
    left = 6 if in_hand is None else 140
    width = _WIDTH - 6 - left
    split = width * (0.5 if share is None else share)
    boxes = (
        Box(left, 4, width, _BAR),
        Box(left, _BAR + 12, split, _BAR),
        Box(left + split, _BAR + 12, width - split, _BAR),
    )
    bars, labels = [], []
    for place, (box, value) in enumerate(zip(boxes, numbers, strict=True)):
        edge = {
            "stroke": INK,
            "stroke_width": 3,
            "stroke_dasharray": "9 7" if value is None else None,
        }
        bars.append(rect(box, 8, fill="#fff" if value is None else _FILLS[place], **edge))
        if value is None and share is None:
            name = translate("ask.board.part" if place else "ask.board.whole")
            labels.append(text(name, box.centre[0], box.centre[1] + 11, 32, fill=RULE))
            continue
        label = _label("?" if value is None else number(value), box)
        middle = Box(*box.centre, 0, 0)
        labels.append(sliding(label, Box(*_TILE.centre, 0, 0), middle) if place == fresh else label)
    if in_hand is not None:
        tile = rect(_TILE, 16, fill=GLOW, stroke=INK, stroke_width=3)
        labels.append(lifted(tile + _label(number(in_hand), _TILE), "tile"))
    spots = {f"place-{place}": box.grown(-2) for place, box in enumerate(boxes)}
    return figure(_WIDTH, _HEIGHT, *bars, *labels, spots=spots | {"tile": _TILE})


def _label(words: str, box: Box) -> Markup:
    """Under a part that is too thin to hold it."""
    x, y = box.centre
    if 48 * DIGIT_WIDTH * len(words) + 8 < box.width:
        return text(words, x, y + 17, 48)
    half = 36 * DIGIT_WIDTH * len(words) / 2 + 2
    return text(words, min(max(x, half), _WIDTH - half), box.y + box.height + 34, 36)
