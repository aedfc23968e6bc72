"""What a step can ask, by the name of its field, and how each is read.

A field holds one question or a list of them. Within each, a bar parts the numbers for a first go at
the lesson from those for a second, and so on.
"""

import re
from collections.abc import Callable
from itertools import accumulate

from golf_learn.game.cards import Card, parse_cards
from golf_learn.tutor.questions import (
    Build,
    Choose,
    FindMistake,
    Missing,
    PlaceValue,
    PutOnLine,
    Question,
    Split,
    Spots,
    Story,
    Sum,
    TrueOrFalse,
    Unknown,
    WhichSum,
    parse_sum,
)
from golf_learn.tutor.questions.sides import in_range, side
from golf_learn.tutor.reading import PLAIN_SIGNS

Run = tuple[tuple[str, ...], ...]  # each question, in each of its goes

MOST_GOES = 6
LONGEST = 120  # characters in one question
_WHOLE = r"\s*-?\d{1,6}\s*"


def cards(text: str) -> tuple[Card, ...]:
    found = parse_cards(text)
    if not 1 <= len(found) <= 4:
        raise ValueError(f"Give 1 to 4 cards, not {len(found)}.")
    if twice := [card for card in found if card.suit and found.count(card) > 1]:
        raise ValueError(f"{twice[0]} is there twice, but a deck has only one.")
    return tuple(found)


def scores(text: str) -> tuple[int, ...]:
    found = text.replace(",", " ").split()
    if not all(re.fullmatch(_WHOLE, one) for one in found):
        raise ValueError("Write whole numbers, in digits.")
    return tuple(map(int, found))


def _scorecard(text: str) -> None:
    holes = scores(text)
    if not 2 <= len(holes) <= 5:
        raise ValueError(f"Give the scores of 2 to 5 holes, not {len(holes)}.")
    in_range(*holes, *accumulate(holes))


def _two_scores(text: str) -> None:
    if len(both := scores(text)) != 2 or both[0] == both[1]:
        raise ValueError("Give two different scores, such as [41, 38].")
    in_range(*both)


def _sum(text: str) -> Sum:
    if "=" in text:
        raise ValueError("Leave out the = and the answer. Golf Learn works it out.")
    if (count := len(parse_sum(text).addends)) > 4:
        raise ValueError(f"A sum in a lesson has 2 to 4 numbers, not {count}.")
    return side(text, most=4)


def _missing(text: str) -> Question:
    found = re.fullmatch(r"(-?\d{1,6})\+\?=(-?\d{1,6})", "".join(text.split()))
    if not found:
        return Unknown.read(text, zeros=False)
    start, total = map(int, found.groups())
    if total <= start:
        raise ValueError(f"The total, {total}, must be higher than the start, {start}.")
    in_range(start, total)
    return Missing(start, total)


def _split(text: str) -> Question:
    return PlaceValue.read(text) if re.search("[A-Za-z]", text) else Split.read(text)


QUESTIONS: dict[str, Callable[[str], Question]] = {
    "sum": _sum,
    "missing": _missing,
    "spots": Spots.read,
    "build": Build.read,
    "line": PutOnLine.read,
    "split": _split,
    "true_or_false": TrueOrFalse.read,
    "choose": Choose.read,
    "mistake": FindMistake.made_from,
    "story": Story.read,
    "which_sum": WhichSum.read,
}
# These become questions only once the child's rules and level are known.
_SCORES = {"scorecard": _scorecard, "lower": _two_scores, "gap": _two_scores}
FIELDS: dict[str, Callable[[str], object]] = {"cards": cards, **_SCORES, **QUESTIONS}


def run_of(field: str, value: object) -> Run:
    """Raises ValueError unless every question in it can be asked."""
    listed = value if isinstance(value, list) else [value]
    if not all(isinstance(one, str | int) and not isinstance(one, bool) for one in listed):
        raise ValueError('Write this in quotes, "like this".')
    texts = [str(one).translate(PLAIN_SIGNS) for one in listed]
    if field in _SCORES and all(re.fullmatch(_WHOLE, text) for text in texts):
        texts = [" ".join(texts)]  # [19, 8] is one scorecard, and not two
    run = tuple(tuple(" ".join(go.split()) for go in text.split("|")) for text in texts)
    if not 1 <= len(run) <= 10 or max(map(len, run)) > MOST_GOES:
        raise ValueError(f"Give 1 to 10 questions, each in at most {MOST_GOES} ways.")
    for go in (go for goes in run for go in goes):
        if len(go) > LONGEST:
            raise ValueError(f"A question has at most {LONGEST} characters.")
        try:
            FIELDS[field](go)
        except ValueError as error:
            several = len(run) > 1 or len(run[0]) > 1
            raise ValueError(f"{go[:40]!r}: {error}" if several else str(error)) from None
    return run
