"""How a game grows with a child: bigger cards, then another deck, opponent or course."""

from dataclasses import replace
from typing import NamedTuple

from golf_learn.activities.player import OLDER, Player
from golf_learn.activities.small_cards import MOST_HELD_BACK
from golf_learn.game.bots import LEVELS, Level
from golf_learn.game.rules import FAMILY, RULE_SETS, Showcase
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.learner import (
    has_outgrown,
    next_skill,
    ready_for_minus,
    seems_known,
    suggested_rules,
)
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS, skill_of

WINS_TO_MOVE_UP = 3
RANKS_BACK_FOR_A_MISS = 2  # so the cards grow only while two sums in three go well
OPPONENTS: dict[Level, str] = {"gentle": "birdie", "steady": "eagle", "champion": "albatross"}
_ANSWERS_TO_JUDGE_BY = 20
_FAMILY_SKILLS = frozenset(FAMILY.showcase.teaches)


class Suggestion(NamedTuple):
    code: str  # names both the sentence and the button
    rules: str  # of the game that it leads to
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


def finds_it_easy(player: Player, question: Question) -> bool:
    learner, age = player.profile.learner, player.settings.age
    proved = age >= OLDER and learner.answers >= _ANSWERS_TO_JUDGE_BY
    return proved and has_outgrown(learner, skill_of(question), age=age)


def suggestion(player: Player, played: str) -> Suggestion | None:
    """What to try next, at the end of a game against a bot under the rules `played`."""
    profile = player.profile
    if played == player.rules and (
        rules := suggested_rules(profile.learner, played, age=player.settings.age)
    ):
        return Suggestion(rules, rules, player.remembering(rules=rules, wins=0))
    if profile.wins >= WINS_TO_MOVE_UP and profile.level != LEVELS[-1]:
        level = LEVELS[LEVELS.index(profile.level) + 1]
        return Suggestion(level, played, player.remembering(level=level, wins=0))
    invited = invitation(player)
    return Suggestion(invited, invited, player) if invited and invited != played else None


def invitation(player: Player) -> str | None:
    """The course whose maths the child is ready for. Every other is open to them too."""
    if player.start.first_game or player.rules != FAMILY.name:
        return None
    learner, settings = player.profile.learner, player.settings
    ready = [rules for rules in RULE_SETS.values() if _is_ready(player, rules.showcase)]
    skill = settings.focus or next_skill(learner, age=settings.age, no_minus=settings.no_minus)
    # What Family Golf already asks is no reason to leave it.
    suited = [r for r in ready if skill in r.showcase.teaches and skill not in _FAMILY_SKILLS]
    # The hardest first, so that a strong child is not sent to easy sums.
    new = [rules for rules in reversed(ready) if rules.name not in player.profile.taught]
    if all(seems_known(learner, easy, age=settings.age) for easy in _FAMILY_SKILLS):
        new = [rules for rules in new if not _FAMILY_SKILLS.issuperset(rules.showcase.teaches)]
    first = (*(rules for rules in suited if rules in new), *new, *suited)
    return first[0].name if first else None


def _is_ready(player: Player, course: Showcase) -> bool:
    learner, age = player.profile.learner, player.settings.age
    if any(SKILLS[skill].stretch for skill in course.teaches) and (
        player.settings.no_minus or not ready_for_minus(learner, age=age)
    ):
        return False
    return course.invites_after is not None and seems_known(learner, course.invites_after, age=age)
