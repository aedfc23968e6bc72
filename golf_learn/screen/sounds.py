"""Which sound a tap makes. `sounds.js` plays it."""

from typing import Literal

from golf_learn.activities.golf.turns import CardTable
from golf_learn.activities.scene import Scene
from golf_learn.play.places import Place
from golf_learn.screen import OPENED
from golf_learn.tutor.ladder import Board
from golf_learn.tutor.mats.blocks import Blocks
from golf_learn.tutor.mats.free import FreeLine
from golf_learn.tutor.mats.line import Line

Sound = Literal["", "card", "trade", "hop", "drop"]


def sound_of(scene: Scene[Place], action: str) -> Sound:
    """`scene` is what the action led to."""
    if action in ("", OPENED, "help"):
        return ""
    board = getattr(scene.shows, "board", None)
    if (scene.attempt and scene.attempt.solved) or scene.name == "holed":
        return "drop"
    # A wrong answer is met with words alone, even where Birdie then moves the picture.
    if action.startswith("answer:"):
        return ""
    if isinstance(scene.shows, CardTable):
        return "" if action == "caddie" else "card"
    if action.startswith(("card:", "slide:", "spot:")):
        return "card"
    holder = board if isinstance(board, Board) else scene.shows
    mat, before = getattr(holder, "mat", None), getattr(holder, "before", None)
    if isinstance(mat, Blocks) and isinstance(before, Blocks):
        # The free mat keeps no count of its trades.
        by_hand = action.startswith(("trade:", "break:")) and mat != before
        return "trade" if by_hand or mat.carried != before.carried else ""
    return "hop" if isinstance(mat, Line | FreeLine) and before not in (None, mat) else ""
