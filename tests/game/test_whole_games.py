"""Every rule set at every size of table, checked against an account kept apart from the engine."""

from dataclasses import fields, replace
from itertools import cycle, islice
from math import ceil
from random import Random
from typing import NamedTuple

import pytest

from golf_learn.game.bots import LEVELS, Aim, advise
from golf_learn.game.cards import Card
from golf_learn.game.hole import Hole, deal, replay
from golf_learn.game.moves import MOVES
from golf_learn.game.rules import HOUSE_RULES, KNOCK_GOLF, RULE_SETS
from golf_learn.game.scoring import score
from golf_learn.game.view import view_of
from tests.benchmarks.bots import bot
from tests.game.model_players import MODEL_PLAYERS
from tests.game.table import positions
from tests.game.watcher import contradictions

BOTS = [(level, bot(level, Aim(0.5))) for level in LEVELS] + [("gentle", bot("gentle", Aim(1.0)))]
PLAYERS = [*BOTS, *((None, player) for player in MODEL_PLAYERS.values())]
RULES = [*RULE_SETS.values(), *map(KNOCK_GOLF.with_options, HOUSE_RULES)]
TABLES = [(rules, seats) for rules in RULES for seats in range(2, rules.most_players + 1)]


class Played(NamedTuple):
    levels: tuple[str | None, ...]  # by seat; None for a model player
    positions: list[Hole]


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def game(request):
    """Holes enough to seat every bot and model player. Every second one has No minus."""
    rules, seats = request.param
    rng = Random(f"{rules} {seats}")
    queue, holes = cycle(rng.sample(PLAYERS, len(PLAYERS))), []
    for number in range(ceil(len(PLAYERS) / seats)):
        levels, players = zip(*islice(queue, seats), strict=True)
        in_force = rules.with_options("no-minus") if number % 2 else rules
        holes.append(Played(levels, list(positions(in_force, players, rng, number % seats))))
    return holes


def some_positions(game, count):
    """Each hole's first and last, and some between."""
    rng = Random(0)
    for _, (first, *between, last) in game:
        yield from (first, *rng.choices(between, k=count), last)


class Account:
    """Where every card is and who has seen it, from the deck and the moves alone."""

    def __init__(self, hole):
        self.secret_draws = hole.rules.name == "knock"
        self.pile = list(hole.deck)
        self.hands = [[self.pile.pop(0) for _ in range(4)] for _ in hole.squares]
        self.discards = [self.pile.pop(0)]
        self.public = set(self.discards)
        self.private = {seat: set(hand[2:]) for seat, hand in enumerate(self.hands)}
        for seat, move, _ in hole.log:
            self.note(seat, move)
        if hole.over:
            self.public.update(*self.hands)

    def note(self, seat, move):
        hand = self.hands[seat]
        match move.kind:
            case "draw":
                self.held = self.pile.pop(0)
                (self.private[seat] if self.secret_draws else self.public).add(self.held)
            case "take":
                self.held = self.discards.pop()
            case "keep":
                self.discards.append(hand[move.slot])
                hand[move.slot] = self.held
            case "discard":
                self.discards.append(self.held)
            case "turn":
                self.public.add(hand[move.slot])
        self.public.update(self.discards)

    def seen_by(self, seat):
        return self.public | self.private.get(seat, set())


def cards_in(value):
    """Every card anywhere in a view, so that a field added later is searched too."""
    if isinstance(value, Card):
        return {value}
    if hasattr(value, "__dataclass_fields__"):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(cards_in, value))
    return set()


def test_every_card_is_always_in_exactly_one_place(game):
    for hole in (hole for played in game for hole in played.positions):
        in_squares = [place.card for square in hole.squares for place in square]
        held = [] if hole.held is None else [hole.held]
        keys = [*in_squares, *held, *hole.discards, *range(hole.pile_top, len(hole.deck))]
        assert sorted(hole.deck[key] for key in keys) == sorted(hole.rules.deck)
        assert len(keys) == {"little": 24, "tens": 40}.get(hole.rules.name, 52)


def test_only_legal_moves_can_be_played(game):
    def accepts(hole, move):
        try:
            hole.play(move)
        except ValueError:
            return False
        return True

    for hole in some_positions(game, 8):
        accepted = {move for move in MOVES.values() if accepts(hole, move)}
        assert accepted == set(view_of(hole, hole.seat).moves)
        assert bool(accepted) != hole.over
        assert view_of(hole, (hole.seat + 1) % len(hole.squares)).moves == ()


def test_the_deck_and_the_moves_give_back_the_hole_and_its_hands(game):
    for _, (dealt, *_, hole) in game:
        assert replay(dealt, hole.moves) == hole
        for seat, hand in enumerate(Account(hole).hands):
            assert list(hole.hand(seat)) == hand
            groups = score(hand, hole.rules).groups
            counted = (card for group in groups if not group.twin for card in group.cards)
            assert sorted(counted) == sorted(hand)


def test_a_view_holds_just_the_cards_its_player_has_seen(game):
    for hole in some_positions(game, 8):
        account = Account(hole)
        for seat in (None, *range(len(hole.squares))):
            assert cards_in(view_of(hole, seat)) == account.seen_by(seat)


def test_reshuffling_every_unseen_card_changes_no_move(game):
    rng = Random(0)
    for hole in (hole for hole in some_positions(game, 3) if not hole.over):
        seed = rng.random()
        seen = Account(hole).seen_by(hole.seat)
        unseen = [card for card in hole.deck if card not in seen]
        rng.shuffle(unseen)
        deck = [card if card in seen else unseen.pop() for card in hole.deck]
        other = replay(deal(hole.rules, deck, len(hole.squares), hole.starter), hole.moves)
        assert other.deck != hole.deck
        assert replace(other, deck=hole.deck) == hole
        view, other_view = view_of(hole, hole.seat), view_of(other, hole.seat)
        assert advise(view) == advise(other_view)
        for _, player in BOTS:
            assert player(view, Random(seed)) == player(other_view, Random(seed))


def test_no_bot_makes_a_move_against_what_it_teaches(game):
    for levels, (*_, hole) in game:
        for seat, level in enumerate(levels):
            assert level is None or not contradictions(hole, seat, level)
