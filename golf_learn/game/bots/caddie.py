"""The caddie: the champion's move for the child's view, with a reason that is true."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from golf_learn.game.bots.knowledge import Knowledge, average_card, know
from golf_learn.game.bots.lookahead import best_move
from golf_learn.game.bots.manners import is_low
from golf_learn.game.cards import Card
from golf_learn.game.moves import DISCARD, DRAW, KNOCK, TAKE, Move
from golf_learn.game.scoring import score
from golf_learn.game.view import View

_Reason = tuple[str, dict[str, int | str]]


class Advice(NamedTuple):
    move: Move
    reason: str  # a key in words/en/caddie.toml
    values: dict[str, int | str]


@lru_cache(maxsize=256)  # a scene is built once to be shown, and again to judge the tap on it
def advise(view: View) -> Advice:
    known = know(view)
    move = best_move(known)
    return Advice(move, *_why(known, move))


def _why(known: Knowledge, move: Move) -> _Reason:
    if move == KNOCK:
        return "knock", {}
    if move in (DRAW, DISCARD):
        return _why_not(known, move)
    slot = _place_for_top_discard(known) if move == TAKE else move.slot
    assert slot is not None
    if move.kind == "turn":
        return _why_turn(known, slot)
    reason, values = _why_swap(known, slot)
    return f"{move.kind}_{reason}", values


def _why_not(known: Knowledge, move: Move) -> _Reason:
    card = known.offered
    points = known.value(card)
    if move == DISCARD and is_low(card, known.rules):
        return "discard_low", {}
    if known.matching(card):
        return move.kind, {}
    if _counts_tens(known, card) and not is_low(card, known.rules):
        return f"{move.kind}_black", {"new": points}
    if points > average_card(known.rules):
        return f"{move.kind}_{'twice' if _may_count_twice(known, card) else 'high'}", {
            "new": points
        }
    return move.kind, {}


def _place_for_top_discard(known: Knowledge) -> int | None:
    taken = replace(known.view, stage="taken", held=known.view.discards[-1], moves=())
    return best_move(known._replace(view=taken)).slot


def _why_swap(known: Knowledge, slot: int) -> _Reason:
    new, old = known.offered, known.hand[slot]
    points = known.value(new)
    others = [card for other, card in enumerate(known.hand) if card and other != slot]
    if known.matching(new, leaving_out=slot):
        same = [card for card in (*others, new) if card.rank == new.rank]
        match, *left_over = score(same, known.rules).groups
        if not left_over:
            return match.kind, {"points": match.value}
    elif old is None:
        higher = sum(n for card, n in known.unseen.items() if known.value(card) > points)
        if 2 * higher > known.unseen.total():
            return "red" if _counts_ones(known, new) else "hidden", {"new": points}
    elif points < known.value(old) and not known.matching(old, leaving_out=slot):
        if _counts_ones(known, new) and _counts_tens(known, old):
            return "red_for_black", {"new": points, "old": known.value(old)}
        if _may_count_twice(known, old):
            return "twice", {"new": points, "old": known.value(old)}
        reason = "lower" if _shows_its_points(known, new, old) else "lower_points"
        gap = known.value(old) - points
        return reason, {"new": points, "old": known.value(old), "gap": gap}
    return "chance", {}


def _why_turn(known: Knowledge, slot: int) -> _Reason:
    card = known.hand[slot]
    if len(known.free_slots) == 1:
        return "turn_last", {}
    if card is None:
        return "turn_hidden", {}
    if known.matching(card, leaving_out=slot):
        return "turn_match", {}
    if known.value(card) >= average_card(known.rules) or _counts_tens(known, card):
        return "turn", {}
    if _may_count_twice(known, card):
        return "turn_low_twice", {}
    return "turn_low", {"points": known.value(card)}


def _may_count_twice(known: Knowledge, card: Card) -> bool:
    """Whether no higher card is known to be there to count twice in its place."""
    if not (known.rules.highest_twice and known.value(card)):
        return False
    twin = score([other for other in known.hand if other], known.rules).twin
    return twin is None or twin.value <= known.value(card)


def _counts_tens(known: Knowledge, card: Card) -> bool:
    return known.rules.by_colour and card.black and known.value(card) > 0


def _counts_ones(known: Knowledge, card: Card) -> bool:
    return known.rules.by_colour and not card.black and known.value(card) > 0


def _shows_its_points(known: Knowledge, *cards: Card) -> bool:
    return all(card.rank == str(known.value(card)) for card in cards)
