"""Internal: the bots and the caddie. Each decides from one player's view and keeps no state."""

from golf_learn.game.bots.aim import Aim, Form, aim_for
from golf_learn.game.bots.levels import LEVELS, Level, choose

__all__ = ["LEVELS", "Aim", "Form", "Level", "aim_for", "choose"]
