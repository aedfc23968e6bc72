"""Which is lower: 41 or 38?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.mats.flags import Flags
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.slips.slip import Slip, wording
from golf_learn.tutor.slips.writing import sounds_like, swap_tens_and_ones


@dataclass(frozen=True)
class Compare(Question):
    kind = layout = "compare"
    left: int
    right: int

    def __post_init__(self) -> None:
        if self.left == self.right:
            raise ValueError(f"Both numbers are {self.left}, so neither is lower.")

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"(-?\d{1,6}) or (-?\d{1,6})", text)
        return cls(int(found[1]), int(found[2])) if found else None

    @property
    def text(self) -> str:
        return f"{self.left} or {self.right}"

    @property
    def choices(self) -> tuple[int, ...]:
        return (self.left, self.right)

    @property
    def answer(self) -> int:
        return min(self.choices)

    @property
    def skill(self) -> str:
        return "below-zero" if self.answer < 0 else "compare"

    @property
    def harder_by(self) -> float:
        low, high = sorted(self.choices)
        if low < 0:
            return 0.4 if high < 0 else -0.2
        return -1.0 if high <= 10 else 0.3 * (len(str(low)) - 2) + 0.3 * (low > 20)

    def opening(self) -> Message:
        return message("ask.compare", left=self.left, right=self.right)

    def answered(self, answer: int) -> Message:
        if answer == self.answer:
            return message("sheets.lower", low=answer, high=max(self.choices))
        return message("sheets.says_lower", a=self.left, b=self.right, wrong=answer)

    def slips(self) -> Iterator[Slip]:
        """A method fits when, with the numbers read its way, the higher one looks lower."""
        low, high = sorted(self.choices)
        if abs(high) < abs(low):
            yield Slip("ignores_minus", high, wording("compare.minus"))
        if low < 0:
            yield Slip("sign_flipped", -low, wording("compare.sign"), far_fetched=True)
        if low >= 10 and high < 100 and swap_tens_and_ones(high) < swap_tens_and_ones(low):
            yield Slip("digits_reversed", high, wording("compare.tens"))
        if low > 0 and sounds_like(low) == high:
            yield Slip("teen_for_ty", high, wording("compare.sound"))

    def where_to_begin(self, method: Method) -> Message:
        low, high = sorted(self.choices)
        if low < 0:
            return message("hint.nudge.below_zero")
        if low >= 10 and high < 100:
            return message("hint.nudge.tens_first")
        return super().where_to_begin(method)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        return (Flags(self.answer, max(self.choices)),)
