"""How many spots? The card's number is hidden, so only its pattern can tell."""

import re
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.spots import FIRST_SEEN, SpotGroups
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question


@dataclass(frozen=True)
class Spots(Question):
    kind = layout = "spots"
    count: int

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"(\d{1,6})(?: spots)?", text.strip())
        if not found or int(found[1]) not in FIRST_SEEN:
            raise ValueError(f"Give a number from {min(FIRST_SEEN)} to {max(FIRST_SEEN)}.")
        return cls(int(found[1]))

    @property
    def text(self) -> str:
        return f"{self.count} spots"

    @property
    def answer(self) -> int:
        return self.count

    @property
    def skill(self) -> str:
        return "card-values"

    @property
    def harder_by(self) -> float:
        return 0.2 * (self.count - 8)

    def opening(self) -> Message:
        return message("ask.spots")

    def answered(self, answer: int) -> Message:
        return message("sheets.spots", count=answer)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        return (SpotGroups(self.count),)
