"""Decks for a gentle start: no hand can score below zero, and the high cards may be held back."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from random import Random
from statistics import fmean

from golf_learn.game.cards import RANKS, SUITS, Card
from golf_learn.game.rules import SLOTS, Rules, Yardstick
from golf_learn.game.scoring import card_value, score
from golf_learn.game.view import View

MOST_HELD_BACK = 8  # of the 13 ranks, which leaves the King and the Ace to 4
_SOON = 8  # cards down the pile
_FEWEST_RANKS = 5  # with fewer, most hands would be all matches


def reach(rules: Rules) -> int:
    """How many cards a hole for two can use: the squares, the discard, and a draw on every turn."""
    return 2 * len(SLOTS) + 1 + 2 * rules.turns


def has_minus(rules: Rules) -> bool:
    return len(_harmless(rules)) < len(rules.deck)


def can_avoid_minus(rules: Rules) -> bool:
    """Whether the deck has enough cards to play a hole for two with none that scores below zero."""
    return len(_harmless(rules)) >= min(reach(rules), len(rules.deck))


def runs_short(rules: Rules, held_back: int) -> bool:
    """Whether keeping out the small cards that make a minus would let higher ones into a hole."""
    small = _small_ranks(rules, held_back)
    return _harmless_among(rules, small) < min(len(small) * len(SUITS), reach(rules))


def small_top(rules: Rules, held_back: int, rng: Random) -> list[Card]:
    """All the cards within reach of a hole for two. It favours neither seat.

    The ranks that are held back come last, lowest first, and only when the others run out.
    """
    wait = _waits(rules, held_back)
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
    usual = rules.yardstick
    small = rules.small_yardstick or Yardstick(usual.beginner / 2, usual.expert / 2)
    # Hands shrink with the average card, a little slowly at first as threes of a kind go too.
    whole, dealt, smallest = (_average(rules, held) for held in (0, held_back, MOST_HELD_BACK))
    share = ((whole - dealt) / (whole - smallest)) ** 1.1 if dealt != whole else 0
    between = (one + share * (other - one) for one, other in zip(usual, small, strict=True))
    return replace(rules, yardstick=Yardstick(*between))


def for_a_bot(view: View, held_back: int) -> View:
    """With only the ranks that can turn up soon. A bot that feared tens could not play gently."""
    if not held_back:
        return view
    rules = measured_for(view.rules, held_back)
    soon = min(reach(rules), len(rules.deck) - view.pile_size + _SOON)
    choices = (_small_ranks(rules, fewer) for fewer in range(held_back, 0, -1))
    ranks = next((some for some in choices if _harmless_among(rules, some) >= soon), rules.ranks)
    in_sight = (*(seen for square in view.squares for seen in square), *view.discards, view.held)
    met = {seen.card.rank for seen in in_sight if seen and seen.card}
    ranks = tuple(rank for rank in rules.ranks if rank in ranks or rank in met)
    return replace(view, rules=replace(rules, ranks=ranks))


def _small_ranks(rules: Rules, held_back: int) -> tuple[str, ...]:
    waits = _waits(rules, held_back)
    return tuple(rank for rank in rules.ranks if not waits[rank])


@lru_cache(maxsize=64)
def _average(rules: Rules, held_back: int) -> float:
    ranks = _small_ranks(rules, held_back)
    return fmean(card_value(card, rules) for card in rules.deck if card.rank in ranks)


def _harmless_among(rules: Rules, ranks: tuple[str, ...]) -> int:
    return sum(card.rank in ranks for card in _harmless(rules))


def _waits(rules: Rules, held_back: int) -> dict[str, int]:
    """Each rank's place in the queue to be dealt. Those that are not held back share 0."""
    ranks = sorted(rules.ranks, key=lambda rank: max(rules.value(Card(rank, s)) for s in SUITS))
    dealt = max(len(ranks) - held_back * len(ranks) // len(RANKS), _FEWEST_RANKS)
    return {rank: max(place + 1 - dealt, 0) for place, rank in enumerate(ranks)}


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
