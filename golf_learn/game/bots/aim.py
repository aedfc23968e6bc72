"""How a gentle bot follows a child.

A bot that aims at a score throws its good luck away and cannot undo its bad luck. So it aims at a
standard of play instead: the best move, less some slack on each turn.
"""

from dataclasses import dataclass
from typing import NamedTuple

from golf_learn.game.rules import Rules


class Yardstick(NamedTuple):
    """The average hand of the weakest and the strongest model player."""

    beginner: float
    expert: float

    @property
    def span(self) -> float:
        return self.beginner - self.expert


YARDSTICKS = {
    "family": Yardstick(19.0, 5.4),
    "little": Yardstick(5.8, 1.0),
    "knock": Yardstick(21.4, 11.0),
}

_HOLES_REMEMBERED = 20


@dataclass(frozen=True)
class Form:
    """How strongly a child plays under one rule set."""

    strength: float = 0.0  # 0 for a beginner and 1 for an expert; luck can carry it past either
    holes: int = 0

    def after(self, hand_total: int, rules: Rules) -> "Form":
        yardstick = YARDSTICKS[rules.name]
        shown = (yardstick.beginner - hand_total) / yardstick.span
        # The first guess counts as two holes, so that one lucky hand does not make an expert.
        weight = 1 / min(self.holes + 3, _HOLES_REMEMBERED)
        return Form(self.strength + weight * (shown - self.strength), self.holes + 1)


@dataclass(frozen=True)
class Aim:
    slack: float = 0.0  # expected points that the bot may give away with one move


def aim_for(form: Form, rules: Rules, *, lead: int, holes_left: int) -> Aim:
    """`lead` is the bot's total less the child's; `holes_left` includes the one in play."""
    span = YARDSTICKS[rules.name].span
    weakness = min(max(1 - form.strength, 0), 1)
    # In spans: the child's usual hand, plus a share of the gap to a small win for them. A strong
    # child gets a smaller share, or no game would ever be lost.
    gap = 0.5 - lead / span
    give = weakness + (0.5 + 0.5 * weakness) * gap / max(holes_left, 1)
    return slack_for(give, rules)


def slack_for(give: float, rules: Rules) -> Aim:
    """The aim that gives away about this share of what separates an expert from a beginner."""
    give = max(give, 0)
    return Aim(YARDSTICKS[rules.name].span * give * (0.2 + 0.2 * give))
