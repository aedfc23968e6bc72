"""One hole in play, under any rule set. This holds every secret: hand out views, not holes.

Cards are tracked by their place in the shuffled deck, which says nothing of what they are, so the
screen may use that number to follow a face-down card as it moves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple

from golf_learn.game.cards import Card
from golf_learn.game.moves import DISCARD, DRAW, KEEP, KNOCK, TAKE, TURN, Move
from golf_learn.game.rules import SLOTS, Rules

Stage = Literal["choose", "drawn", "taken", "turn-up", "over"]


class Spot(NamedTuple):
    """One of the four places in a square."""

    card: int
    swaps_left: int
    face_up: bool = False


class Played(NamedTuple):
    """A move made, with the card it picked up, put on the discards or turned up."""

    seat: int
    move: Move
    card: int | None


@dataclass(frozen=True)
class Hole:
    rules: Rules
    deck: tuple[Card, ...]
    starter: int
    squares: tuple[tuple[Spot, ...], ...]
    discards: tuple[int, ...]
    pile_top: int
    stage: Stage = "choose"
    held: int | None = None
    turns_done: int = 0
    knocker: int | None = None
    log: tuple[Played, ...] = ()

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.starter + self.turns_done) % len(self.squares)

    @property
    def over(self) -> bool:
        return self.stage == "over"

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(played.move for played in self.log)

    @property
    def _all_go_again(self) -> bool:
        """Whether each other player has a turn still to come, as a knock promises them."""
        players = len(self.squares)
        return self.turns_done + players <= self.rules.turns * players

    def hand(self, seat: int) -> tuple[Card, ...]:
        return tuple(self.deck[place.card] for place in self.squares[seat])

    def legal_moves(self) -> tuple[Move, ...]:
        """The one legality check, behind both the buttons and `play`."""
        square = self.squares[self.seat]
        keeps = tuple(KEEP[slot] for slot in SLOTS if square[slot].swaps_left)
        match self.stage:
            case "choose" if self.rules.knocking and self.knocker is None and self._all_go_again:
                return (DRAW, TAKE, KNOCK)
            case "choose":
                return (DRAW, TAKE)
            case "drawn":
                return (*keeps, DISCARD)
            case "taken":
                return keeps
            case "turn-up":
                return tuple(TURN[slot] for slot in SLOTS if not square[slot].face_up)
            case "over":
                return ()

    def play(self, move: Move) -> "Hole":
        if move not in self.legal_moves():
            raise ValueError(f"{move} is not a legal move now.")
        return self._after(move)

    def _after(self, move: Move) -> "Hole":
        after, card = self._moved(move)
        after = replace(after, log=(*self.log, Played(self.seat, move, card)))
        return after._next_turn() if after.stage == "choose" else after

    def _moved(self, move: Move) -> "tuple[Hole, int | None]":
        if move == DRAW:
            top = self.pile_top
            return replace(self, stage="drawn", held=top, pile_top=top + 1), top
        if move == TAKE:
            top = self.discards[-1]
            return replace(self, stage="taken", held=top, discards=self.discards[:-1]), top
        if move == KNOCK:
            return replace(self, knocker=self.seat), None
        if move.slot is None:
            assert self.held is not None
            stage: Stage = "turn-up" if self.rules.open_play else "choose"
            discards = (*self.discards, self.held)
            return replace(self, stage=stage, held=None, discards=discards), self.held
        old = self.squares[self.seat][move.slot]
        if self.held is None:
            return self._placed(move.slot, Spot(old.card, 0, face_up=True)), old.card
        after = self._placed(move.slot, Spot(self.held, old.swaps_left - 1, self.rules.open_play))
        return replace(after, held=None, discards=(*self.discards, old.card)), old.card

    def _placed(self, slot: int, place: Spot) -> "Hole":
        squares = [list(square) for square in self.squares]
        squares[self.seat][slot] = place
        return replace(self, stage="choose", squares=tuple(map(tuple, squares)))

    def _next_turn(self) -> "Hole":
        after = replace(self, turns_done=self.turns_done + 1)
        if (
            after.turns_done < self.rules.turns * len(self.squares)
            and after.seat != self.knocker
            and self.pile_top < len(self.deck)
        ):
            return after
        shown = tuple(tuple(p._replace(face_up=True) for p in square) for square in self.squares)
        return replace(after, stage="over", squares=shown)


def shuffled(rules: Rules, rng: Random) -> tuple[Card, ...]:
    deck = rules.deck
    return tuple(rng.sample(deck, len(deck)))


def deal(rules: Rules, deck: Sequence[Card], players: int, starter: int = 0) -> Hole:
    """Each seat in order takes the next four cards; the one after starts the discards."""
    if not 2 <= players <= rules.most_players:
        raise ValueError(f"The {rules.name} rules take 2 to {rules.most_players} players.")
    if sorted(deck) != sorted(rules.deck):
        raise ValueError(f"The deck must hold each card of the {rules.name} rules once.")
    squares = tuple(
        tuple(Spot(4 * seat + slot, rules.swaps[slot]) for slot in SLOTS) for seat in range(players)
    )
    return Hole(rules, tuple(deck), starter, squares, (4 * players,), 4 * players + 1)


def replay(hole: Hole, moves: Iterable[Move]) -> Hole:
    """Play stored moves. Version 0.1.0 allowed a knock on any turn, so its games may hold one."""
    for move in moves:
        could_knock = hole.rules.knocking and hole.knocker is None and hole.stage == "choose"
        hole = hole._after(move) if move == KNOCK and could_knock else hole.play(move)
    return hole
