"""Everyone who can sit at the table: children's animals, the bots and grown-up guests."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing, require

ANIMALS: tuple[str, ...] = (
    "fox", "panda", "frog", "cat", "rabbit", "lion",
    "owl", "pig", "dog", "penguin", "monkey", "turtle",
)  # fmt: skip
BOTS = ("birdie", "eagle", "albatross", "puffin", "robin")
GUESTS = ("guest-1", "guest-2", "guest-3", "guest-4", "guest-5", "guest-6")
MOODS = ("happy", "thinking", "cheering", "wow", "kind")


def animal(name: str) -> Markup:
    require(name, ANIMALS, "animal")
    return drawing("animals", name)


def bot(name: str, mood: str = "happy") -> Markup:
    """Only Birdie shows a mood. The classes `eyes` and `wing` are there to be animated."""
    require(name, BOTS, "bot")
    require(mood, MOODS, "mood")
    return drawing("bots", f"birdie-{mood}" if name == "birdie" else name)


def face(name: str, mood: str = "happy") -> Markup:
    """Any animal, bot or guest."""
    require(name, ANIMALS + BOTS + GUESTS, "character")
    require(mood, MOODS, "mood")
    if name in BOTS:
        return bot(name, mood)
    return drawing("guests", name) if name in GUESTS else animal(name)
