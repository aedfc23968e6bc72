"""What do these cards score?"""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Self

from golf_learn.game.cards import cards_text, parse_cards
from golf_learn.game.rules import parse_rules
from golf_learn.game.scoring import Group, HandScore, score
from golf_learn.tutor.mats.card_blocks import CardBlocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.frames import Frames, fits_frames
from golf_learn.tutor.mats.line import Leg, Line
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.naming import name, scoring, worth
from golf_learn.tutor.questions import grading
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.sum import Sum
from golf_learn.tutor.slips.hands import hand_slips
from golf_learn.tutor.slips.slip import Slip


@dataclass(frozen=True)
class Hand(Question):
    kind = layout = "hand"
    score: HandScore

    def __post_init__(self) -> None:
        if not 1 <= len(self.score.cards) <= 4:
            raise ValueError(f"A question shows 1 to 4 cards, not {len(self.score.cards)}.")

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"([^()]+) \(([^()]+)\)", text)
        return cls(score(parse_cards(found[1]), parse_rules(found[2]))) if found else None

    @property
    def text(self) -> str:
        return f"{self.written} ({self.score.rules})"

    @property
    def written(self) -> str:
        return cards_text(self.score.cards)

    @property
    def hand(self) -> HandScore:
        return self.score

    @property
    def answer(self) -> int:
        return self.score.total

    @property
    def addends(self) -> tuple[int, ...]:
        """Biggest first. What scores nothing has slid away."""
        return tuple(sorted((g.value for g in self.score.groups if g.value), reverse=True))

    @property
    def identity(self) -> Hashable:
        """The same ranks in another order are the same hand, unless their suits tell."""
        return tuple(sorted(card.rank for card in self.score.cards)), self.addends

    @property
    def skill(self) -> str:
        terms = self.addends
        return "card-values" if len(terms) < 2 else grading.skill_for(terms, signed=terms[-1] < 0)

    @property
    def harder_by(self) -> float:
        if len(self.addends) < 2:
            return 0.35 * (len(self.score.cards) - 3) + 3.0 * (self.answer < 0)
        return grading.harder_by(self.addends, self.skill)

    def opening(self) -> Message:
        return message("ask.card" if len(self.score.cards) == 1 else "ask.hand")

    def answered(self, answer: int) -> Message:
        working = hand_sum(self.score) if answer == self.answer else ""
        return message("sheets.hand_scores", cards=ranks(self.score), score=working or answer)

    def slips(self) -> Iterator[Slip]:
        return hand_slips(self.score)

    def where_to_begin(self, method: Method) -> Message:
        counting = scoring(self.score)
        if match := next((group for group in self.score.groups if group.kind != "single"), None):
            return message("hint.nudge.match", group=name(match))
        if len(self.score.cards) == 1:
            return message("hint.nudge.card")
        if len(counting) < 2 or counting[0].value < 0:
            return super().where_to_begin(method)
        if self.score.twin:
            return message("hint.nudge.twice")
        if self._has_tens:
            return message("hint.nudge.colours")
        rank = counting[0].cards[0].rank
        first = counting[0].value if rank.isdigit() else message(f"cards.rank.{rank}")
        return message("hint.nudge.start_with", start=first)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        terms = [group.value for group in self.score.groups if group.value]
        # The ball starts on the first card, unless that is a minus, which is a hop back from zero.
        legs = list(map(_leg, scoring(self.score)))
        line = Line(legs.pop(0).by if legs and legs[0].by > 0 else 0, tuple(legs))
        if min(terms, default=0) < 0:
            return tuple(filter(None, (line, SignCounters.of(terms))))
        if self._has_tens:
            return (CardBlocks.of(self.score), line)
        others = (Frames.of(terms), line) if fits_frames(terms) else ()
        return (Cards.of(self.score), *others)

    @property
    def _has_tens(self) -> bool:
        return any(group.in_tens for group in self.score.groups)

    def praise(self) -> Message:
        if self.score.twin:
            return message("kinds.hand.praise.twice")
        if self._has_tens:
            return message("kinds.hand.praise.tens")
        if pairs := sum(group.kind == "pair" for group in self.score.groups):
            return message("kinds.hand.praise.pair" if pairs == 1 else "kinds.hand.praise.pairs")
        if any(term < 0 for term in self.addends):
            return message("kinds.hand.praise.minus_cards")
        return message(f"kinds.hand.praise.{'cards' if len(self.addends) > 1 else 'worth'}")


def _leg(group: Group) -> Leg:
    if group.value > 0:
        return Leg(group.value)
    return Leg(group.value, worth(group), message("hint.why.so_back", about=worth(group)))


def hand_sum(hand: HandScore) -> str:
    """Empty if there is nothing to add. A pair is one 0, so nothing ever reads as 6 + 6 = 0."""
    first, *rest = (group.value for group in hand.groups)
    added = Sum(first, tuple(("+", value) for value in rest))
    return added.equation.filled(hand.total) if rest else ""


def ranks(hand: HandScore) -> str:
    return " ".join(card.rank for card in hand.cards)
