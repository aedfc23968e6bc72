"""The three bots. They share one way of looking ahead, and differ in the chances that they take."""

from random import Random
from typing import Literal

from golf_learn.game.bots.aim import Aim
from golf_learn.game.bots.closed_play import hand_now, rounds_done
from golf_learn.game.bots.knowledge import Knowledge, know
from golf_learn.game.bots.lookahead import best, best_move, mannerly_hands, should_knock
from golf_learn.game.moves import KNOCK, Move
from golf_learn.game.view import View

Level = Literal["gentle", "steady", "champion"]
LEVELS: tuple[Level, ...] = ("gentle", "steady", "champion")

_STEADY = Aim(ease=0.3)


def choose(view: View, level: Level, aim: Aim, rng: Random) -> Move:
    """Only the gentle bot follows the child, so the others ignore `aim`."""
    known = know(view)
    if level == "champion":
        return best_move(known)
    if level == "steady":
        aim = _STEADY
    if should_knock(known) and (level == "steady" or _kind_to_knock(known)):
        return KNOCK
    return _ease_off(mannerly_hands(known), aim.ease, rng)


def _kind_to_knock(known: Knowledge) -> bool:
    """The child has had time to play, and the hand is plainly a good one."""
    return rounds_done(known) >= 3 and hand_now(known) <= 12


def _ease_off(expected: dict[Move, float], ease: float, rng: Random) -> Move:
    """Mix the two moves on either side of the aim, so that on average it is just met."""
    least, most = min(expected.values()), max(expected.values())
    target = least + ease * (most - least)
    better = max((move for move in expected if expected[move] <= target), key=expected.__getitem__)
    if poorer := {move: hand for move, hand in expected.items() if hand > target}:
        worse = best(poorer)
        if rng.random() * (expected[worse] - expected[better]) < target - expected[better]:
            return worse
    return better
