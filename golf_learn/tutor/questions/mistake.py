"""Find Birdie's mistake: two or three finished sums, one of which has gone wrong in a known way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.rows import Rows
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.sides import side, strip_of
from golf_learn.tutor.questions.sum import Sum

# The mistakes that Birdie can own up to, each in `kinds.mistake.praise`. The first that can show
# is made, unless the lesson names one.
SLIPS = (
    "stops_at_zero", "sign_flipped", "ignores_minus", "borrow_across_zero", "carry_dropped",
    "smaller_from_larger", "borrow_no_decrement", "carry_not_needed", "column_sums_side_by_side",
    "adjusted_wrong_way", "adjustment_forgotten", "near_double_wrong_way", "ten_as_one",
    "left_aligned", "off_by_one", "wrong_operation",
)  # fmt: skip


@dataclass(frozen=True)
class FindMistake(Question):
    """The answer is the wrong line's place, from 1."""

    kind = layout = "mistake"
    shows_why = True
    sums: tuple[Sum, ...]
    claims: tuple[int, ...]
    slip: str

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"(\w+): (.+)", text)
        if not found or found[1] not in SLIPS:
            return None
        lines = [line.partition(" = ") for line in found[2].split(", ")]
        asked = cls(
            tuple(side(line[0]) for line in lines), tuple(int(line[2]) for line in lines), found[1]
        )
        return asked if len(asked._wrong) == 1 else None

    @classmethod
    def made_from(cls, text: str) -> Self:
        """From a lesson file's "carry_dropped: 27 + 15, 31 + 6", which has no answers."""
        named, _, listed = text.rpartition(":")
        slip = "_".join(re.findall("[a-z]+", named.lower()))
        if slip and slip not in SLIPS:
            raise ValueError(f"Birdie cannot make {slip[:30]!r}. Choose from: {', '.join(SLIPS)}.")
        if not 2 <= len(lines := listed.split(",")) <= 3:
            raise ValueError(f"Give 2 or 3 sums, with commas between, not {len(lines)}.")
        sums = tuple(side(line, most=2, fewest=2) for line in lines)
        for one in [slip] if slip else SLIPS:
            if chances := _chances(sums, one):
                place, wrong = Random(listed).choice(chances)
                return cls(
                    sums, tuple(wrong if n == place else s.answer for n, s in enumerate(sums)), one
                )
        raise ValueError("That mistake cannot show on any of these sums.")

    @property
    def text(self) -> str:
        lines = (f"{one.text} = {claim}" for one, claim in zip(self.sums, self.claims, strict=True))
        return f"{self.slip}: {', '.join(lines)}"

    @property
    def lines(self) -> list[str]:
        return [
            one.equation.filled(claim) for one, claim in zip(self.sums, self.claims, strict=True)
        ]

    @property
    def written(self) -> str:
        return ", ".join(self.lines)

    @property
    def _wrong(self) -> list[int]:
        return [n for n in self.choices if self.sums[n - 1].answer != self.claims[n - 1]]

    @property
    def choices(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.sums) + 1))

    @property
    def answer(self) -> int:
        return self._wrong[0]

    def shuffled(self, rng: Random) -> Self:
        lines = list(zip(self.sums, self.claims, strict=True))
        sums, claims = zip(*rng.sample(lines, len(lines)), strict=True)
        return replace(self, sums=sums, claims=claims)

    def named(self, answer: int) -> str:
        return self.sums[answer - 1].written

    @property
    def working(self) -> Sum:
        return self.sums[self.answer - 1]

    @property
    def skill(self) -> str:
        return self.working.skill

    def opening(self) -> Message:
        return message("ask.mistake")

    def answered(self, answer: int) -> Message:
        return message(
            "sheets.mended", line=self.lines[answer - 1], right=self.sums[answer - 1].answer
        )

    def mats(self, method: Method) -> tuple[Mat, ...]:
        strips = tuple(
            strip_of(one)._replace(label=line)
            for one, line in zip(self.sums, self.lines, strict=True)
        )
        wrote = message(
            "hint.rows.wrote",
            sum=self.working.written,
            wrong=self.claims[self.answer - 1],
            why=self.praise(),
        )
        return (Rows(strips, message("hint.rows.which_wrong"), self.answer, wrote),)

    def praise(self) -> Message:
        return message(f"kinds.mistake.praise.{self.slip}")


def _chances(sums: Sequence[Sum], slip: str) -> list[tuple[int, int]]:
    """Each sum that it can show on, by its place, with the likeliest answer that it gives."""
    chances = []
    for place, one in enumerate(sums):
        made = (made for made in one.slips() if made.id == slip and not made.far_fetched)
        chances += [
            (place, m.answer)
            for m in made
            if m.answer != one.answer and (m.answer >= 0 or one.answer < 0 or one.first < 0)
        ][:1]
    return chances
