"""What a player can work out from their view."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from golf_learn.game.cards import Card
from golf_learn.game.rules import Rules
from golf_learn.game.scoring import card_value
from golf_learn.game.view import View

KnownHand = tuple[Card | None, ...]  # by slot; None where the player does not know the card


class Knowledge(NamedTuple):
    """What the player whose turn it is knows."""

    view: View
    hand: KnownHand
    unseen: Counter[Card]  # in the pile, or face down and unknown

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def offered(self) -> Card:
        """The card being held or, at the start of a turn, the top discard."""
        card = (self.view.held or self.view.discards[-1]).card
        assert card is not None
        return card

    @property
    def free_slots(self) -> list[int]:
        square = self.view.squares[self.view.seat]
        return [slot for slot, seen in enumerate(square) if not seen.locked]

    def value(self, card: Card) -> int:
        return card_value(card, self.rules)

    def matching(self, card: Card, *, leaving_out: int | None = None) -> int:
        """How many known cards in the hand would score together with this one."""
        if not self.rules.matches:
            return 0
        others = (other for slot, other in enumerate(self.hand) if slot != leaving_out)
        return sum(other is not None and other.rank == card.rank for other in others)


def know(view: View) -> Knowledge:
    if not view.moves:
        raise ValueError("It is not this player's turn.")
    hand = _remembered_hand(view)
    seen = {seen.card for cards in (*view.squares, view.discards) for seen in cards}
    seen.update(event.card for event in view.history)
    seen.update(hand)
    unseen = Counter(kind for card, kind in kinds(view.rules).items() if card not in seen)
    return Knowledge(view, hand, unseen)


def swapped(hand: Sequence[Card | None], slot: int, card: Card) -> KnownHand:
    return (*hand[:slot], card, *hand[slot + 1 :])


@lru_cache(maxsize=32)
def average_card(rules: Rules) -> float:
    return fmean(card_value(card, rules) for card in rules.deck)


@lru_cache(maxsize=32)
def kinds(rules: Rules) -> dict[Card, Card]:
    """One card stands for all that score the same way, so each kind is weighed only once."""
    first: dict[tuple[str, int], Card] = {}
    return {
        card: first.setdefault((card.rank, card_value(card, rules)), card) for card in rules.deck
    }


def _remembered_hand(view: View) -> KnownHand:
    """The cards on show, and those the player saw before laying them face down."""
    hand = [seen.card for seen in view.squares[view.seat]]
    for before, event in zip(view.history, view.history[1:], strict=False):
        if event.seat == view.seat and event.move.kind == "keep" and event.move.slot is not None:
            hand[event.move.slot] = before.card
    return tuple(hand)
