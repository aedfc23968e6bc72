"""What to expect from each move, under any rules."""

from golf_learn.game.bots import closed_play, open_play
from golf_learn.game.bots.knowledge import Knowledge
from golf_learn.game.bots.manners import mannerly_moves
from golf_learn.game.moves import KNOCK, Move


def best_move(known: Knowledge) -> Move:
    """The champion's move, and the caddie's."""
    return KNOCK if should_knock(known) else best(mannerly_hands(known, sharp=True))


def mannerly_hands(known: Knowledge, *, sharp: bool = False) -> dict[Move, float]:
    expected = expected_hands(known)
    return {move: expected[move] for move in mannerly_moves(known, sharp=sharp)}


def expected_hands(known: Knowledge) -> dict[Move, float]:
    """The hand to expect after each legal move but a knock."""
    if known.rules.open_play:
        return open_play.expected_hands(known)
    return closed_play.expected_hands(known)


def should_knock(known: Knowledge) -> bool:
    return KNOCK in known.view.moves and closed_play.time_to_knock(known)


def best(expected: dict[Move, float]) -> Move:
    return min(expected, key=expected.__getitem__)
