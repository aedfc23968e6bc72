"""The hats, balls and flags that a child earns on the tour."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing, require

HATS = ("cap", "sun-hat", "explorer", "top-hat", "crown", "wizard", "bobble-hat")
BALLS = ("stripes", "spots", "football", "rainbow", "fire", "planet", "snowflake")
FLAGS = ("chequered", "heart", "star", "rainbow", "dragon", "lightning", "fish")

# A child starts with a plain ball and a plain flag, but with no hat.
_DRAWN = {"hat": HATS, "ball": ("plain", *BALLS), "flag": ("plain", *FLAGS)}


def keepsake(kind: str, name: str) -> Markup:
    """A "hat", "ball" or "flag" on its own, in a square."""
    require(kind, tuple(_DRAWN), "kind of keepsake")
    require(name, _DRAWN[kind], kind)
    return drawing(f"{kind}s", name)
