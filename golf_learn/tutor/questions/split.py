"""Splitting a number: into two parts, or into hundreds, tens and ones."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.blocks import MOST_IN_BLOCKS, worth_of
from golf_learn.tutor.mats.frames import SplittingFrames
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.renaming import Renaming
from golf_learn.tutor.mats.telling import PLACES, digit
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.missing import Missing
from golf_learn.tutor.questions.sides import in_range, tidied
from golf_learn.tutor.slips.slip import Slip

_MOST_IN_A_PLACE = 20


@dataclass(frozen=True)
class Split(Question):
    kind = layout = "split"
    whole: int
    part: int

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"(\d{1,6}) = (\d{1,6}) \+ \?", tidied(text))
        if not found or not 0 < int(found[2]) < int(found[1]):
            raise ValueError("Give the whole and then a smaller part, like this: 7 = 4 + ?")
        in_range(int(found[1]))
        return cls(int(found[1]), int(found[2]))

    @property
    def text(self) -> str:
        return f"{self.whole} = {self.part} + ?"

    @property
    def answer(self) -> int:
        return self.whole - self.part

    @property
    def skill(self) -> str:
        if self.whole <= 10:
            return "make-ten" if self.whole == 10 else "add-within-10"
        in_tens = self.part % 10 == 0 or self.answer % 10 == 0
        return "tens-and-ones" if in_tens else Missing(self.part, self.whole).skill

    @property
    def equation(self) -> Equation:
        return Equation(self.text, self.answer)

    def opening(self) -> Message:
        return message("ask.split", whole=self.whole, part=self.part)

    def slips(self) -> Iterator[Slip]:
        yield Slip(
            "wrong_operation",
            self.whole + self.part,
            (message("kinds.split.too_big", whole=self.whole),),
        )

    def mats(self, method: Method) -> tuple[Mat, ...]:
        if self.whole > 20:
            return Missing(self.part, self.whole).mats(method)
        return (
            SplittingFrames.of(self.whole, self.part),
            Bar((self.whole, self.part), ("want", "have")),
        )


@dataclass(frozen=True)
class PlaceValue(Question):
    """34 = 2 tens + ? ones, or ? = 2 tens + 14 ones."""

    kind = "places"
    counts: tuple[int, ...]  # from the ones up
    named_places: tuple[int, ...]  # those that the question speaks of
    asked: int | None  # a place, or None for the whole number

    @classmethod
    def read(cls, text: str) -> Self:
        whole, _, listed = (half.strip() for half in text.lower().partition("="))
        parts = [
            re.fullmatch(r"\s*(\d{1,3}|\?)\s*(one|ten|hundred)s?\s*", part)
            for part in listed.split("+")
        ]
        given = {PLACES.index(f"{part[2]}s"): part[1] for part in parts if part}
        if (
            len(given) != len(parts)
            or text.count("?") != 1
            or not re.fullmatch(r"\d{1,3}|\?", whole)
        ):
            raise ValueError("Write it with one ?, like this: 34 = 2 tens + ? ones.")
        counts = [int(given.get(place, "0").replace("?", "0")) for place in range(len(PLACES))]
        asked = next((place for place, count in given.items() if count == "?"), None)
        if asked is not None:
            counts[asked], over = divmod(int(whole) - worth_of(tuple(counts)), 10**asked)
            if over or counts[asked] < 0:
                raise ValueError(f"No whole number of {PLACES[asked]} fits the gap.")
        total = worth_of(tuple(counts))
        if max(counts) > _MOST_IN_A_PLACE or not 0 < total <= MOST_IN_BLOCKS:
            raise ValueError(
                f"Keep to {_MOST_IN_A_PLACE} in each place, and 1 to {MOST_IN_BLOCKS} in all."
            )
        return cls(
            tuple(counts[: max(len(str(total)), max(given) + 1, 2)]),
            tuple(sorted(given, reverse=True)),
            asked,
        )

    @property
    def total(self) -> int:
        return worth_of(self.counts)

    def _part(self, place: int) -> str:
        count = "?" if place == self.asked else self.counts[place]
        return f"{count} {PLACES[place].removesuffix('s' if count == 1 else '')}"

    @property
    def parts(self) -> str:
        return " + ".join(map(self._part, self.named_places))

    @property
    def text(self) -> str:
        return f"{'?' if self.asked is None else self.total} = {self.parts}"

    @property
    def answer(self) -> int:
        return self.total if self.asked is None else self.counts[self.asked]

    @property
    def skill(self) -> str:
        return "tens-and-ones"

    @property
    def equation(self) -> Equation:
        return Equation(f"{self.parts} = ?" if self.asked is None else self.text, self.answer)

    def opening(self) -> Message:
        given = [self._part(place) for place in self.named_places if place != self.asked]
        if self.asked is None:
            return message("ask.places.number", given=given)
        code = "ask.places.rest" if given else "ask.places.all"
        return message(
            code, total=self.total, given=given, place=message(f"ask.board.{PLACES[self.asked]}")
        )

    def mats(self, method: Method) -> tuple[Mat, ...]:
        usual = tuple(digit(self.total, place) for place in range(len(self.counts)))
        start, goal = (self.counts, usual) if self.asked is None else (usual, self.counts)
        return (Renaming.of(start, goal, self.asked),)
