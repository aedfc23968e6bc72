"""The scene for when what a child came for is no longer there."""

from dataclasses import dataclass

from golf_learn.activities.scene import Content


@dataclass(frozen=True)
class Notice(Content):
    """Birdie's sentence, and a button that leads on."""

    template = "notice"
