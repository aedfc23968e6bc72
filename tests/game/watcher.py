"""Watches a bot as a child would, for moves against "collect low cards, and matches".

It shares nothing with the bots but the scorer, and works from the deck and the moves.
"""

from collections.abc import Iterator
from typing import NamedTuple

from golf_learn.game.cards import Card
from golf_learn.game.hole import Hole
from golf_learn.game.rules import NEAR, SLOTS, Rules
from golf_learn.game.scoring import card_value, score

NO_ROOM = "let a good card go, having nothing worse"
HIGH_FOR_HIGHER = "kept a high card in place of a higher one"


class Limits(NamedTuple):
    """In points."""

    very_low: int = 2
    low: int = 2
    high: int = 7


LIMITS = {"little": Limits(1, 2, 4), "tens": Limits(5, 10, 30)}


def contradictions(hole: Hole, seat: int, level: str) -> list[str]:
    excused = {NO_ROOM, HIGH_FOR_HIGHER} if level == "champion" else {NO_ROOM}
    return [remark for remark in remarks(hole, seat) if remark not in excused]


def remarks(hole: Hole, seat: int) -> Iterator[str]:
    hand = _Hand(hole.rules, {slot: hole.deck[4 * seat + slot] for slot in NEAR})
    squares = [list(hole.deck[4 * other : 4 * other + 4]) for other in range(len(hole.squares))]
    top = held = hole.deck[4 * len(squares)]
    for mover, move, key in hole.log:
        if mover == seat:
            yield from hand.judge(move, top if move.kind in ("draw", "take") else held)
        if move.kind in ("draw", "take"):
            held = hole.deck[key]
        elif move.kind == "discard":
            top = held
        elif move.kind == "keep":
            top, squares[mover][move.slot] = squares[mover][move.slot], held
        if mover == seat and move.slot is not None:
            hand.known[move.slot] = squares[seat][move.slot]
            hand.swaps[move.slot] -= 1


class _Hand:
    def __init__(self, rules: Rules, known: dict[int, Card]) -> None:
        self.rules, self.known, self.swaps = rules, known, list(rules.swaps)
        self.limits = LIMITS.get(rules.name, Limits())

    def judge(self, move, card: Card) -> Iterator[str]:
        points = card_value(card, self.rules)
        free = [slot for slot in SLOTS if self.swaps[slot]]
        room = [slot for slot in free if slot not in self.known or self.saving(card, slot) > 0]
        match = any(self.matches(card, slot) for slot in room)
        if move.kind == "draw" and room and (match or points <= self.limits.very_low):
            yield "passed over a very low or matching discard"
        if move.kind == "discard":
            if room and (match or points <= self.limits.low):
                yield "threw away a low or matching card"
            elif points <= self.limits.low or any(self.matches(card, slot) for slot in free):
                yield NO_ROOM
        if move.kind == "keep":
            unseen = move.slot not in self.known
            if move.slot not in room:
                yield "swapped a card for one that is no better"
            if not self.matches(card, move.slot):
                if match:
                    yield "missed the place that makes a match"
                if points >= self.limits.high:
                    yield "kept a high card that matches nothing" if unseen else HIGH_FOR_HIGHER
            if self.is_good(move.slot) and any(
                not self.is_good(slot) and self.matches(card, slot) == match for slot in room
            ):
                yield "swapped out a good card when another would do"

    def is_good(self, slot: int) -> bool:
        card = self.known.get(slot)
        return card is not None and (
            card_value(card, self.rules) <= self.limits.low or self.matches(card, slot)
        )

    def matches(self, card: Card, slot: int) -> bool:
        same = [one for one in (self.known | {slot: card}).values() if one.rank == card.rank]
        return all(group.kind != "single" for group in score(same, self.rules).groups)

    def saving(self, card: Card, slot: int) -> int:
        before, after = (list(hand.values()) for hand in (self.known, self.known | {slot: card}))
        return score(before, self.rules).total - score(after, self.rules).total
