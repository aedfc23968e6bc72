"""Ways to set up a hole for a test."""

from collections.abc import Iterator, Sequence
from random import Random

from golf_learn.game.cards import parse_cards
from golf_learn.game.hole import Hole, deal, replay, shuffled
from golf_learn.game.moves import parse_moves
from golf_learn.game.rules import FAMILY, Rules
from golf_learn.game.view import view_of
from tests.game.model_players import ModelPlayer


def stacked(*hands: str, top: str = "", rules: Rules = FAMILY, moves: str = "") -> Hole:
    """Hands run far left, far right, near left, near right. `top` is the first discard and then
    the top of the pile. A card with no suit gets one that is still free."""
    wanted = parse_cards(" ".join([*hands, top]))
    rest = [card for card in rules.deck if card not in wanted]
    deck = []
    for card in wanted:
        if not card.suit:
            card = next(free for free in rest if free.rank == card.rank)
            rest.remove(card)
        deck.append(card)
    return after(deal(rules, deck + rest, len(hands)), moves)


def after(hole: Hole, moves: str) -> Hole:
    return replay(hole, parse_moves(moves))


def ranks(hole: Hole, seat: int) -> str:
    return " ".join(card.rank for card in hole.hand(seat))


def legal(hole: Hole) -> str:
    return " ".join(map(str, hole.legal_moves()))


def shown(hole: Hole, seat: int, *, to: int | None, **options) -> str:
    square = view_of(hole, to, **options).squares[seat]
    return " ".join(seen.card.rank if seen.card else "?" for seen in square)


def positions(
    rules: Rules, players: Sequence[ModelPlayer], rng: Random, starter: int = 0
) -> Iterator[Hole]:
    """Every position of one fairly dealt hole, from the deal to the end."""
    hole = deal(rules, shuffled(rules, rng), len(players), starter)
    yield hole
    while not hole.over:
        hole = hole.play(players[hole.seat](view_of(hole, hole.seat), rng))
        yield hole
