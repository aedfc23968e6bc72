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

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Figure(NamedTuple):
    """A picture, with named places over which the screen can lay a button, or drop a piece."""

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


def placed(drawing: Markup, box: Box) -> Markup:
    """A whole drawing, made as wide as the box, as a part of a larger one."""
    opening, _, rest = str(drawing).partition(">")
    width = float(opening.partition('viewBox="0 0 ')[2].split()[0])
    inside = Markup(rest.removesuffix("</svg>"))
    return tag(
        "g", inside, transform=f"translate({box.x:.1f} {box.y:.1f}) scale({box.width / width:.3f})"
    )


def moving(motion: str, piece: Markup, **where: float) -> Markup:
    """A piece drawn where it ends up. The screen's style sheet plays the motion from `x`, `y` away.

    `turn` is its place among pieces that go one after another.
    """
    style = ";".join(f"--{name}:{value:.0f}" for name, value in where.items())
    return tag("g", piece, class_=motion, style=style or None)


def sliding(
    piece: Markup, source: Box | None, target: Box, turn: int = 0, *, motion: str = "slide"
) -> Markup:
    """From where it was, or from nowhere if it is new."""
    if source is None:
        return moving("arrive", piece, turn=turn)
    x, y = source.x - target.x, source.y - target.y
    return moving(motion, piece, x=x, y=y, turn=turn) if x or y else piece


def lifted(piece: Markup, *names: str) -> Markup:
    """A piece that follows the finger in the drags of these names."""
    return tag("g", piece, data_lift=" ".join(names)) if names else piece
