"""Which skill it takes to add some terms, and how hard they are. The figures are our judgement."""

from collections.abc import Sequence
from itertools import accumulate


def skill_for(terms: Sequence[int], *, signed: bool = False) -> str:
    """`signed` is whether one after the first is written as a negative number."""
    if min(accumulate(terms)) < 0:
        # 0 − 3 and −3 + 0 only name a place on the line.
        return "below-zero" if sum(map(bool, terms)) == 1 else "cross-zero"
    if signed:
        return "add-negative"
    return taking_away(terms) if min(terms) < 0 else _adding([term for term in terms if term])


def taking_away(terms: Sequence[int]) -> str:
    if max(accumulate(terms)) <= 20:
        return "subtract-within-20"
    return "subtract-regroup" if _trades(terms) else "subtract-no-regroup"


def harder_by(terms: Sequence[int], skill: str, *, with_minus: float = -0.3) -> float:
    """`with_minus` is the figure for a sum that adds a negative or crosses zero."""
    sizes = sorted(map(abs, terms))
    if skill == "below-zero":
        return -0.6
    if skill in ("add-negative", "cross-zero"):
        return with_minus + 1.0 * (len(sizes) == 2 and sizes[0] > 10)
    if sum(map(bool, terms)) < 2:
        return -1.5  # nothing is added or taken
    trades = _trades(terms)
    if skill == "add-several":
        return 0.5 * (len(terms) - 3) + 0.4 * (trades - 1) - 0.4 * (sum(terms) <= 20)
    if sizes[-1] <= 20 and sum(terms) <= 20:
        # Small sums are counted, so what matters is how far there is to count.
        small = skill == "subtract-within-20" and sizes[-1] <= 10
        return 0.15 * (min(sum(sizes[:-1]), 6) - 3) + 0.3 * (trades - 0.5) - 0.8 * small
    across_zero = min(terms) < 0 and trades > 1
    places = 0.6 * (sizes[0] >= 10) + 0.8 * (sizes[0] >= 100)
    return places - 0.3 + 0.4 * (trades > 1) + 0.3 * across_zero


def _adding(terms: Sequence[int]) -> str:
    total = sum(terms)
    if total <= 10:
        return "add-within-10"
    if total >= 100:
        return "add-past-100"
    if len(terms) > 2:
        return "add-several"
    if total <= 20:
        return "add-within-20"
    return "add-regroup" if _trades(terms) else "add-no-regroup"


def _trades(terms: Sequence[int]) -> int:
    """How many carries and borrows there are in working from left to right, above zero."""
    count = 0
    for before, term in zip(accumulate(terms), terms[1:], strict=False):
        for unit in (10**place for place in range(1, len(str(max(before, abs(term)))) + 1)):
            part = before % unit + (term % unit if term > 0 else -(-term % unit))
            count += not 0 <= part < unit
    return count
