"""Short ways to list every question of one sort."""

from collections.abc import Iterable, Iterator
from itertools import product

from golf_learn.tutor.questions import Compare, Sum, change


def plus(*terms: int) -> Sum:
    return Sum(terms[0], tuple(("+", term) for term in terms[1:]))


def adding(firsts: Iterable[int], seconds: Iterable[int]) -> Iterator[Sum]:
    return (plus(*terms) for terms in product(firsts, seconds))


def taking(firsts: Iterable[int], seconds: Iterable[int]) -> Iterator[Sum]:
    return (change(first, -second, signed=False) for first, second in product(firsts, seconds))


def comparing(pairs: Iterable[tuple[int, ...]]) -> Iterator[Compare]:
    return (Compare(left, right) for left, right in pairs if left != right)


def gapped(shape: str) -> Iterator[str]:
    """The shape, filled in with each whole up to 20 and its two parts."""
    parts = product(span(2, 12), span(2, 8))
    return (shape.format(a=a, b=b, whole=a + b) for a, b in parts if a != b)


def span(low: int, high: int) -> range:
    return range(low, high + 1)


def spread(low: int, high: int) -> range:
    """Where all of them would be too many to list. Every last digit still comes up."""
    return range(low, high + 1, 7)


DIGITS = span(1, 9)
TWO_DIGITS = span(10, 99)
GAPS = ("? + {b} = {whole}", "? - {b} = {a}", "{whole} - ? = {a}", "{whole} = {a} + ?")
STORIES = (
    "change: {a} + {b} = ?", "change: {whole} - {b} = ?", "change: {a} + ? = {whole}",
    "change: {whole} - ? = {a}", "change: ? - {b} = {a}", "parts: {a} + {b} = ?",
    "parts: {a} + ? = {whole}", "more: {a} + ? = {whole}", "fewer: {whole} - {b} = ?",
)  # fmt: skip
