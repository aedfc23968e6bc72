"""The three bots. They share one way of looking ahead, and differ in how much they let slip."""

from random import Random
from typing import Literal

from golf_learn.game.bots.aim import Aim, slack_for
from golf_learn.game.bots.closed_play import hand_now, rounds_done
from golf_learn.game.bots.knowledge import Knowledge, know
from golf_learn.game.bots.lookahead import best, best_move, expected_hands, should_knock
from golf_learn.game.bots.manners import careless, glaring, unthinkable
from golf_learn.game.moves import KNOCK, Move
from golf_learn.game.view import View

Level = Literal["gentle", "steady", "champion"]
LEVELS: tuple[Level, ...] = ("gentle", "steady", "champion")

_STEADY_GIVES = 0.2


def choose(view: View, level: Level, aim: Aim, rng: Random) -> Move:
    """Only the gentle bot follows the child, so the others ignore `aim`."""
    known = know(view)
    if level == "champion":
        return best_move(known)
    if level == "steady":
        aim = slack_for(_STEADY_GIVES, view.rules)
    if should_knock(known) and (level == "steady" or _kind_to_knock(known)):
        return KNOCK
    return _slip(_believable(known, aim), aim.slack, rng)


def _kind_to_knock(known: Knowledge) -> bool:
    """The child has had time to play, and the hand is plainly a good one."""
    return rounds_done(known) >= 3 and hand_now(known) <= 12


def _believable(known: Knowledge, aim: Aim) -> dict[Move, float]:
    expected = expected_hands(known)
    # A bot never takes a card that it has no place for, but it may be asked to finish such a turn.
    allowed = {m: hand for m, hand in expected.items() if not unthinkable(known, m)} or expected
    top = best(allowed)

    def would_be_noticed(move: Move) -> bool:
        return glaring(known, move) or (careless(known, move) and not aim.careless)

    return {m: hand for m, hand in allowed.items() if m == top or not would_be_noticed(m)}


def _slip(expected: dict[Move, float], slack: float, rng: Random) -> Move:
    """Mix the two moves on either side of the slack, so that on average just that much is lost."""
    target = min(expected.values()) + slack
    better = max((move for move in expected if expected[move] <= target), key=expected.__getitem__)
    if poorer := {move: hand for move, hand in expected.items() if hand > target}:
        worse = best(poorer)
        if rng.random() * (expected[worse] - expected[better]) < target - expected[better]:
            return worse
    return better
