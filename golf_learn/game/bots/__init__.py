"""Internal: the bots and the caddie. Each decides from one player's view and keeps no state."""

from golf_learn.game.bots.aim import Aim, PlayingStrength, aim_for, handicap_for
from golf_learn.game.bots.caddie import Advice, advise
from golf_learn.game.bots.levels import LEVELS, Level, choose
from golf_learn.game.bots.manners import is_high, is_low

__all__ = [
    "LEVELS", "Advice", "Aim", "Level", "PlayingStrength", "advise", "aim_for", "choose",
    "handicap_for", "is_high", "is_low",
]  # fmt: skip
