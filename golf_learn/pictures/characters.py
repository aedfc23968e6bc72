"""Everyone who can sit at the table: children's animals, bots, hosts and grown-up guests."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing, require, shapes
from golf_learn.pictures.keepsakes import HATS
from golf_learn.pictures.svg import svg, tag

ANIMALS: tuple[str, ...] = (
    "fox", "panda", "frog", "cat", "rabbit", "lion",
    "owl", "pig", "dog", "penguin", "monkey", "turtle",
)  # fmt: skip
BOTS = ("birdie", "eagle", "albatross", "puffin", "robin")
HOSTS = ("duckling", "woodpecker", "flamingo", "dragon", "moon-mouse", "seal")
GUESTS = ("guest-1", "guest-2", "guest-3", "guest-4", "guest-5", "guest-6")
MOODS = ("happy", "thinking", "cheering", "wow", "kind")

# For each animal, the height at which a hat's brim rests, and the scale of a hat that fits.
_HAT_FITS = {
    "fox": (32, 0.74), "panda": (30, 0.78), "frog": (15, 0.62), "cat": (33, 0.74),
    "rabbit": (45, 0.62), "lion": (29, 0.78), "owl": (24, 0.76), "pig": (31, 0.76),
    "dog": (27, 0.78), "penguin": (27, 0.8), "monkey": (28, 0.78), "turtle": (48, 0.66),
}  # fmt: skip
_BRIM = 76  # where every hat's drawing meets the head
_HAT_TOP = 4  # no hat's drawing reaches higher


def face(name: str, mood: str = "happy") -> Markup:
    """A character, or an animal in a hat, such as "fox+crown". Only Birdie shows a mood.

    The classes `eyes` and `wing` of a bot or a host are there to be animated.
    """
    require(mood, MOODS, "mood")
    if "+" in name:
        return _in_hat(*name.split("+", 1))
    if name == "class":
        return _crowd()
    require(name, ANIMALS + BOTS + HOSTS + GUESTS, "character")
    if name in BOTS:
        return drawing("bots", f"birdie-{mood}" if name == "birdie" else name)
    if name in HOSTS:
        return drawing("hosts", name)
    return drawing("guests" if name in GUESTS else "animals", name)


def _crowd() -> Markup:
    """A whole class, as one player."""
    heads = (("panda", 0, 2), ("frog", 44, 2), ("fox", 22, 42))
    placed = (
        tag("g", shapes("animals", name), transform=f"translate({x} {y}) scale(0.56)")
        for name, x, y in heads
    )
    return svg(100, 100, *placed)


def _in_hat(animal: str, hat: str) -> Markup:
    require(animal, ANIMALS, "animal")
    require(hat, HATS, "hat")
    brow, size = _HAT_FITS[animal]
    worn = tag(
        "g",
        shapes("hats", hat),
        transform=f"translate(50 {brow}) scale({size}) translate(-50 -{_BRIM})",
    )
    # Both shrink towards the chin until the tallest hat fits, so a change of hat keeps the size.
    shrink = min(1, 100 / (100 - brow + (_BRIM - _HAT_TOP) * size))
    room = f"translate(50 100) scale({shrink:.2f}) translate(-50 -100)"
    return svg(100, 100, tag("g", shapes("animals", animal), worn, transform=room))
