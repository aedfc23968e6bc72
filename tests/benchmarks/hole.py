"""How much a child sits through in a hole: `python -m tests.benchmarks.hole`."""

import re
import sys
from dataclasses import replace
from typing import NamedTuple

from golf_learn.activities.player import Settings
from golf_learn.game.rules import RULE_SETS
from golf_learn.words import say
from tests.activities.golf.sitting import KNOWS_THE_RULES, Sitting
from tests.benchmarks.table import Row, print_table

MOST_MOVING_ON, MOST_WORDS = 0.25, 120
BEGINNER = replace(KNOWS_THE_RULES, forms={})  # so that there is a handicap to tell of


class Sat(NamedTuple):
    moving_on: float  # the share of screens that do not wait for a tap
    words: float  # a hole


def sit_through(rules, age, *, adds_birdie, games):
    """As a child who knows the game, plays any move and gives each whole answer at once."""
    screens = moving_on = words = 0
    for seed in range(games):
        sitting = Sitting("cb", rules, seed=seed, settings=Settings(age), profile=BEGINNER)
        sitting.policy = lambda scene: _action(scene, adds_birdie)
        for scene in sitting.steps():
            screens += 1
            moving_on += scene.wait is not None
            words += len(re.findall(r"[\w'’]+", say(scene.say, quiet=Settings(age).quiet)))
    return Sat(moving_on / screens, words / (3 * games))


def _action(scene, adds_birdie):
    if scene.name == "offer":
        return "yes" if adds_birdie else "no"
    if scene.attempt and not scene.attempt.solved and not scene.attempt.question.is_made:
        return f"answer:{scene.attempt.question.answer}"
    return None


def rows(games=200):
    for who, age, adds in (("6, Birdie adds", 6, False), ("6, adds both", 6, True), ("9", 9, True)):
        moving_on, words = sit_through("family", age, adds_birdie=adds, games=games)
        met = moving_on <= MOST_MOVING_ON
        yield Row(f"Family, aged {who}: screens that move on", f"{moving_on:.0%}", "<= 25%", met)
        yield Row(f"Family, aged {who}: words", f"{words:.0f}", "<= 120", words <= MOST_WORDS)
    for rules in RULE_SETS:
        if rules != "family":
            moving_on, words = sit_through(rules, 7, adds_birdie=False, games=games)
            yield Row(f"{rules.title()}, aged 7, Birdie adds", f"{moving_on:.0%}, {words:.0f}")


if __name__ == "__main__":
    sys.exit(0 if print_table("A hole against Birdie, 200 games a row", rows()) else 1)
