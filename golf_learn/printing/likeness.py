"""How alike two of a lesson's questions are: in their working, or in the sums that they hold."""

from collections.abc import Hashable

from golf_learn.printing.grading import step_of
from golf_learn.printing.question_pool import turned_round
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.questions import (
    Choose,
    Compare,
    FindMistake,
    Hand,
    PlaceValue,
    Question,
    Story,
    Sum,
    TrueOrFalse,
)


def distance(question: Question, example: SheetItem) -> tuple[bool, bool]:
    """Whether it takes another step than the example, and whether it differs in its detail."""
    shown, way = example.question, example.way
    # A double is found in the same way on either side of ten.
    other_step = way not in ("doubles", "near-doubles") and step_of(question) != step_of(shown)
    detail = _detail(shown, way)
    return other_step, detail is not None and _detail(question, way) != detail


def _detail(question: Question, way: str) -> Hashable:
    """What else the words of a worked example turn on."""
    match question:
        case Sum() if len(question.addends) == 2:
            return _sums_detail(*question.addends, way)
        case Hand(hand):
            return frozenset(group.kind for group in hand.groups)
        case FindMistake():
            return question.slip
        case Compare(left, right):
            return max(left, right) < 0, left // 10 == right // 10
        case PlaceValue():
            return max(question.counts) > 9, question.asked is None
        case Story():
            return tuple(term > 0 for term in question.relation.terms)
    return None


def _sums_detail(start: int, by: int, way: str) -> Hashable:
    end = start + by
    if way == "near-doubles":
        return abs(start - by)
    if way == "count-on":  # whether it must be turned round
        return start < by
    if min(start, end) < 0:
        return end > 0, end == 0
    # Adding 10 changes another digit than adding 100 does.
    return by if abs(by) in (10, 100) else None


def sums_in(question: Question) -> set[Hashable]:
    """Those that it asks for or shows finished, in any order. Two that share one are an echo."""
    match question:
        case Choose("makes", Sum() as aim, options):
            return _totalled(aim, options[question.answer - 1])
        case TrueOrFalse(left, "=", right):
            return _totalled(left, right)
        case FindMistake(sums):
            return {mark for one in sums for mark in turned_round(one)}
    return turned_round(question)


def _totalled(*sides: Sum) -> set[Hashable]:
    """8 + 9 is, beside 17. Beside 8 + 8 + 1 it is not."""
    sums = [side for side in sides if side.rest]
    return turned_round(sums[0]) if len(sums) == 1 else set()
