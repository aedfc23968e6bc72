"""How a gentle bot follows a child.

A bot that aims at a score throws its good luck away and cannot undo its bad luck. So it aims at a
standard of play instead. Good manners leave it little room to play badly, so against a beginner it
also takes a handicap. That is set hole by hole, so that the scores stay close from start to end.
"""

from dataclasses import dataclass

from golf_learn.game.rules import Rules

_HOLES_REMEMBERED = 20
_WORTH_TELLING = 0.1  # the least handicap, as a share of what parts a beginner from an expert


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


def handicap_for(form: PlayingStrength, rules: Rules, *, lead: int, holes_left: int) -> int:
    """The extra points that the gentle bot takes on a hole, where chances would not lose enough.

    `lead` is the bot's total less the child's, and `holes_left` includes this one.
    """
    yardstick = rules.yardstick
    wanted = _to_give(form, rules, lead, holes_left) - 0.6 * yardstick.give
    # So a child who plays well gets none, however far behind they are.
    most = 1.8 * _weakness(form) - yardstick.give
    share = min(wanted, most)
    return round(share * yardstick.span) if share >= _WORTH_TELLING else 0


def aim_for(
    form: PlayingStrength, rules: Rules, *, lead: int, holes_left: int, handicap: int = 0
) -> Aim:
    """`lead` does not yet count this hole's `handicap`."""
    yardstick = rules.yardstick
    give = _to_give(form, rules, lead, holes_left) - handicap / yardstick.span
    return Aim(min(max(give / yardstick.give, 0), 1))


def _to_give(form: PlayingStrength, rules: Rules, lead: int, holes_left: int) -> float:
    """How far behind an expert to finish this hole, where a beginner is 1. Fitted by simulation."""
    weakness, span = _weakness(form), rules.yardstick.span
    # The points are for small cards, with which there would otherwise be many ties.
    margin = 0.16 + weakness * (0.25 + 2 / span)
    # A strong child gets a smaller share of the gap, so that their good and bad holes count.
    share = (0.7 + 0.3 * weakness) / max(holes_left, 1)
    return weakness + share * (margin - lead / span)


def _weakness(form: PlayingStrength) -> float:
    return min(max(1 - form.strength, 0), 1)
