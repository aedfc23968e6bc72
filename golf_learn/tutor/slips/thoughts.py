"""A method in the child's own voice and numbers, for a grown-up to read.

Every equation is worked out here, so a thought tells of a wrong step but holds no wrong sum.
"""

from collections.abc import Sequence

from golf_learn.tutor.equations import MINUS, number
from golf_learn.tutor.messages import Message, message

_COLUMNS = ("ones", "tens", "hundreds")


def thought(code: str, /, **values: object) -> Message:
    return message(f"thinking.{code}", **values)


def in_column(place: int, code: str, /, **values: object) -> Message:
    column = _COLUMNS[place] if place < len(_COLUMNS) else "further"
    return thought(code, where=thought(f"column.{column}"), **values)


def written_out(terms: Sequence[int]) -> str:
    """A term below zero is written as taken away."""
    rest = [f" {MINUS} {-term}" if term < 0 else f" + {term}" for term in terms[1:]]
    return number(terms[0]) + "".join(rest)


def worked(*terms: int) -> str:
    """Such as "7 + 9 = 16". One number stands alone."""
    return f"{written_out(terms)} = {number(sum(terms))}" if terms[1:] else number(sum(terms))


def taken(top: int, bottom: int) -> str:
    """A taking away, even of nothing."""
    return f"{top} {MINUS} {bottom} = {number(top - bottom)}"
