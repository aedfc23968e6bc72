"""Decks for a gentle start: no hand can score below zero, and the high cards may be held back."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from random import Random

from golf_learn.game.cards import RANKS, SUITS, Card
from golf_learn.game.rules import SLOTS, Rules, Yardstick
from golf_learn.game.scoring import card_value, score

MOST_HELD_BACK = 7  # of the 13 ranks, which leaves the King and the Ace to 5
_FEWEST_RANKS = 5  # with fewer, most hands would be all matches


def reach(rules: Rules) -> int:
    """How many cards a hole for two can use: the squares, the discard, and a draw on every turn."""
    return 2 * len(SLOTS) + 1 + 2 * rules.turns


def has_minus(rules: Rules) -> bool:
    return len(_harmless(rules)) < len(rules.deck)


def can_avoid_minus(rules: Rules) -> bool:
    """Whether the deck has enough cards to play a hole for two with none that scores below zero."""
    return len(_harmless(rules)) >= min(reach(rules), len(rules.deck))


def small_top(rules: Rules, held_back: int, rng: Random) -> list[Card]:
    """All the cards within reach of a hole for two. It favours neither seat.

    The ranks that are held back come last, lowest first, and only when the others run out.
    """
    ranks = sorted(rules.ranks, key=lambda rank: max(rules.value(Card(rank, s)) for s in SUITS))
    dealt = max(len(ranks) - held_back * len(ranks) // len(RANKS), _FEWEST_RANKS)
    wait = {rank: max(place + 1 - dealt, 0) for place, rank in enumerate(ranks)}
    room, deck = Counter(card.rank for card in _harmless(rules)), rules.deck
    top = []
    for card in sorted(rng.sample(deck, len(deck)), key=lambda card: wait[card.rank]):
        if room[card.rank] and card_value(card, rules) >= 0:
            room[card.rank] -= 1
            top.append(card)
    # Passing over cards leaves more matches near the top, where the first seat would get them.
    top = top[: reach(rules)]
    return sorted(rng.sample(top, len(top)), key=lambda card: wait[card.rank])


def measured_for(rules: Rules, held_back: int) -> Rules:
    """With a yardstick to suit the cards, or the gentle bot would take small hands for skill."""
    if not held_back:
        return rules
    usual, share = rules.yardstick, held_back / MOST_HELD_BACK
    small = rules.small_yardstick or Yardstick(usual.beginner / 2, usual.expert / 2)
    # Fitted by simulation. With no tens, luck evens out, and a beginner needs less of a cushion.
    beginner = usual.beginner + share**2 * (small.beginner - usual.beginner)
    expert = usual.expert + share * (small.expert - usual.expert)
    return replace(rules, yardstick=Yardstick(beginner, expert))


@lru_cache(maxsize=32)
def _harmless(rules: Rules) -> tuple[Card, ...]:
    """As many cards as can be in play with no card or match among them that scores below zero."""
    kept: list[Card] = []
    for rank in rules.ranks:
        same = [card for card in rules.deck if card.rank == rank and card_value(card, rules) >= 0]
        for count, card in enumerate(same, start=1):
            if any(group.value < 0 for group in score(same[:count], rules).groups):
                break
            kept.append(card)
    return tuple(kept)
