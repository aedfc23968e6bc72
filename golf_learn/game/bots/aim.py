"""How a gentle bot follows a child.

A bot that aims at a score throws its good luck away and cannot undo its bad luck. So it aims at a
standard of play instead. Good manners leave it little room to play badly, so a beginner also gets
a head start.
"""

from dataclasses import dataclass
from math import ceil, sqrt

from golf_learn.game.rules import Rules

_HOLES_REMEMBERED = 20


@dataclass(frozen=True)
class PlayingStrength:
    """How strongly a child plays under one rule set."""

    strength: float = 0.0  # 0 for a beginner and 1 for an expert; luck can carry it past either
    holes: int = 0

    def after(self, hand_total: int, rules: Rules) -> "PlayingStrength":
        yardstick = rules.yardstick
        shown = (yardstick.beginner - hand_total) / yardstick.span
        # The first guess counts as two holes, so that one lucky hand does not make an expert.
        weight = 1 / min(self.holes + 3, _HOLES_REMEMBERED)
        return PlayingStrength(self.strength + weight * (shown - self.strength), self.holes + 1)


@dataclass(frozen=True)
class Aim:
    ease: float = 0.0  # from 0 for the best move to 1 for the poorest that good manners allow


def aim_for(form: PlayingStrength, rules: Rules, *, lead: int, holes_left: int) -> Aim:
    """`lead` is the bot's total, with its head start, less the child's.

    `holes_left` includes the one in play.
    """
    yardstick, weakness = rules.yardstick, _weakness(form)
    margin = 0.16 + 0.7 * weakness
    # A strong child gets a smaller share of the gap, so that their good and bad holes count.
    share = (0.7 + 0.3 * weakness) / max(holes_left, 1)
    give = weakness + share * (margin - lead / yardstick.span)
    return Aim(min(max(give / yardstick.give, 0), 1))


def head_start(form: PlayingStrength, rules: Rules, *, holes: int) -> int:
    """The points that the gentle bot starts on, where taking chances would not lose it enough."""
    yardstick, weakness = rules.yardstick, _weakness(form)
    # Fitted by simulation. Luck can only make a beginner look stronger, as weakness stops at 1.
    shortfall = holes * (1.06 * weakness - yardstick.give)
    # Luck grows with the root of the holes, and a beginner's hands vary the most.
    cushion = sqrt(holes) * (0.1 + 0.2 * weakness)
    return _friendly(max(shortfall + cushion, 0) * yardstick.span)


def _weakness(form: PlayingStrength) -> float:
    return min(max(1 - form.strength, 0), 1)


def _friendly(points: float) -> int:
    """A child may have to add to it."""
    whole = round(points)
    step = 1 if whole <= 10 else 5 if whole <= 50 else 10
    return step * ceil(whole / step)
