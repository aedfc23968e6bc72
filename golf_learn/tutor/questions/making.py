"""Questions that are answered on the picture: build this number, and put it on the line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.mats.blocks import MOST_IN_BLOCKS
from golf_learn.tutor.mats.making import GAPS, Building, Placing
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.telling import place_value
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.sides import in_range
from golf_learn.tutor.slips.slip import Slip
from golf_learn.tutor.slips.writing import sounds_like, swap_tens_and_ones

_GAP_SIZES = (1, 2, 5, 10)


@dataclass(frozen=True)
class Build(Question):
    kind = layout = "build"
    is_made = True
    number: int

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"(?:build )?(\d{1,6})", text.strip())
        if not (found and 1 <= int(found[1]) <= MOST_IN_BLOCKS):
            raise ValueError(f"Give a number from 1 to {MOST_IN_BLOCKS}.")
        return cls(int(found[1]))

    @property
    def text(self) -> str:
        return f"build {self.number}"

    @property
    def answer(self) -> int:
        return self.number

    @property
    def skill(self) -> str:
        return "tens-and-ones"

    def opening(self) -> Message:
        return message("ask.build", number=self.number)

    def answered(self, answer: int) -> Message:
        return place_value(answer, "sheets.built")

    def slips(self) -> Iterator[Slip]:
        if self.number > 10:
            yield Slip(
                "digits_reversed",
                swap_tens_and_ones(self.number),
                (message("kinds.build.swapped"),),
            )
            yield Slip("teen_for_ty", sounds_like(self.number), (message("kinds.build.sounds"),))

    def mats(self, method: Method) -> tuple[Mat, ...]:
        return (Building.of(self.number),)


@dataclass(frozen=True)
class PutOnLine(Question):
    kind = "line"
    layout = "build"
    is_made = True
    number: int
    low: int
    high: int

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(
            r"(-?\d{1,6}) from (-?\d{1,6}) to (-?\d{1,6})", " ".join(text.lower().split())
        )
        if not found:
            raise ValueError("Write it like this: 7 from 0 to 10.")
        number, low, high = map(int, found.groups())
        in_range(low, high)
        if high - low not in [GAPS * size for size in _GAP_SIZES]:
            raise ValueError("The ends of the line must be 10, 20, 50 or 100 apart.")
        line = Placing(number, low, high, low)
        if number not in line.marks or number in line.named:
            raise ValueError(
                f"The line has a mark every {line.gap}. Choose one that is not an end or 0."
            )
        return cls(number, low, high)

    @property
    def text(self) -> str:
        return f"{self.number} from {self.low} to {self.high}"

    @property
    def answer(self) -> int:
        return self.number

    @property
    def skill(self) -> str:
        return "below-zero" if self.low < 0 else "compare"

    @property
    def harder_by(self) -> float:
        return -1.0 if self.high == 10 else 0.0

    def opening(self) -> Message:
        return message("ask.put_on_line", number=self.number)

    def answered(self, answer: int) -> Message:
        marks = (answer - self.low) * GAPS // (self.high - self.low)
        return message("sheets.placed", number=answer, marks=marks, low=self.low, high=self.high)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        line = Placing(self.number, self.low, self.high, self.low)
        return (Placing(self.number, self.low, self.high, 0) if 0 in line.marks else line,)
