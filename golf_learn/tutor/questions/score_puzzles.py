"""Puzzles on a scorecard: what must you score to catch up, and mend Birdie's totals."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self

from golf_learn.tutor.equations import Equation, gap_between, number
from golf_learn.tutor.mats.line import Leg
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.scorecard import Checking, FallingGap
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.missing import Missing
from golf_learn.tutor.questions.sum import Sum, change

_NUMBER = r"(-?\d{1,4})"
_LAST_HOLE = 18
_USUAL_HAND = 20


@dataclass(frozen=True)
class CatchUp(Question):
    """The child was behind, and Birdie has played the last hole. Only one score ties."""

    kind = layout = "catch-up"
    is_puzzle = True
    yours: int
    mine: int  # Birdie's, before that hole
    scored: int  # by Birdie in it
    totalled: bool  # or else Birdie's total is for the child to find first

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(rf"{_NUMBER} against {_NUMBER} and {_NUMBER}(, totalled)?", text)
        return cls(int(found[1]), int(found[2]), int(found[3]), bool(found[4])) if found else None

    @property
    def text(self) -> str:
        return f"{self.yours} against {self.mine} and {self.scored}{', totalled' * self.totalled}"

    @property
    def written(self) -> str:
        birdies = change(self.mine, self.scored, signed=False).written
        return f"{number(self.yours)} + ? = {number(self.finish) if self.totalled else birdies}"

    @property
    def finish(self) -> int:
        return self.mine + self.scored

    @property
    def answer(self) -> int:
        return self.finish - self.yours

    @property
    def equation(self) -> Equation:
        return gap_between(self.yours, self.finish)

    @property
    def working(self) -> Question:
        if self.answer < 0:
            return change(self.yours, self.answer, signed=True)
        return Missing(self.yours, self.finish)

    @property
    def skill(self) -> str:
        return self.working.skill

    @property
    def harder_by(self) -> float:
        return 0.0 if self.totalled else 0.8

    @property
    def part_answers(self) -> tuple[int, ...]:
        return () if self.totalled else (self.finish,)

    def opening(self) -> Message:
        if self.totalled:
            return message("puzzles.catch-up.ask", yours=self.yours, finish=self.finish)
        return message(
            "puzzles.catch-up.ask-both", yours=self.yours, mine=self.mine, scored=self.scored
        )

    def nudge(self, answer: int) -> Message:
        if answer == self.finish:
            return message("puzzles.catch-up.my-total", finish=self.finish, yours=self.yours)
        if answer == -self.answer:
            return message("puzzles.catch-up.which-way", yours=self.yours, finish=self.finish)
        if not self.totalled and answer in (self.scored, self.yours - self.mine):
            return self._my_total_first()
        way = "behind" if answer > self.answer else "ahead"
        return message(f"puzzles.catch-up.{way}", tried=answer, ends=self.yours + answer)

    def where_to_begin(self, method: Method) -> Message:
        if not self.totalled:
            return self._my_total_first()
        code = "puzzles.catch-up.which-way" if self.answer < 0 else "puzzles.catch-up.count-up"
        return message(code, yours=self.yours, finish=self.finish)

    def _my_total_first(self) -> Message:
        return message("puzzles.catch-up.total-first", mine=self.mine, scored=self.scored)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        if self.answer < 0:
            return (FallingGap(self.yours, (Leg(self.answer),)),)
        return self.working.mats(method)

    def praise_for(self, answer: int) -> Message:
        return message("puzzles.catch-up.tied", score=answer, finish=self.finish)


class CardColumn(NamedTuple):
    hole: int
    points: int | None  # None under a total that is carried forward
    written: int
    true: int


@dataclass(frozen=True)
class MendCard(Question):
    """Birdie slipped at one hole and added on from there, so any later total is wrong too.

    To put any one of them right is to have found the slip.
    """

    kind = layout = "mend"
    is_puzzle = True
    card: Checking

    def __post_init__(self) -> None:
        if sum(not self.card.adds_up(place) for place in range(len(self.card.points))) != 1:
            raise ValueError("Exactly one hole must be added wrongly.")

    @classmethod
    def read(cls, text: str) -> Self | None:
        if not re.fullmatch(rf"{_NUMBER}(, {_NUMBER} to {_NUMBER}){{1,3}}", text):
            return None
        numbers = tuple(map(int, re.findall(_NUMBER, text)))
        return cls(Checking(numbers[::2], numbers[1::2]))

    @property
    def text(self) -> str:
        first, *later = self.columns
        return ", ".join([str(first.written), *(f"{c.points} to {c.written}" for c in later)])

    @property
    def written(self) -> str:
        first, *later = self.columns
        holes = (f"{column.points:+} → {column.written}" for column in later)
        return ", ".join([str(first.written), *holes]).replace("-", "−")

    @property
    def columns(self) -> list[CardColumn]:
        totals, points = self.card.totals, self.card.points
        # A big total is carried forward from late in a long game.
        first = min(1 + max(totals[0], 0) // _USUAL_HAND, _LAST_HOLE - len(points))
        scores = (totals[0] if first == 1 else None, *points)
        rows = zip(scores, totals, accumulate(points, initial=totals[0]), strict=True)
        return [CardColumn(hole, *row) for hole, row in enumerate(rows, first)]

    @property
    def answer(self) -> int:
        return self.card.value

    def accepts(self, answer: int) -> bool:
        return any(column.true == answer != column.written for column in self.columns)

    @property
    def working(self) -> Sum:
        slip = self.card.slip
        return change(self.card.totals[slip], self.card.points[slip], signed=False)

    @property
    def equation(self) -> Equation:
        return self.working.equation

    @property
    def skill(self) -> str:
        return self.working.skill

    @property
    def harder_by(self) -> float:
        return 0.4 * len(self.card.points) - 0.2

    def opening(self) -> Message:
        if self.card.points[1:]:
            return message("puzzles.mend.ask")
        first, written = self.card.totals
        return message("puzzles.mend.ask-one", a=first, b=self.card.points[0], written=written)

    def nudge(self, answer: int) -> Message | None:
        for column in self.columns:
            if column.written == answer:
                code = "already-right" if column.true == answer else "what-i-wrote"
                return message(f"puzzles.mend.{code}", written=answer)
        if answer in (slip.answer for slip in self.working.slips() if not slip.far_fetched):
            return message("puzzles.mend.close", hole=self._hole)
        return None

    def where_to_begin(self, method: Method) -> Message:
        if self.card.points[1:]:
            return super().where_to_begin(method)
        return self.working.where_to_begin(method)

    @property
    def _hole(self) -> int:
        return self.columns[self.card.slip + 1].hole

    def mats(self, method: Method) -> tuple[Mat, ...]:
        worked = self.working.mats("line" if self.working.addends[1] < 0 else method)
        return (self.card, *worked) if self.card.points[1:] else worked

    def follows(self) -> Message | None:
        said = message("puzzles.mend.follows", hole=self._hole, sum=self.working.written)
        return said if self.card.points[1:] else None

    def praise_for(self, answer: int) -> Message:
        written = next(c.written for c in self.columns if c.true == answer != c.written)
        return message("puzzles.mend.mended", true=answer, written=written)
