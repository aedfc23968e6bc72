"""Choose one. The question gives a rule and the choices, and the rule decides which is right."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from golf_learn.tutor.equations import MINUS, total_of
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.rows import Rows, Strip
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions.base import Question
from golf_learn.tutor.questions.sides import hardest, side, strip_of
from golf_learn.tutor.questions.sum import Sum


def _hops(one: Sum) -> int:
    return sum(map(abs, one.addends[1:]))


def _counted(one: Sum) -> Strip:
    why = message("hint.rows.starts", sum=one.written, start=one.first)
    return Strip(one.written, one.addends, why, message("hint.rows.hops", count=_hops(one)))


def _trades(one: Sum) -> bool:
    if len(one.addends) != 2 or one.first < 0 or one.answer < 0 or one.is_signed:
        raise ValueError("To ask about a trade, give sums of two numbers, above zero.")
    a, b = one.addends
    return a % 10 + b % 10 >= 10 if b > 0 else a % 10 < -b % 10


def _ones(one: Sum) -> Strip:
    a, b = (abs(term) % 10 for term in one.addends)
    why = message("hint.rows.ones_of", sum=one.written)
    if one.addends[1] < 0:
        return Strip(
            f"…{a} {MINUS} …{b}", (a,), why, message("hint.rows.need", had=a, wanted=b), mark=b
        )
    told = message("hint.fact.made", a=a, b=b, total=a + b)
    return Strip(f"…{a} + …{b}", (a, b), why, told, mark=10, asked=True)


def round_terms(one: Sum) -> tuple[int, ...]:
    return tuple(round(term, -2 if abs(term) > 80 else -1) for term in one.addends)


def _rounded(one: Sum) -> Strip:
    terms = round_terms(one)
    easy = total_of(*terms).text.removesuffix(" = ?")
    why = message("hint.rows.nearly", sum=one.written, easy=easy)
    return Strip(easy, terms, why, message("hint.rows.is", made=sum(terms)), asked=True)


class _Rule(NamedTuple):
    misfit: Callable[[Sum, int], int]  # of a choice, given the aim. The least wins.
    strip: Callable[[Sum], Strip] = strip_of
    aim: Callable[[Sum], Strip] | None = None
    exact: bool = False  # the winner must have no misfit at all


RULES = {
    "makes": _Rule(lambda one, aim: one.answer != aim, aim=strip_of, exact=True),
    "near": _Rule(lambda one, aim: abs(one.answer - aim), aim=_rounded),
    "lowest": _Rule(lambda one, _: one.answer),
    "highest": _Rule(lambda one, _: -one.answer),
    "quickest": _Rule(lambda one, _: _hops(one), _counted),
    "trade": _Rule(lambda one, _: not _trades(one), _ones, exact=True),
}


@dataclass(frozen=True)
class Choose(Question):
    """The answer is the right choice's place, from 1."""

    kind = layout = "choose"
    shows_why = True
    rule: str
    aim: Sum | None
    options: tuple[Sum, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"\s*([a-z]+)([^:]*):(.*)", text.lower())
        if not found or found[1] not in RULES:
            raise ValueError(
                f"Start with one of {', '.join(RULES)}, like this: makes 10: 6 + 3, 7 + 3."
            )
        rule, aim, options = found[1], found[2].strip(), found[3].split(",")
        if bool(aim) != bool(RULES[rule].aim):
            raise ValueError(
                f"Put {'nothing' if aim else 'a number or a sum'} between {rule} and the colon."
            )
        if not 2 <= len(options) <= 3:
            raise ValueError(f"Give 2 or 3 choices, with commas between, not {len(options)}.")
        asked = cls(rule, side(aim) if aim else None, tuple(map(side, options)))
        asked._check()
        return asked

    def _check(self) -> None:
        best, second, *_ = sorted(self._misfits(self.aim.answer if self.aim else 0))
        if best == second or (best and RULES[self.rule].exact):
            raise ValueError("Exactly one of the choices must be right.")
        if self.rule == "near" and self.aim:
            by_rounding = self._misfits(sum(_rounded(self.aim).terms))
            if sorted(by_rounding)[1] <= by_rounding[self.answer - 1]:
                raise ValueError(
                    "The choices are too close together for rounding to tell them apart."
                )

    def _misfits(self, aim: int) -> list[int]:
        return [RULES[self.rule].misfit(one, aim) for one in self.options]

    @property
    def text(self) -> str:
        head = f"{self.rule} {self.aim.text}" if self.aim else self.rule
        return f"{head}: {', '.join(one.text for one in self.options)}"

    @property
    def choices(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.options) + 1))

    @cached_property
    def answer(self) -> int:
        misfits = self._misfits(self.aim.answer if self.aim else 0)
        return misfits.index(min(misfits)) + 1

    def shuffled(self, rng: Random) -> Self:
        mixed = tuple(rng.sample(self.options, len(self.options)))
        return self if self.rule == "near" else replace(self, options=mixed)

    def named(self, answer: int) -> str:
        return self.options[answer - 1].written

    @property
    def working(self) -> Question:
        right = self.options[self.answer - 1]
        return hardest(right, self.aim) if self.aim else right

    @property
    def skill(self) -> str:
        return self.working.skill

    def _about(self, part: str) -> Message:
        rule = "same" if self.rule == "makes" and self.aim and self.aim.rest else self.rule
        right = self.options[self.answer - 1]
        if rule == "same" and not right.rest:
            rule = "total"
        if rule == "trade" and right.addends[1] < 0:
            rule = "break"
        aim = self.aim.written if self.aim else ""
        return message(
            f"kinds.choose.{rule}.{part}", aim=aim, total=right.answer, hops=_hops(right)
        )

    def opening(self) -> Message:
        return self._about("ask")

    def answered(self, answer: int) -> Message:
        return message("sheets.chosen", question=self.opening(), choice=self.named(answer))

    def where_to_begin(self, method: Method) -> Message:
        return self._about("nudge")

    def mats(self, method: Method) -> tuple[Mat, ...]:
        rule = RULES[self.rule]
        strips = (
            *([rule.aim(self.aim)] if rule.aim and self.aim else ()),
            *map(rule.strip, self.options),
        )
        told = message("hint.rows.choice", choice=self.named(self.answer), why=self.praise())
        return (Rows(strips, self.opening(), self.answer, told),)

    def praise(self) -> Message:
        return self._about("why")
