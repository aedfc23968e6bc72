"""Whether an answer was remembered or worked out, judged against the child's own typing."""

from collections.abc import Sequence
from statistics import median

KEPT = 5  # of their latest times to type a number that was shown
_UNTIL_MEASURED = 2500  # milliseconds
_TO_REMEMBER = 2500
_LONGEST_TYPING = 10_000  # beyond this they were looking away


def is_prompt(took: int | None, typing: Sequence[int]) -> bool:
    return took is not None and took <= median(typing or [_UNTIL_MEASURED]) + _TO_REMEMBER


def with_typing(typing: Sequence[int], took: int | None) -> tuple[int, ...]:
    return tuple(typing if took is None or took > _LONGEST_TYPING else (*typing, took)[-KEPT:])


def split_time(action: str) -> tuple[str, int | None]:
    """The page sends "answer:15@2310" for an answer that took 2,310 ms."""
    plain, _, took = action.partition("@")
    if plain.startswith("answer:") and took.isascii() and took.isdigit() and len(took) < 10:
        return plain, int(took)
    return action, None
