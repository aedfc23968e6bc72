"""The four kinds of question, with the text forms in which they are typed, stored and shown."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

from golf_learn.game.cards import cards_text, parse_cards
from golf_learn.game.rules import parse_rules
from golf_learn.game.scoring import HandScore, score

Sign = Literal["+", "-"]

MOST_NUMBERS = 20
MOST_DIGITS = 6
MOST_CHARACTERS = 400

# Keyboards, word processors and phones each have their own idea of a minus sign.
PLAIN_SIGNS = str.maketrans("−–—‐‑‒﹣－＋（）", "--------+()")

_TERM = re.compile(r"\s*(?:(?P<bare>-?\s*\d+)|\(\s*(?P<bracketed>[-+]?\s*\d+)\s*\))\s*")
_MISSING = re.compile(r"(-?\d{1,6}) \+ \? = (-?\d{1,6})")
_COMPARE = re.compile(r"(-?\d{1,6}) or (-?\d{1,6})")
_HAND = re.compile(r"([^()]+) \(([^()]+)\)")


@dataclass(frozen=True)
class Sum:
    """Numbers added and taken away in turn. 12 + (−5) and 12 − 5 are different sums."""

    kind: ClassVar[str] = "sum"
    first: int
    rest: tuple[tuple[Sign, int], ...]

    @property
    def terms(self) -> tuple[int, ...]:
        """What each number does to the total, however it is written."""
        return (self.first, *(value if sign == "+" else -value for sign, value in self.rest))

    @property
    def answer(self) -> int:
        return sum(self.terms)


@dataclass(frozen=True)
class Missing:
    """start + ? = total"""

    kind: ClassVar[str] = "missing"
    start: int
    total: int

    def __post_init__(self) -> None:
        if self.total < self.start:
            raise ValueError(f"The total, {self.total}, is lower than the start, {self.start}.")

    @property
    def answer(self) -> int:
        return self.total - self.start


@dataclass(frozen=True)
class Compare:
    """Which is lower?"""

    kind: ClassVar[str] = "compare"
    left: int
    right: int

    def __post_init__(self) -> None:
        if self.left == self.right:
            raise ValueError(f"Both numbers are {self.left}, so neither is lower.")

    @property
    def answer(self) -> int:
        return min(self.left, self.right)


@dataclass(frozen=True)
class Hand:
    """What do these cards score?"""

    kind: ClassVar[str] = "hand"
    score: HandScore

    def __post_init__(self) -> None:
        if not 1 <= len(self.score.cards) <= 4:
            raise ValueError(f"A question shows 1 to 4 cards, not {len(self.score.cards)}.")

    @property
    def answer(self) -> int:
        return self.score.total


Question = Sum | Missing | Compare | Hand


def change(start: int, by: int, *, signed: bool) -> Sum:
    """A running score. Until a child has met 12 + (−5), it is written 12 − 5."""
    return Sum(start, (("-", -by) if by < 0 and not signed else ("+", by),))


def parse_sum(text: str) -> Sum:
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
    if not 1 <= len(rest) < MOST_NUMBERS:
        raise ValueError(f"A sum has 2 to {MOST_NUMBERS} numbers, not {len(rest) + 1}.")
    return Sum(first, tuple(rest))


def to_text(question: Question) -> str:
    """The stored form. Saved games and exports hold it, so it must never change."""
    match question:
        case Sum(first, rest):
            later = (f"{sign} ({n})" if n < 0 else f"{sign} {n}" for sign, n in rest)
            return " ".join([str(first), *later])
        case Missing(start, total):
            return f"{start} + ? = {total}"
        case Compare(left, right):
            return f"{left} or {right}"
        case Hand(hand):
            return f"{cards_text(hand.cards)} ({hand.rules})"


def from_text(kind: str, text: str) -> Question:
    if kind == Sum.kind:
        return parse_sum(text)
    if kind == Missing.kind and (found := _MISSING.fullmatch(text)):
        return Missing(int(found[1]), int(found[2]))
    if kind == Compare.kind and (found := _COMPARE.fullmatch(text)):
        return Compare(int(found[1]), int(found[2]))
    if kind == Hand.kind and (found := _HAND.fullmatch(text)):
        return Hand(score(parse_cards(found[1]), parse_rules(found[2])))
    raise ValueError(f"{text[:40]!r} is not a question of the kind {kind[:20]!r}.")


def written(question: Question) -> str:
    """The question as a child sees it, with a true minus sign."""
    if isinstance(question, Hand):
        return cards_text(question.score.cards)
    return to_text(question).replace("-", "−")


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
