"""The sixteen skills, and which of them a question is evidence for. The ids are public."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum


@dataclass(frozen=True)
class Skill:
    """Its words are `skills.<id>.title`, `.about` and `.example` in the catalogue."""

    id: str
    common_core: tuple[str, ...]
    england: str
    prerequisites: tuple[str, ...] = ()
    stretch: bool = False  # schools reach it years later, so it blocks nothing


_IN_ORDER = (
    Skill("card-values", ("K.CC.B.5",), "Reception"),
    Skill("add-within-10", ("K.OA.A.2",), "Year 1", ("card-values",)),
    Skill("make-ten", ("K.OA.A.4",), "Year 1", ("add-within-10",)),
    Skill("tens-and-ones", ("1.NBT.B.2",), "Year 2", ("add-within-10",)),
    Skill("compare", ("1.NBT.B.3",), "Year 2", ("tens-and-ones",)),
    Skill("add-within-20", ("1.OA.C.6",), "Year 1", ("make-ten", "tens-and-ones")),
    Skill("subtract-within-20", ("1.OA.C.6",), "Year 1", ("add-within-20",)),
    Skill("add-several", ("1.OA.A.2", "2.NBT.B.6"), "Year 2", ("add-within-20",)),
    Skill("add-no-regroup", ("1.NBT.C.4",), "Year 2", ("tens-and-ones",)),
    Skill(
        "add-regroup", ("1.NBT.C.4", "2.NBT.B.5"), "Years 2, 3", ("add-within-20", "add-no-regroup")
    ),
    Skill("add-past-100", ("2.NBT.B.7",), "Year 3", ("add-regroup",)),
    Skill(
        "subtract-no-regroup", ("2.NBT.B.5",), "Year 2", ("subtract-within-20", "add-no-regroup")
    ),
    Skill(
        "subtract-regroup",
        ("2.NBT.B.5", "2.NBT.B.7"),
        "Years 2, 3",
        ("subtract-no-regroup", "add-regroup"),
    ),
    Skill(
        "below-zero",
        ("6.NS.C.6", "6.NS.C.7"),
        "Years 4, 5",
        ("compare", "subtract-within-20"),
        stretch=True,
    ),
    Skill("add-negative", ("7.NS.A.1",), "Key stage 3", ("below-zero",), stretch=True),
    Skill("cross-zero", ("7.NS.A.1",), "Year 6", ("add-negative",), stretch=True),
)
SKILLS = {skill.id: skill for skill in _IN_ORDER}


def skills_for(*, no_minus: bool) -> list[str]:
    """The ids, in teaching order, that the tutor may choose for a child."""
    return [skill.id for skill in _IN_ORDER if not (no_minus and skill.stretch)]


def skill_of(question: Question) -> str:
    match question:
        case Compare(left, right):
            return "below-zero" if min(left, right) < 0 else "compare"
        case Missing(start, total) if start < 0:
            return "cross-zero" if total > 0 else "below-zero"
        case Missing(start, total):
            return "make-ten" if total == 10 else _taking_away((total, -start))
        case Hand() if len(terms_of(question)) < 2:
            return "card-values"
        case Hand():
            terms = terms_of(question)
            return _of_terms(terms, signed=min(terms) < 0)
        case Sum(_, rest):
            return _of_terms(question.terms, signed=any(number < 0 for _, number in rest))


def terms_of(question: Question) -> tuple[int, ...]:
    """The numbers that the child works with. In a hand, what scores nothing has slid away."""
    match question:
        case Hand(hand):
            return tuple(sorted((g.value for g in hand.groups if g.value), reverse=True))
        case Sum():
            return question.terms
        case Missing(start, total):
            return (total, -start)
        case Compare(left, right):
            return (left, right)


def trades(terms: Sequence[int]) -> int:
    """How many carries and borrows there are in working from left to right, above zero."""
    count = 0
    for before, term in zip(accumulate(terms), terms[1:], strict=False):
        for unit in (10**place for place in range(1, len(str(max(before, abs(term)))) + 1)):
            part = before % unit + (term % unit if term > 0 else -(-term % unit))
            count += not 0 <= part < unit
    return count


def _of_terms(terms: Sequence[int], *, signed: bool) -> str:
    if min(accumulate(terms)) < 0:
        # 0 − 3 and −3 + 0 only name a place on the line.
        return "below-zero" if sum(map(bool, terms)) == 1 else "cross-zero"
    if signed:
        return "add-negative"
    return _taking_away(terms) if min(terms) < 0 else _adding([term for term in terms if term])


def _taking_away(terms: Sequence[int]) -> str:
    if max(accumulate(terms)) <= 20:
        return "subtract-within-20"
    return "subtract-regroup" if trades(terms) else "subtract-no-regroup"


def _adding(terms: Sequence[int]) -> str:
    total = sum(terms)
    if total <= 10:
        return "add-within-10"
    if total >= 100:
        return "add-past-100"
    if _is_place_value(terms):
        return "tens-and-ones"
    if len(terms) > 2:
        return "add-several"
    if total <= 20:
        return "add-within-20"
    return "add-regroup" if trades(terms) else "add-no-regroup"


def _is_place_value(terms: Sequence[int]) -> bool:
    """10 + 10 + 4 and 20 + 4 are read off rather than added."""
    tens = [term for term in terms if term >= 10]
    whole = set(tens) == {10} or (len(tens) == 1 and tens[0] % 10 == 0)
    return whole and len(terms) > 1 and len(terms) - len(tens) <= 1
