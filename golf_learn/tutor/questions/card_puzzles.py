"""Puzzles that are answered with cards: make a hand worth 17, and find a card that wins.

The answer is what the child's hand scores, so every hand that does the job is right.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from golf_learn.game.cards import SUITS, Card, cards_text, parse_cards
from golf_learn.game.rules import SLOTS, parse_rules
from golf_learn.game.scoring import HandScore, card_value
from golf_learn.tutor.equations import number
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.picking import Picking, Winning, has_minus
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.hand import Hand

MOST_OFFERED = 6  # cards that a finger can tell apart, across a small phone
_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))


@dataclass(frozen=True)
class CardPuzzle(Question):
    layout = "pick-cards"
    is_made = is_puzzle = True
    table: Picking

    def __post_init__(self) -> None:
        cards = (*self.table.held, *self.table.offered)
        if len(set(cards)) < len(cards) or not all(card.suit for card in cards):
            raise ValueError("Each card needs its suit, and a deck has only one of it.")
        if len(self.table.offered) > MOST_OFFERED or not self.table.solutions:
            raise ValueError(f"Offer up to {MOST_OFFERED} cards, with which it can be done.")

    @property
    def answer(self) -> int:
        return self.table.value

    def accepts(self, answer: int) -> bool:
        return self.table.meets(answer) and any(hand.total == answer for hand in self.hands)

    @property
    def hands(self) -> tuple[HandScore, ...]:
        return tuple(self.table.hands.values())

    @property
    def working(self) -> Hand:
        return Hand(self.table.hands[self.table.solutions[0]])

    @property
    def skill(self) -> str:
        return self.working.skill

    @property
    def can_be_guessed(self) -> bool:
        return True

    def mats(self, method: Method) -> tuple[Mat, ...]:
        return (self.table,)


@dataclass(frozen=True)
class MakeHand(CardPuzzle):
    kind = "make-hand"

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"([234]) of ([^()]+) make (-?\d{1,4}) \(([^()]+)\)", text)
        if not found:
            return None
        count, offered, goal, rules = found.groups()
        return cls(Picking(parse_rules(rules), parse_cards(offered), int(count), int(goal)))

    @property
    def text(self) -> str:
        table = self.table
        return f"{table.count} of {cards_text(table.offered)} make {table.goal} ({table.rules})"

    @property
    def written(self) -> str:
        return f"{_with_signs(self.table.offered)} → {number(self.answer)}"

    @property
    def harder_by(self) -> float:
        return 0.6 * self.table.count - 1.0

    def opening(self) -> Message:
        code = "ask" if self.table.count == len(SLOTS) else "ask-some"
        return message(f"puzzles.make-hand.{code}", count=self.table.count, goal=self.answer)

    def nudge(self, answer: int) -> Message:
        way = "over" if answer > self.answer else "under"
        gap = abs(answer - self.answer)
        return message(f"puzzles.make-hand.{way}", made=answer, gap=gap, goal=self.answer)

    def where_to_begin(self, method: Method) -> Message:
        if any(group.kind != "single" for group in self.working.hand.groups):
            return message("puzzles.pick.think-of-matches")
        return super().where_to_begin(method)

    def praise_for(self, answer: int) -> Message:
        ways = len(self.table.solutions)
        code = "one-of-many" if ways > 1 else "only-way"
        return message(f"puzzles.make-hand.{code}", goal=answer, ways=ways)


@dataclass(frozen=True)
class WinningCard(CardPuzzle):
    kind = "winning-card"

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"(\S+ \S+ \S+) and ([^()]+) beat (-?\d{1,4}) \(([^()]+)\)", text)
        if not found:
            return None
        held, offered, goal, rules = found.groups()
        return cls(
            Winning(parse_rules(rules), parse_cards(offered), 1, int(goal), parse_cards(held))
        )

    @property
    def text(self) -> str:
        held, offered = map(cards_text, (self.table.held, self.table.offered))
        return f"{held} and {offered} beat {self.table.goal} ({self.table.rules})"

    @property
    def written(self) -> str:
        held, offered = _with_signs(self.table.held), _with_signs(self.table.offered, "/")
        return f"{held} + {offered} < {number(self.table.goal)}"

    @property
    def working(self) -> Hand:
        """The cards that lose must be tried too, and they make the bigger sums."""
        winning = self.table.hands[self.table.solutions[0]]
        return Hand(winning if has_minus(winning) else max(self.hands, key=lambda h: h.total))

    @property
    def lowest_wins(self) -> bool:
        """Whether it is enough to know that low cards are good."""
        values = [card_value(card, self.table.rules) for card in self.table.offered]
        return any(values[place] == min(values) for (place,) in self.table.solutions)

    @property
    def harder_by(self) -> float:
        return -0.5 if self.lowest_wins else 0.8

    def opening(self) -> Message:
        return message("puzzles.winning-card.ask", goal=self.table.goal)

    def nudge(self, answer: int) -> Message:
        code = "ties" if answer == self.table.goal else "loses"
        return message(f"puzzles.winning-card.{code}", made=answer, goal=self.table.goal)

    def where_to_begin(self, method: Method) -> Message:
        if self.lowest_wins:
            return super().where_to_begin(method)
        return message("puzzles.pick.think-of-matches")

    def praise_for(self, answer: int) -> Message:
        return message("puzzles.winning-card.wins", made=answer, goal=self.table.goal)


def _with_signs(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(card.rank + _SIGNS[card.suit] for card in cards)
