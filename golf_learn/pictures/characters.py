"""Everyone who can sit at the table: children's animals, the bots and grown-up guests."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing, require

ANIMALS: tuple[str, ...] = (
    "fox", "panda", "frog", "cat", "rabbit", "lion",
    "owl", "pig", "dog", "penguin", "monkey", "turtle",
)  # fmt: skip
BOTS = ("birdie", "eagle", "albatross", "puffin", "robin")
HOSTS = ("duckling", "woodpecker", "flamingo", "dragon", "moon-mouse", "seal")
GUESTS = ("guest-1", "guest-2", "guest-3", "guest-4", "guest-5", "guest-6")
MOODS = ("happy", "thinking", "cheering", "wow", "kind")


def face(name: str, mood: str = "happy") -> Markup:
    """Only Birdie shows a mood. A bot's classes `eyes` and `wing` are there to be animated."""
    require(name, ANIMALS + BOTS + HOSTS + GUESTS, "character")
    require(mood, MOODS, "mood")
    if name in BOTS:
        return drawing("bots", f"birdie-{mood}" if name == "birdie" else name)
    if name in HOSTS:
        return drawing("hosts", name)
    return drawing("guests" if name in GUESTS else "animals", name)
