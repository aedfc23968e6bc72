"""Stickers to collect. Nine of them also serve as the keys of a picture password."""

import re
from functools import cache

from markupsafe import Markup

from golf_learn.pictures.art import require, shapes
from golf_learn.pictures.svg import svg, tag

STICKERS: tuple[str, ...] = (
    "rainbow", "rocket", "golf-cart", "trophy", "butterfly", "dinosaur",
    "ice-cream", "whale", "sun", "unicorn", "robot", "strawberry",
    "crown", "ladybird", "balloon", "flower", "boat", "octopus",
    "planet", "cupcake", "bee", "kite", "snail", "fish",
)  # fmt: skip
# No two share an outline or a name that sounds alike, so colour is never needed to tell them apart.
PASSWORD_PICTURES: tuple[str, ...] = (
    "rainbow", "rocket", "butterfly", "dinosaur", "ice-cream", "whale", "sun", "strawberry", "boat",
)  # fmt: skip

_PAINT = re.compile(r' (?:fill|stroke|stroke-width|class)="[^"]*"')
_SHADOW = "#d9d2c3"


@cache
def sticker(name: str) -> Markup:
    require(name, STICKERS, "sticker")
    art = shapes("stickers", name)
    # The die-cut border is the drawing's own shapes, fattened. A grey rim shows it on a white page.
    outline = Markup(_PAINT.sub("", str(art)))
    return svg(
        100,
        100,
        tag(
            "g",
            tag("g", outline, fill=_SHADOW, stroke=_SHADOW, stroke_width=17),
            tag("g", outline, fill="#fff", stroke="#fff", stroke_width=14.5),
            art,
            transform="translate(6 6) scale(.88)",
        ),
    )
