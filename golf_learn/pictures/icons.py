"""Pictures for buttons, so that a child who cannot read yet knows what each one does."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing, require

# These take the colour of the text around them, except the pointer, which is always white.
_PLAIN = (
    "home", "speaker", "muted", "replay", "play", "next", "back", "check", "delete", "help",
    "plus", "close", "lock", "eye", "eye-off", "pencil", "grown-up", "swap-player", "flag",
    "again", "up", "down", "pointer", "undo", "full-screen",
)  # fmt: skip
_FULL_COLOUR = (
    "golf", "learn", "practise", "stickers", "table", "real-cards", "knock", "caddie",
    "scorecard", "trophy", "cake", "memory", "ball", "star", "trick",
    "blocks", "frames", "line", "bar", "counters", "cards", "doubles", "rows", "facts",
    "tour", "bag", "gift", "puzzle", "bucket", "medal", "for-you", "cloud", "check-up",
)  # fmt: skip
ICONS: tuple[str, ...] = _PLAIN + _FULL_COLOUR


def icon(name: str) -> Markup:
    require(name, ICONS, "icon")
    return drawing("icons", name)
