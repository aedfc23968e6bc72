"""The addition facts from 1 + 1 to 10 + 10."""

from collections.abc import Iterable
from itertools import chain

from golf_learn.progress.counts import How, how, question_of
from golf_learn.progress.habits import is_about_cards
from golf_learn.records.history import StoredAnswer
from golf_learn.records.sittings import sittings

NUMBERS = range(1, 11)
_BEST_FIRST: tuple[How, ...] = ("together", "unaided", "picture", "missed")


def facts(answers: Iterable[StoredAnswer]) -> dict[tuple[int, int], How]:
    """How each fact went the last time it came up. 3 + 4 and 4 + 3 are one fact.

    For one that is twice on a sheet, the worse of the two counts.
    """
    latest: dict[tuple[int, int], How] = {}
    in_turn = (sorted(some, key=lambda a: _BEST_FIRST.index(how(a))) for some in sittings(answers))
    for answer in chain.from_iterable(in_turn):
        went = how(answer)
        if went == "together" or (went == "missed" and is_about_cards(answer)):
            continue
        question = question_of(answer.kind, answer.question)
        match question and question.addends:
            case (a, b) if a in NUMBERS and b in NUMBERS:
                latest[a, b] = latest[b, a] = went
    return latest
