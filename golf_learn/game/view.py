"""What one player may see. Bots, the caddie and the screen get this and never the hole."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from golf_learn.game.cards import Card
from golf_learn.game.hole import Hole, Played, Spot, Stage
from golf_learn.game.moves import DRAW, Move
from golf_learn.game.rules import NEAR, Rules


class Seen(NamedTuple):
    """A card on the table. `card` is None when this player cannot see it."""

    key: int  # follows the card as it moves, and says nothing of what it is
    card: Card | None
    face_up: bool = False
    locked: bool = False


class Event(NamedTuple):
    """A past move, with the card it picked up, discarded or turned up, if this player saw it."""

    seat: int
    move: Move
    card: Card | None


@dataclass(frozen=True)
class View:
    rules: Rules
    me: int | None  # None for an onlooker
    seat: int  # whose turn it is
    stage: Stage
    squares: tuple[tuple[Seen, ...], ...]
    held: Seen | None
    discards: tuple[Seen, ...]  # the top one is last
    pile_top: Seen | None
    pile_size: int
    turns_done: int  # by everyone together
    knocker: int | None
    history: tuple[Event, ...]
    moves: tuple[Move, ...]  # empty unless it is this player's turn


def view_of(hole: Hole, me: int | None, *, near_of: Collection[int] | None = None) -> View:
    """List what `me` may see.

    `near_of` names the seats whose near cards are on show, when that is not just the player's own:
    nobody's in a memory game, and several people's when they play with open hands.
    """
    showing = {me} if near_of is None else set(near_of)

    def in_square(seat: int, slot: int, place: Spot) -> Seen:
        visible = place.face_up or (seat in showing and slot in NEAR)
        card = hole.deck[place.card] if visible else None
        return Seen(place.card, card, place.face_up, locked=not place.swaps_left)

    def event(played: Played) -> Event:
        secret = played.move == DRAW and not hole.rules.open_play and played.seat != me
        card = None if secret or played.card is None else hole.deck[played.card]
        return Event(played.seat, played.move, card)

    history = tuple(map(event, hole.log))
    public = hole.rules.open_play or hole.stage == "taken"
    pile_size = len(hole.deck) - hole.pile_top
    return View(
        rules=hole.rules,
        me=me,
        seat=hole.seat,
        stage=hole.stage,
        squares=tuple(
            tuple(in_square(seat, slot, place) for slot, place in enumerate(square))
            for seat, square in enumerate(hole.squares)
        ),
        held=None if hole.held is None else Seen(hole.held, history[-1].card, public),
        discards=tuple(Seen(key, hole.deck[key], True) for key in hole.discards),
        pile_top=Seen(hole.pile_top, None) if pile_size else None,
        pile_size=pile_size,
        turns_done=hole.turns_done,
        knocker=hole.knocker,
        history=history,
        moves=hole.legal_moves() if me == hole.seat else (),
    )
