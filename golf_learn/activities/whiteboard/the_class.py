"""The whole class, as the one player that a lesson or a hole is given."""

from collections.abc import Iterable
from dataclasses import replace

from golf_learn.activities.player import Player, Profile, Settings, Start
from golf_learn.activities.scoring_rules import facts
from golf_learn.game.rules import RULE_SETS
from golf_learn.game.scoring import HandScore
from golf_learn.tutor.learner import Learner
from golf_learn.tutor.learner.state import Belief
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate

CLASS = "class"  # its id and its face
# With a teacher there, no sum is beyond reach, and every one has its picture.
_LEARNER = Learner(rating=30, skills=dict.fromkeys(SKILLS, Belief(support="picture")), values=True)


def the_class(settings: Settings, hands: Iterable[HandScore | None] = ()) -> Player:
    """It remembers nothing, so it is taken to know how these hands score."""
    shown = tuple(fact for hand in hands if hand for fact in facts(hand.groups))
    profile = Profile(_LEARNER, taught=tuple(RULE_SETS), start=Start(False, 0), shown=shown)
    settings = replace(settings, adds_birdie="child", timing=False, calm=True)
    return Player(CLASS, translate("names.class"), CLASS, settings, profile)
