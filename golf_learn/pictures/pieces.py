"""A one, a ten and a hundred. As blocks, each is exactly ten of the one before."""

from typing import Literal

from markupsafe import Markup

from golf_learn.pictures.colours import HUNDREDS, INK, ONES, ONES_TEXT, TENS
from golf_learn.pictures.figure import PLACE_COLOURS, Box, rect
from golf_learn.pictures.svg import tag, text

UNIT = 20  # the side of a one
DISC = 40  # across a counter that stands for a block
# "wanted" is the outline of a block that is not there yet.
Look = Literal["solid", "paper", "wanted"]

_SIZES = ((UNIT, UNIT), (10 * UNIT, UNIT), (10 * UNIT, 10 * UNIT))
_FILLS = (ONES, "#3f7bf0", "#2aa596")
_EDGES = (ONES_TEXT, "#123c94", "#0b4f4a")


def size_of(place: int, *, discs: bool) -> tuple[int, int]:
    return (DISC, DISC) if discs else _SIZES[place]


def piece(place: int, box: Box, *, discs: bool = False, look: Look = "solid") -> Markup:
    if look == "wanted":
        dashes = {"stroke_width": 1.5, "stroke_dasharray": "4 3", "fill": "none"}
        return rect(box, DISC / 2 if discs else 2, stroke=PLACE_COLOURS[place], **dashes)
    if discs:
        return _disc(place, box)
    fill, edge = (
        ("#fff", PLACE_COLOURS[place]) if look == "paper" else (_FILLS[place], _EDGES[place])
    )
    weight = 2.4 if look == "paper" else 1.4
    name = ("one", "rod", "flat")[place]
    block = rect(box, 2, fill=fill, stroke=edge, stroke_width=weight, class_=name)
    if not place:
        return block
    lines = f"M{box.x:g} {box.y:g}" + f"m{UNIT} 0v{box.height:g}m0-{box.height:g}" * 9
    if place == 2:
        lines += f"M{box.x:g} {box.y:g}" + f"m0 {UNIT}h{box.width:g}m-{box.width:g} 0" * 9
    return block + tag("path", d=lines, stroke=edge, stroke_width=weight * 0.6)


def _disc(place: int, box: Box) -> Markup:
    x, y = box.centre
    fill, ink = ((ONES, INK), (TENS, "#fff"), (HUNDREDS, "#fff"))[place]
    disc = tag("circle", cx=x, cy=y, r=DISC / 2, fill=fill)
    size = 20 if place == 2 else 24
    return disc + text(str(10**place), x, y + size * 0.36, size, fill=ink, letter_spacing=-1)
