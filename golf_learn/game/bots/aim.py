"""How a gentle bot follows a child.

A bot that aims at a score throws its good luck away and cannot undo its bad luck. So it aims at a
standard of play instead: the best move, less some slack.
"""

from dataclasses import dataclass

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
    slack: float = 0.0  # expected points to give away with each move
    careless: bool = False  # whether it may make a beginner's slips


def aim_for(form: PlayingStrength, rules: Rules, *, lead: int, holes_left: int) -> Aim:
    """`lead` is the bot's total less the child's; `holes_left` includes the one in play."""
    span = rules.yardstick.span
    weakness = min(max(1 - form.strength, 0), 1)
    # A believable bot cannot play much worse than a beginner, so it could not hand back a late
    # lead. A beginner therefore gets a cushion on every hole and a wider margin at the end.
    usual = weakness + 0.25 * weakness**2
    margin = 0.33 + 0.45 * weakness**2
    # A strong child gets a smaller share of the gap, so that their good and bad holes count.
    share = (0.5 + 0.5 * weakness) / max(holes_left, 1)
    return slack_for(usual + share * (margin - lead / span), rules)


def slack_for(give: float, rules: Rules) -> Aim:
    """The aim that gives away about this share of what separates an expert from a beginner."""
    give = max(give, 0)
    # Fitted by simulation. The curve steepens because many turns offer no move that is poor enough.
    slack = rules.yardstick.span * give * (0.18 + 0.2 * give**2)
    return Aim(slack, careless=give > 0.8)


def head_start(form: PlayingStrength, rules: Rules, *, holes: int) -> int:
    """The points that a gentle bot starts on."""
    return round(max(0.6 - form.strength, 0) * rules.yardstick.span * holes)
