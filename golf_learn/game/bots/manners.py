"""Bots teach "collect low cards, and matches", so they make no move that says otherwise.

What is left to lose by is a chance taken on a hidden card: which one to replace or turn up, and
whether to draw instead of having a middling card.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from golf_learn.game.bots.knowledge import Knowledge, average_card, swapped
from golf_learn.game.cards import Card
from golf_learn.game.moves import DISCARD, DRAW, KEEP, TAKE, TURN, Move
from golf_learn.game.rules import RULE_SETS, Rules
from golf_learn.game.scoring import card_value, score


class _Bands(NamedTuple):
    """What a child would call a card, by its points."""

    very_low: float  # or less: too good to leave on the discards
    low: float  # or less: too good to throw away
    middling: float  # or less. Any more is high


def mannerly_moves(known: Knowledge, *, sharp: bool = False) -> list[Move]:
    """Never empty, and without a knock.

    A `sharp` player may also keep a high card in place of a higher one, and turn up any card.
    """
    stage = known.view.stage
    if stage == "turn-up":
        # A good card left for last could force the bot to turn down another.
        good = [slot for slot in known.free_slots if _holds_a_good_card(known, slot)]
        return [TURN[slot] for slot in (good if good and not sharp else known.free_slots)]
    places = _places_for_offer(known, sharp)
    if stage == "taken":
        # A bot never takes a card that it has no place for, but may be asked to finish such a turn.
        return [KEEP[slot] for slot in places or known.free_slots]
    new = known.offered
    if stage == "drawn":
        keeps = [KEEP[slot] for slot in places]
        return keeps if any(_is_good(known, new, slot) for slot in places) else [*keeps, DISCARD]
    if not places:
        return [DRAW]
    very_low = known.value(new) <= _bands(known.rules).very_low
    return [TAKE] if very_low or _matches(known, new, places[0]) else [DRAW, TAKE]


def is_low(card: Card, rules: Rules) -> bool:
    """A bot discards such a card only when no swap would lower its hand."""
    return card_value(card, rules) <= _bands(rules).low


def is_high(card: Card, rules: Rules) -> bool:
    """A bot keeps such a card only for a match, or if it is sharp, in place of a higher one."""
    return card_value(card, rules) > _bands(rules).middling


def _places_for_offer(known: Knowledge, sharp: bool) -> list[int]:
    """Where the card on offer may go: into a match if it can, and sparing good cards if it can."""
    new = known.offered
    places = [slot for slot in known.free_slots if _may_replace(known, slot, sharp)]
    places = [slot for slot in places if _matches(known, new, slot)] or places
    sparing = [slot for slot in places if not _holds_a_good_card(known, slot)]
    return sparing or [slot for slot in places if _is_good(known, new, slot)]


def _may_replace(known: Knowledge, slot: int, sharp: bool) -> bool:
    new = known.offered
    stray = is_high(new, known.rules) and not _matches(known, new, slot)
    if known.hand[slot] is None:
        return not stray
    before, after = (
        score([card for card in hand if card], known.rules).total
        for hand in (known.hand, swapped(known.hand, slot, new))
    )
    return after < before and (sharp or not stray)


def _holds_a_good_card(known: Knowledge, slot: int) -> bool:
    card = known.hand[slot]
    return card is not None and _is_good(known, card, slot)


def _is_good(known: Knowledge, card: Card, slot: int) -> bool:
    return is_low(card, known.rules) or _matches(known, card, slot)


def _matches(known: Knowledge, card: Card, slot: int) -> bool:
    """Whether it would be in a match there. Where only pairs cancel, a third card is not."""
    alike = known.matching(card, leaving_out=slot) + 1
    return any(alike % size == 0 for size, _ in known.rules.matches)


@lru_cache(maxsize=32)
def _bands(rules: Rules) -> _Bands:
    """In Family Golf, 2 or less is low and 7 or more is high."""
    # A gentle start holds cards back, but what is taught is the course's whole deck.
    average = average_card(replace(rules, ranks=RULE_SETS.get(rules.name, rules).ranks))
    # A 2 is low on every course. A red 9 is low in Tens Golf, but the pile is often better.
    return _Bands(very_low=min(average / 2, 5), low=max(average / 2, 2), middling=1.2 * average)
