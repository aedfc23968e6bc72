"""Numbers added and taken away in turn: 47 + 38."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.blocks import fits_blocks
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.frames import Frames, TakingFrames, fits_frames
from golf_learn.tutor.mats.line import MOST_SINGLE_HOPS, Line
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import grading
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.reading import PLAIN_SIGNS
from golf_learn.tutor.slips.slip import Slip
from golf_learn.tutor.slips.sums import sum_slips

Sign = Literal["+", "-"]

MOST_NUMBERS = 20
MOST_DIGITS = 6
MOST_CHARACTERS = 400

_TERM = re.compile(r"\s*(?:(?P<bare>-?\s*\d+)|\(\s*(?P<bracketed>[-+]?\s*\d+)\s*\))\s*")


@dataclass(frozen=True)
class Sum(Question):
    """12 + (−5) and 12 − 5 are different sums."""

    kind = "sum"
    first: int
    rest: tuple[tuple[Sign, int], ...]

    @classmethod
    def read(cls, text: str) -> "Sum":
        return parse_sum(text)

    @property
    def text(self) -> str:
        later = (f"{sign} ({n})" if n < 0 else f"{sign} {n}" for sign, n in self.rest)
        return " ".join([str(self.first), *later])

    @cached_property
    def addends(self) -> tuple[int, ...]:
        """What each number does to the total, however it is written."""
        return (self.first, *(value if sign == "+" else -value for sign, value in self.rest))

    @property
    def is_signed(self) -> bool:
        """Whether a negative number follows a sign, in brackets."""
        return any(number < 0 for _, number in self.rest)

    @property
    def answer(self) -> int:
        return sum(self.addends)

    @cached_property
    def skill(self) -> str:
        return grading.skill_for(self.addends, signed=self.is_signed)

    @property
    def harder_by(self) -> float:
        # Hopping back comes first, then starting below zero, then brackets.
        with_minus = 0.5 * (self.first < 0) + 0.7 * self.is_signed - 0.4
        return grading.harder_by(self.addends, self.skill, with_minus=with_minus)

    @property
    def equation(self) -> Equation:
        return Equation(f"{self.written} = ?", self.answer)

    def opening(self) -> Message:
        return message("ask.sum", sum=self.written)

    def slips(self) -> Iterator[Slip]:
        return sum_slips(self.addends, (self.first, *(number for _, number in self.rest)))

    def where_to_begin(self, method: Method) -> Message:
        if len(self.rest) > 1:
            return message("hint.nudge.one_at_a_time", start=self.first)
        start, by = self.addends
        if by == 0 or (start == 0 and by > 0):
            return message("hint.nudge.nothing")
        if fits_blocks(start, by) and not self.is_signed and method == "columns":
            if by > 0 and start % 10 and by % 10:
                return message("hint.nudge.ones_first", a=start % 10, b=by % 10)
            return message("hint.nudge.ones_then_tens", a=start, b=abs(by))
        if by < 0:
            return message("hint.nudge.hop_back", start=start, size=-by)
        if start < 0 or fits_blocks(start, by):
            return message("hint.nudge.hop_on", start=start, size=by)
        if min(start, by) > MOST_SINGLE_HOPS:
            return message("hint.nudge.columns", a=start, b=by)
        return message("hint.nudge.count_on", start=max(start, by), size=min(start, by))

    def mats(self, method: Method) -> tuple[Mat, ...]:
        terms = [term for term in self.addends if term]
        adding = len(terms) > 1 and min(terms) > 0
        line = Line.of(sorted(terms, reverse=True) if adding else self.addends)
        if len(terms) < 2:
            return (line,)
        counters = SignCounters.of(terms)
        if counters and (self.is_signed or min(line.marks) < 0):
            return (line, counters)
        frames = (Frames.of(terms),) if fits_frames(terms) else ()
        if len(terms) > 2 or min(line.marks) < 0:
            return (*frames, line)
        start, by = terms
        bar = (Bar.of_sum(start, by),) if self.answer else ()
        if fits_blocks(start, by):
            blocks = AddingBlocks.of(start, by) if by > 0 else TakingBlocks.of(start, -by)
            in_columns = method == "columns" and not self.is_signed
            return (blocks, line, *bar) if in_columns else (line, blocks, *bar)
        if by < 0 and start <= 20:
            return (line, TakingFrames.of(start, -by), *bar)
        return (*frames, line, *bar)

    def praise(self) -> Message:
        return message(f"kinds.sum.praise.{self._achievement()}")

    def _achievement(self) -> str:
        moves = [term for term in self.addends[1:] if term]
        if not moves:
            return "no_change"
        if self.first * self.answer < 0:
            return "past_zero"
        if self.first < 100 <= self.answer:
            return "hundred"
        if len(moves) > 1:
            return "several"
        if any(sign == "+" and number < 0 for sign, number in self.rest):
            return "negative"
        return "added" if moves[0] > 0 else "took_away"


def change(start: int, by: int, *, signed: bool) -> Sum:
    """A running score. Until a child has met 12 + (−5), it is written 12 − 5."""
    return Sum(start, (("-", -by) if by < 0 and not signed else ("+", by),))


def parse_sum(text: str, *, fewest: int = 2) -> Sum:
    """Read 2 to 20 whole numbers of up to 6 digits, joined by + and −.

    A negative number comes first or goes in brackets: "-3 + 8", "12 + (-5)".
    """
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"A sum has at most {MOST_CHARACTERS} characters, not {len(text)}.")
    left = text.translate(PLAIN_SIGNS).strip()
    if not left:
        raise ValueError("The sum is empty. Write one such as 27 + 19.")
    first, left = _take_number(left, is_first=True)
    rest: list[tuple[Sign, int]] = []
    while left:
        if left[0] not in "+-":
            raise ValueError(f"Expected + or - at {left[:20]!r}. A sum joins whole numbers.")
        sign: Sign = "+" if left[0] == "+" else "-"
        value, left = _take_number(left[1:].lstrip(), is_first=False)
        rest.append((sign, value))
    if not fewest - 1 <= len(rest) < MOST_NUMBERS:
        raise ValueError(f"A sum has 2 to {MOST_NUMBERS} numbers, not {len(rest) + 1}.")
    return Sum(first, tuple(rest))


def _take_number(text: str, *, is_first: bool) -> tuple[int, str]:
    """The number that opens the text, and what follows it."""
    if not text:
        raise ValueError("The sum ends with a sign. A number must follow it.")
    found = _TERM.match(text)
    if not found:
        raise ValueError(f"Expected a whole number at {text[:20]!r}.")
    digits = "".join((found["bare"] or found["bracketed"]).split())
    if len(digits.lstrip("+-")) > MOST_DIGITS:
        raise ValueError(f"A number in a sum has at most {MOST_DIGITS} digits.")
    if found["bare"] and digits.startswith("-") and not is_first:
        raise ValueError(f"A negative number after a sign goes in brackets: ({digits}).")
    return int(digits), text[found.end() :]
