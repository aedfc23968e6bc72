"""The gap between two numbers: 7 + ? = 10."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.equations import Equation, gap_between
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.frames import FillingFrames
from golf_learn.tutor.mats.line import GapLine
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import grading
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.slips.slip import Slip, wording
from golf_learn.tutor.slips.taking import taking_slips
from golf_learn.tutor.slips.writing import writing_slips


@dataclass(frozen=True)
class Missing(Question):
    kind = "missing"
    start: int
    total: int

    def __post_init__(self) -> None:
        if self.total < self.start:
            raise ValueError(f"The total, {self.total}, is lower than the start, {self.start}.")

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"(-?\d{1,6}) \+ \? = (-?\d{1,6})", text)
        return cls(int(found[1]), int(found[2])) if found else None

    @property
    def text(self) -> str:
        return f"{self.start} + ? = {self.total}"

    @property
    def answer(self) -> int:
        return self.total - self.start

    @property
    def addends(self) -> tuple[int, ...]:
        return (self.start, self.answer)

    @property
    def skill(self) -> str:
        if self.start < 0:
            return "cross-zero" if self.total > 0 else "below-zero"
        return grading.taking_away((self.total, -self.start))

    @property
    def harder_by(self) -> float:
        return grading.harder_by((self.total, -self.start), self.skill)

    @property
    def equation(self) -> Equation:
        return gap_between(self.start, self.total)

    def opening(self) -> Message:
        return message("ask.missing", start=self.start, total=self.total)

    def slips(self) -> Iterator[Slip]:
        start, total, right = self.start, self.total, self.answer
        yield from writing_slips(right)
        gap = wording("missing.gap", start=start, total=total) + wording("missing.plain")
        # Counting the start as a hop makes the gap one too long.
        said = wording("off_by_one.first_hop", start=start) if right else ()
        yield Slip("off_by_one", right + 1, said)
        if right:
            yield Slip("off_by_one", right - 1, wording("off_by_one.gap", start=start, total=total))
        if start < 0:
            said = wording("ignores_minus.start", start=start, zero=0)
            yield Slip("ignores_minus", abs(abs(total) + start), said)
        for given in (total, start):
            yield Slip("one_number_only", given, gap)

        worked = [Slip("wrong_operation", start + total)]
        if start > 0 and total > 20:  # a gap in low numbers is counted, not worked in columns
            worked += taking_slips(total, start)
        # The child sees no columns here, so the nudge tries their number in the gap.
        for slip in worked:
            made = start + slip.answer
            tried = wording("missing.tried", a=start, b=slip.answer, c=made, total=total)
            yield slip._replace(wordings=tried + gap)

    def where_to_begin(self, method: Method) -> Message:
        return message("hint.nudge.count_up", start=self.start, total=self.total)

    def mats(self, method: Method) -> tuple[Mat, ...]:
        start, total = self.start, self.total
        line = GapLine.between(start, total)
        bar = (Bar.of_gap(start, total),) if 0 < start < total else ()
        if not 0 <= start < total <= 20:
            return (line, *bar)
        frames = FillingFrames(start, total)
        return (frames, *bar, line) if total <= 10 else (line, *bar, frames)

    def praise(self) -> Message:
        made_ten = self.total == 10 and self.start > 0
        return message(f"kinds.missing.praise.{'ten' if made_ten else 'gap'}")
