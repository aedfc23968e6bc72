"""The ways to make a move. Each drag ends in a move that a button makes too."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from golf_learn.pictures.figure import Figure

_LETTERS = str.maketrans("0123456789", "ghijklmnop")


class Drop(NamedTuple):
    """Carrying the pieces of one lift to one spot of the picture."""

    move: str
    lift: str
    spot: str


class Grip(NamedTuple):
    """A spot of the picture from which pieces are picked up. With a move, it is a button too."""

    spot: str
    drops: tuple[Drop, ...]
    move: str = ""
    label: str = ""
    cue: str = ""  # an icon at its edge, for the way that a tap sends them
    also: str = ""  # with no move of its own, a tool's move that a tap here makes too


class Tool(NamedTuple):
    """A button under the picture."""

    move: str
    label: str
    picture: Markup
    caption: str = ""
    key: str = ""
    drop: Drop | None = None


@dataclass(frozen=True)
class DrawnMat:
    figure: Figure | None  # None where the cards are all the picture that there is
    name: str = ""  # for a screen reader
    grips: tuple[Grip, ...] = ()
    tools: tuple[Tool, ...] = ()

    @cached_property
    def key(self) -> str:
        """Changes with the drawing, so that the page plays its motion afresh."""
        assert self.figure is not None
        return f"{crc32(self.figure.svg.encode()):x}".translate(_LETTERS)

    def over(self, spot: str) -> str:
        """The style that lays an element over a spot."""
        assert self.figure is not None
        box = self.figure.spots[spot]
        across, down = 100 / self.figure.width, 100 / self.figure.height
        x, y = box.centre
        return (
            f"left:{x * across:.1f}%;top:{y * down:.1f}%;"
            f"width:{box.width * across:.1f}%;height:{box.height * down:.1f}%"
        )
