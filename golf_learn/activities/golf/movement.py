"""A bot's whole turn, as the paths of the cards that it moved. It shows only what a view does."""

from typing import NamedTuple

from golf_learn.game.cards import Card
from golf_learn.game.hole import Hole
from golf_learn.game.moves import DISCARD, DRAW, TAKE
from golf_learn.game.view import Event, View


class Halt(NamedTuple):
    spot: str  # "pile", "discards", "hand", or a seat and slot as "spot-1-2"
    face_up: bool


class Flight(NamedTuple):
    key: int
    card: Card | None  # None if it is never seen
    halts: tuple[Halt, Halt, Halt]  # before the turn, with a card picked up, and at its end


def last_turn(view: View) -> tuple[Event, ...]:
    """None while a turn is under way."""
    if view.stage not in ("choose", "over") or not view.history:
        return ()
    *earlier, last = view.history
    turn = [last]
    while earlier and earlier[-1].seat == last.seat:
        turn.insert(0, earlier.pop())
    return tuple(turn)


def flights(hole: Hole, view: View) -> tuple[Flight, ...]:
    turn = last_turn(view)
    if not turn or turn[0].move not in (DRAW, TAKE):
        return ()
    keys = [played.card for played in hole.log[-len(turn) :] if played.card is not None]
    picked, placed, last = turn[0], turn[1], turn[-1]
    start = Halt("pile", False) if picked.move == DRAW else Halt("discards", True)
    held, dropped = Halt("hand", picked.card is not None), Halt("discards", True)
    spot = f"spot-{last.seat}-{last.move.slot}"
    lying = Halt(spot, False)
    if placed.move != DISCARD:
        return (
            Flight(keys[1], placed.card, (lying, lying, dropped)),
            Flight(keys[0], picked.card, (start, held, Halt(spot, view.rules.open_play))),
        )
    turned = Flight(keys[-1], last.card, (lying, lying, Halt(spot, True)))
    return (*[turned] * (last != placed), Flight(keys[0], placed.card, (start, held, dropped)))
