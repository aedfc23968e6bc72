"""What to suggest at the end of a game against a bot: another deck, or a stronger opponent."""

from typing import NamedTuple

from golf_learn.activities.player import Player
from golf_learn.game.bots import LEVELS, Level
from golf_learn.tutor.learner import suggested_rules

WINS_TO_MOVE_UP = 3
OPPONENTS: dict[Level, str] = {"gentle": "birdie", "steady": "eagle", "champion": "albatross"}


class Suggestion(NamedTuple):
    code: str  # names both the sentence and the button
    player: Player  # as they would be if they took it up


def suggestion(player: Player) -> Suggestion | None:
    profile = player.profile
    if player.rules in ("little", "family") and (
        rules := suggested_rules(profile.learner, player.rules, age=player.settings.age)
    ):
        return Suggestion(rules, player.remembering(rules=rules, wins=0))
    if profile.wins >= WINS_TO_MOVE_UP and profile.level != LEVELS[-1]:
        level = LEVELS[LEVELS.index(profile.level) + 1]
        return Suggestion(level, player.remembering(level=level, wins=0))
    return None
