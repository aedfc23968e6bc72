"""True or false: 4 + 1 = 5 + 2, or 38 < 41."""

import re
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.rows import Rows
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.compare import Compare
from golf_learn.tutor.questions.sides import hardest, side, strip_of
from golf_learn.tutor.questions.sum import Sum

TRUE, FALSE = 1, 0


@dataclass(frozen=True)
class TrueOrFalse(Question):
    kind = layout = "true-or-false"
    shows_why = True
    left: Sum
    sign: str
    right: Sum

    @classmethod
    def read(cls, text: str) -> Self:
        parts = re.split("([=<>])", text)
        if len(parts) != 3:
            raise ValueError("Write it with one =, < or >, like this: 4 + 1 = 5 + 2.")
        return cls(side(parts[0]), parts[1], side(parts[2]))

    @property
    def text(self) -> str:
        return f"{self.left.text} {self.sign} {self.right.text}"

    @property
    def choices(self) -> tuple[int, ...]:
        return (TRUE, FALSE)

    @property
    def answer(self) -> int:
        left, right = self.left.answer, self.right.answer
        return int({"=": left == right, "<": left < right, ">": left > right}[self.sign])

    def named(self, answer: int) -> Message:
        return message("ask.board.true" if answer == TRUE else "ask.board.false")

    @property
    def working(self) -> Question:
        if self.left.rest or self.right.rest or self.left == self.right:
            return hardest(self.left, self.right)
        return Compare(self.left.first, self.right.first)

    @property
    def skill(self) -> str:
        has_minus = (
            "-" in self.text.replace(" - ", "") or min(self.left.answer, self.right.answer) < 0
        )
        return "missing-numbers" if self.sign == "=" and not has_minus else self.working.skill

    def opening(self) -> Message:
        return message("ask.true_or_false", claim=self.written)

    def answered(self, answer: int) -> Message:
        return message("sheets.verdict", claim=self.written, verdict=self.named(answer))

    def mats(self, method: Method) -> tuple[Mat, ...]:
        told = then(self.praise(), message("hint.rows.so", verdict=self.named(self.answer)))
        strips = (strip_of(self.left), strip_of(self.right))
        return (Rows(strips, message("hint.rows.true_or_false"), self.answer, told),)

    def praise(self) -> Message:
        left, right = self.left.answer, self.right.answer
        way = "same" if left == right else "lower" if left < right else "higher"
        if self.sign == "=" and left != right:
            way = "differ"
        return message(f"kinds.true-or-false.praise.{way}", left=left, right=right)
