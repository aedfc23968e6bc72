"""Moves that would give away that a bot is not trying. A child should never feel let win."""

from golf_learn.game.bots.knowledge import Knowledge, average_card
from golf_learn.game.moves import DISCARD, TAKE, Move


def unthinkable(known: Knowledge, move: Move) -> bool:
    """Breaking a match or giving up a King for nothing, or a take that would force either."""
    if move == TAKE:
        return all(_spoils(known, slot) for slot in known.free_slots)
    return move.kind == "keep" and move.slot is not None and _spoils(known, move.slot)


def glaring(known: Knowledge, move: Move) -> bool:
    """A slip that even a beginner would not make: swapping far upwards, throwing a King away or
    picking up a ten that matches nothing."""
    if move == TAKE:
        return (known.value(known.offered) >= 10 and not known.matching(known.offered)) or all(
            _spoils(known, slot) or _much_worse(known, slot) for slot in known.free_slots
        )
    if move == DISCARD:
        return known.value(known.offered) <= 0
    return move.kind == "keep" and move.slot is not None and _much_worse(known, move.slot)


def careless(known: Knowledge, move: Move) -> bool:
    """A beginner's slip: picking up a high card, or missing a match that everyone can see."""
    if move == TAKE:
        high = known.value(known.offered) > average_card(known.rules)
        return high and not known.matching(known.offered)
    square = known.view.squares[known.view.seat]
    on_show = {seen.card.rank for seen in square if seen.face_up and seen.card}
    return move == DISCARD and known.offered.rank in on_show


def _spoils(known: Knowledge, slot: int) -> bool:
    old, new = known.hand[slot], known.offered
    if old is None:
        return False
    if known.matching(old, leaving_out=slot):
        return True
    return known.value(old) <= 0 < known.value(new) and not known.matching(new, leaving_out=slot)


def _much_worse(known: Knowledge, slot: int) -> bool:
    old, new = known.hand[slot], known.offered
    if old is None or known.matching(new, leaving_out=slot):
        return False
    return old.rank == new.rank or known.value(new) - known.value(old) > average_card(known.rules)
