"""Model players: stand-ins for a child, and the yardsticks that the bots are measured against."""

from collections.abc import Callable
from random import Random

from golf_learn.game.bots.knowledge import Knowledge, average_card, know
from golf_learn.game.bots.lookahead import best, expected_hands, should_knock
from golf_learn.game.moves import DISCARD, DRAW, KEEP, KNOCK, TAKE, TURN, Move
from golf_learn.game.scoring import score
from golf_learn.game.view import View

ModelPlayer = Callable[[View, Random], Move]

_KNOCK_AT = 12


def random_player(view: View, rng: Random) -> Move:
    return rng.choice(view.moves)


def sensible_player(view: View, rng: Random) -> Move:
    """Keeps matches and low cards in place of high ones, and knocks at an expected 12."""
    known = know(view)
    if view.stage == "turn-up":
        return TURN[min(known.free_slots, key=lambda slot: _points(known, slot))]
    if KNOCK in view.moves and _expected_hand(known) <= _KNOCK_AT:
        return KNOCK
    new = known.offered
    # A card that the new one matches is the last to be replaced.
    slot = max(
        known.free_slots,
        key=lambda slot: (known.matching(new, leaving_out=slot), _points(known, slot)),
    )
    value, points = known.value(new), _points(known, slot)
    # Low is 4 or less in the full deck. Where a place can be swapped again, any lower card will do.
    low = value < average_card(view.rules) - 1 or (
        view.stage == "drawn" and view.rules.swaps[slot] > 1
    )
    makes_match = known.matching(new, leaving_out=slot) and points > 0
    wanted = makes_match or (low and value < points)
    if view.stage == "choose":
        return TAKE if wanted else DRAW
    return KEEP[slot] if wanted or view.stage == "taken" else DISCARD


def planner_player(view: View, rng: Random) -> Move:
    """The best move by the look-ahead, with none of the bots' manners."""
    known = know(view)
    return KNOCK if should_knock(known) else best(expected_hands(known))


MODEL_PLAYERS: dict[str, ModelPlayer] = {
    "random": random_player,
    "sensible": sensible_player,
    "planner": planner_player,
}


def _points(known: Knowledge, slot: int) -> float:
    card = known.hand[slot]
    if card is None:
        return average_card(known.rules)
    return 0 if known.matching(card, leaving_out=slot) else known.value(card)


def _expected_hand(known: Knowledge) -> float:
    cards = [card for card in known.hand if card]
    return score(cards, known.rules).total + known.hand.count(None) * average_card(known.rules)
