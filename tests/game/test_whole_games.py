"""Whole games under every rule set, checked against an account kept apart from the engine."""

from dataclasses import fields, replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from golf_learn.game.bots import LEVELS, Aim, advise
from golf_learn.game.cards import Card
from golf_learn.game.hole import deal, replay
from golf_learn.game.moves import MOVES
from golf_learn.game.rules import HOUSE_RULES, KNOCK_GOLF, RULE_SETS
from golf_learn.game.scoring import score
from golf_learn.game.view import view_of
from tests.benchmarks.bots import bot
from tests.game.model_players import MODEL_PLAYERS
from tests.game.table import positions

BOTS = [bot(level, Aim(1.0)) for level in LEVELS] + [bot("gentle", Aim(9.0, careless=True))]
PLAYERS = [*MODEL_PLAYERS.values(), *BOTS]
RULES = [*RULE_SETS.values(), *map(KNOCK_GOLF.with_options, HOUSE_RULES)]

seeded = settings(max_examples=25, derandomize=True, deadline=None, database=None)


@st.composite
def games(draw, holes=3):
    """Every position of each hole."""
    rules = draw(st.sampled_from(list(RULE_SETS.values())) | st.sampled_from(RULES))
    if draw(st.booleans()):
        rules = rules.with_options("no-minus")
    seats = draw(st.integers(2, rules.most_players))
    players = [draw(st.sampled_from(PLAYERS)) for _ in range(seats)]
    rng = Random(draw(st.integers(0, 2**32)))
    return [list(positions(rules, players, rng, number % seats)) for number in range(holes)]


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


@seeded
@given(games())
def test_every_card_is_always_in_exactly_one_place(game):
    for hole in (hole for played in game for hole in played):
        in_squares = [place.card for square in hole.squares for place in square]
        held = [] if hole.held is None else [hole.held]
        keys = [*in_squares, *held, *hole.discards, *range(hole.pile_top, len(hole.deck))]
        assert sorted(hole.deck[key] for key in keys) == sorted(hole.rules.deck)
        assert len(keys) == (24 if hole.rules.name == "little" else 52)


@seeded
@given(games(holes=1))
def test_only_legal_moves_can_be_played(game):
    def accepts(hole, move):
        try:
            hole.play(move)
        except ValueError:
            return False
        return True

    for hole in game[0]:
        accepted = {move for move in MOVES.values() if accepts(hole, move)}
        assert accepted == set(view_of(hole, hole.seat).moves)
        assert bool(accepted) != hole.over
        assert view_of(hole, (hole.seat + 1) % len(hole.squares)).moves == ()


@seeded
@given(games())
def test_the_deck_and_the_moves_give_back_the_hole_and_its_hands(game):
    for dealt, *_, hole in game:
        assert replay(dealt, hole.moves) == hole
        for seat, hand in enumerate(Account(hole).hands):
            assert list(hole.hand(seat)) == hand
            groups = score(hand, hole.rules).groups
            assert sorted(card for group in groups for card in group.cards) == sorted(hand)


@seeded
@given(games(holes=1))
def test_a_view_holds_just_the_cards_its_player_has_seen(game):
    for hole in game[0]:
        account = Account(hole)
        for seat in (None, *range(len(hole.squares))):
            assert cards_in(view_of(hole, seat)) == account.seen_by(seat)


@seeded
@given(games(holes=1), st.integers(0, 2**32))
def test_reshuffling_every_unseen_card_changes_no_move(game, seed):
    rng = Random(seed)
    for hole in rng.choices(game[0][:-1], k=6):
        seen = Account(hole).seen_by(hole.seat)
        unseen = [card for card in hole.deck if card not in seen]
        rng.shuffle(unseen)
        deck = [card if card in seen else unseen.pop() for card in hole.deck]
        other = replay(deal(hole.rules, deck, len(hole.squares), hole.starter), hole.moves)
        assert other.deck != hole.deck
        assert replace(other, deck=hole.deck) == hole
        view, other_view = view_of(hole, hole.seat), view_of(other, hole.seat)
        assert advise(view) == advise(other_view)
        for player in BOTS:
            assert player(view, Random(seed)) == player(other_view, Random(seed))
