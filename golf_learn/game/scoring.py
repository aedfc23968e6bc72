"""The one scorer. It returns its working, from which questions, hints and keys are all made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal

from golf_learn.game.cards import SUITS, Card, cards_text, parse_cards
from golf_learn.game.rules import Rules, usual_value

GroupKind = Literal["single", "pair", "three", "four"]
_KINDS: dict[int, GroupKind] = {1: "single", 2: "pair", 3: "three", 4: "four"}


@dataclass(frozen=True)
class Group:
    """Cards that score together."""

    cards: tuple[Card, ...]
    value: int
    twin: bool = False  # the second count of the card before it, which counts twice

    @property
    def kind(self) -> GroupKind:
        return _KINDS[len(self.cards)]

    @property
    def in_tens(self) -> bool:
        """Whether each of its card's spots is a ten."""
        return self.kind == "single" and self.value == 10 * usual_value(self.cards[0]) > 0


@dataclass(frozen=True)
class HandScore:
    cards: tuple[Card, ...]
    rules: Rules
    groups: tuple[Group, ...]

    @property
    def total(self) -> int:
        return sum(group.value for group in self.groups)

    @property
    def twin(self) -> Group | None:
        return next((group for group in self.groups if group.twin), None)

    def __repr__(self) -> str:
        return f"<HandScore {cards_text(self.cards)} = {self.total} ({self.rules})>"


def card_value(card: Card, rules: Rules) -> int:
    """What a card scores when it matches no other."""
    if card.rank == "Q" and "queens-zero" in rules.options:
        return 0
    if card.rank == "2" and "twos-minus-two" in rules.options:
        return _allowed(-2, rules)
    return _allowed(rules.value(card), rules)


def score(cards: Sequence[Card], rules: Rules) -> HandScore:
    """Score any number of cards. Groups keep the order in which their ranks first appear."""
    by_rank: dict[str, list[Card]] = {}
    for card in cards:
        by_rank.setdefault(card.rank, []).append(card)
    groups = []
    for same in by_rank.values():
        if rules.matches and len(same) > 2:
            # Of three Jacks, the pair that cancels is the one that costs most.
            same.sort(key=lambda card: -card_value(card, rules))
        for size, value in rules.matches:
            while len(same) >= size:
                groups.append(Group(tuple(same[:size]), _allowed(value, rules)))
                del same[:size]
        groups += [Group((card,), card_value(card, rules)) for card in same]
    if rules.highest_twice:
        _add_twin(groups)
    return HandScore(tuple(cards), rules, tuple(groups))


def _add_twin(groups: list[Group]) -> None:
    singles = (group for group in groups if group.kind == "single")
    highest = max(singles, key=lambda group: group.value, default=None)
    if highest and highest.value:
        groups.insert(groups.index(highest) + 1, Group(highest.cards, highest.value, twin=True))


@lru_cache(maxsize=32)
def possible_totals(rules: Rules) -> frozenset[int]:
    """Every score that a hand can have."""
    alike: dict[tuple[str, int], list[Card]] = {}
    for card in rules.deck:
        alike.setdefault((card.rank, card_value(card, rules)), []).append(card)
    stock = {cards[0]: len(cards) for cards in alike.values()}
    hands = combinations_with_replacement(stock, 4)
    return frozenset(
        score(hand, rules).total for hand in hands if all(hand.count(c) <= stock[c] for c in hand)
    )


def parse_hand(text: str, rules: Rules) -> tuple[Card, ...]:
    """Read four cards that could be one hand under these rules."""
    cards = parse_cards(text)
    if len(cards) != 4:
        raise ValueError(f"A hand has 4 cards, not {len(cards)}.")
    for card, count in Counter(cards).items():
        if card.suit and count > 1:
            raise ValueError(f"{card} is in the hand twice, but a deck has only one.")
        if card.rank not in rules.ranks:
            raise ValueError(f"{card} is not in the {rules.name} deck: {' '.join(rules.ranks)}.")
        values = {card.rank + suit: rules.value(Card(card.rank, suit)) for suit in SUITS}
        if not card.suit and (rules.by_colour or len(set(values.values())) > 1):
            each = ", ".join(f"{name} scores {value}" for name, value in values.items())
            raise ValueError(f"{card} needs its suit under the {rules.name} rules: {each}.")
    return cards


def _allowed(value: int, rules: Rules) -> int:
    return max(value, 0) if "no-minus" in rules.options else value
