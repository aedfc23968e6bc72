"""What the maths pictures share: places on them that can be tapped, and pieces that move."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from golf_learn.pictures.colours import HUNDREDS, ONES_TEXT, TENS
from golf_learn.pictures.svg import svg, tag

PLACE_COLOURS = (ONES_TEXT, TENS, HUNDREDS)  # for digits and words, from the ones up
RULE = "#7c725c"
# Lexend's widest digit, as a share of the font size.
DIGIT_WIDTH = 0.66


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Figure(NamedTuple):
    """A picture, with named places over which the screen can lay a button or an answer box."""

    svg: Markup
    width: float
    height: float
    spots: Mapping[str, Box]


def figure(
    width: float, height: float, *parts: str, spots: Mapping[str, Box] | None = None
) -> Figure:
    return Figure(svg(width, height, *parts), width, height, spots or {})


def rect(box: Box, radius: float, **attributes: object) -> Markup:
    x, y, width, height = box
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, **attributes)


def moving(motion: str, *pieces: str, x: float = 0, y: float = 0, turn: int = 0) -> Markup:
    """Pieces drawn where they end up. The screen's style sheet plays the motion from x, y away."""
    return tag("g", *pieces, class_=motion, style=f"--x:{x:.0f}px;--y:{y:.0f}px;--turn:{turn}")
