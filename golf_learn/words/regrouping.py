"""The school's word for regrouping: trade, regroup or exchange.

Our own text is all written with "trade". Each way into the app says which word is in use, and
`reworded` puts it in, before any name or number is. Outside `using`, text stays as it is written.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from operator import methodcaller
from typing import Any, Literal, ParamSpec, TypeVar, get_args

Word = Literal["trade", "regroup", "exchange"]
WORDS: tuple[Word, ...] = get_args(Word)
AS_WRITTEN: Word = "trade"

P = ParamSpec("P")
T = TypeVar("T")

_in_use: ContextVar[Word] = ContextVar("word", default=AS_WRITTEN)
in_use = _in_use.get


@contextmanager
def using(word: Word) -> Iterator[None]:
    """For this thread only, so a new thread must say it again."""
    token = _in_use.set(word)
    try:
        yield
    finally:
        _in_use.reset(token)


def cache_by_word(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result holds our text."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        remembered: Any = lru_cache(maxsize)(lambda _, /, *args, **kwargs: make(*args, **kwargs))

        @wraps(make)
        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            made: T = remembered(in_use(), *args, **kwargs)
            return made

        return cached

    return decorate


_PLACE = r"(?:ten|hundred|thousand|rod|flat)s?\b"
_AMOUNT = rf"(?:(?:a|one|ten|\d+|\{{\w+\}}) )?(?:{_PLACE}|ones\b|\{{\w+:(?:one|ten|hundred)\|)"
_TRADE = r"(?<![{\w-])trad(?:e|es|ed|ing)\b(?!-)"  # but not a value's name, or part of an id
_FORMS = {
    "break": "trade", "breaks": "trades", "breaking": "trading", "broke": "traded",
    "broken": "traded", "carry": "trade", "carries": "trades", "carried": "traded",
}  # fmt: skip

# Schools that regroup or exchange have the one word for both directions. "Break" and "carry" have
# other meanings too, so only these phrases count.
_ONE_DIRECTION = "|".join((
    rf"\b(?:break(?:s|ing)?|broke)(?= (?:a|one|1|the|that|no|another) {_PLACE}| one of those)",
    r"(?:(?<=ten to )|(?<=tens to )|(?<=hundred to )|(?<=nothing to ))break\b",
    r"(?:(?<=ten )|(?<=hundred )|(?<=ten is )|(?<=ten can be )|(?<=ten must be )"
    r"|(?<=ten that was ))broken\b",
    rf"\bbroken(?= {_PLACE})",
    r"^break$",
    r"(?:(?<=thing to )|(?<=forgets to )|(?<=what you ))carr(?:y|ied)\b",
    r"^carries(?= the wrong digit| when there is no ten)",
))  # fmt: skip
_CARRIED_ACROSS = (r"\b(ten|hundred) to carry\b", r"\1 to move across")  # it is made, not traded
# What is traded, as far as the "for" or "into" that comes before what it becomes.
_BECOMING = rf"({_TRADE}(?: (?!and \D|then )[^ .,;?!]+){{0,5}}?) (?:for|into)(?= {_AMOUNT})"

_RULES: dict[Word, tuple[tuple[str, str], ...]] = {
    "regroup": (
        _CARRIED_ACROSS,
        (r"(?<=[:,])trade\|trades", "regrouping|regroupings"),
        (r"\ba trade\b", "regrouping"),
        (r"\b(the|no|one|each|every|this|first|second|any) trade\b", r"\1 regrouping"),
        (r"\b(the|no|two|three|both|many|of) trades\b", r"\1 regroupings"),
        (_BECOMING, r"\1 as"),
    ),
    "exchange": (_CARRIED_ACROSS, (rf"\ba (?={_TRADE})", "an "), (_BECOMING, r"\1 for")),
}
_ENDINGS: dict[Word, dict[str, str]] = {
    "regroup": {"e": "regroup", "es": "regroups", "ed": "regrouped", "ing": "regrouping"},
    "exchange": {"e": "exchange", "es": "exchanges", "ed": "exchanged", "ing": "exchanging"},
}


def reworded(text: str, word: Word) -> str:
    """Only for our own text: it would change a child called Trade."""
    if word == AS_WRITTEN or not _pattern("trad|br[eo]a?k|carr").search(text):
        return text
    text = _replaced(text, _ONE_DIRECTION, lambda found: _FORMS[found[0].lower()])
    for pattern, wording in _RULES[word]:
        text = _replaced(text, pattern, methodcaller("expand", wording))
    return _replaced(text, _TRADE, lambda found: _ENDINGS[word][found[0][len("trad") :].lower()])


def _replaced(text: str, pattern: str, wording: Callable[[re.Match[str]], str]) -> str:
    def in_the_same_case(found: re.Match[str]) -> str:
        new = wording(found)
        return new[0].upper() + new[1:] if found[0][0].isupper() else new

    return _pattern(pattern).sub(in_the_same_case, text)


@cache
def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)
