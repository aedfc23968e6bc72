"""How a game grows with a child: bigger cards, then another deck or a stronger opponent."""

from dataclasses import replace
from typing import NamedTuple

from golf_learn.activities.player import Player
from golf_learn.activities.small_cards import MOST_HELD_BACK
from golf_learn.game.bots import LEVELS, Level
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.learner import ready_for_minus, suggested_rules

WINS_TO_MOVE_UP = 3
RANKS_BACK_FOR_A_MISS = 2  # so the cards grow only while two sums in three go well
OPPONENTS: dict[Level, str] = {"gentle": "birdie", "steady": "eagle", "champion": "albatross"}


class Suggestion(NamedTuple):
    code: str  # names both the sentence and the button
    player: Player  # as they would be if they took it up


def after_own_sum(player: Player, attempt: Attempt) -> Player:
    """One more rank for a sum that is right first time, unless it was done together with Birdie."""
    # One miss must not take the negative numbers away from a child who is ready for them.
    shaky = attempt.rung and not ready_for_minus(player.profile.learner, age=player.settings.age)
    # A picture is no bar: every new kind of sum comes with one, however well the child is doing.
    alone = not (attempt.rung or attempt.help.together)
    change = -1 if alone else RANKS_BACK_FOR_A_MISS if shaky else 0
    held_back = min(max(player.start.held_back + change, 0), MOST_HELD_BACK)
    return player.remembering(start=replace(player.start, held_back=held_back))


def suggestion(player: Player) -> Suggestion | None:
    """What to try next, at the end of a game against a bot."""
    profile = player.profile
    if player.rules in ("little", "family") and (
        rules := suggested_rules(profile.learner, player.rules, age=player.settings.age)
    ):
        return Suggestion(rules, player.remembering(rules=rules, wins=0))
    if profile.wins >= WINS_TO_MOVE_UP and profile.level != LEVELS[-1]:
        level = LEVELS[LEVELS.index(profile.level) + 1]
        return Suggestion(level, player.remembering(level=level, wins=0))
    return None
