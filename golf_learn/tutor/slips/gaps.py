"""Ways to go wrong with a missing number, or in choosing the lower of two."""

from collections.abc import Iterator

from golf_learn.tutor.questions import Compare, Missing
from golf_learn.tutor.slips.slip import Slip, wording
from golf_learn.tutor.slips.taking import taking_slips
from golf_learn.tutor.slips.writing import sounds_like, swap_tens_and_ones, writing_slips


def missing_slips(question: Missing) -> Iterator[Slip]:
    start, total, right = question.start, question.total, question.answer
    yield from writing_slips(right)
    gap = wording("missing.gap", start=start, total=total) + wording("missing.plain")
    # Counting the start as a hop makes the gap one too long.
    said = wording("off_by_one.first_hop", start=start) if right else ()
    yield Slip("off_by_one", right + 1, said)
    if right:
        yield Slip("off_by_one", right - 1, wording("off_by_one.gap", start=start, total=total))
    if start < 0:
        said = wording("ignores_minus.start", start=start, zero=0)
        yield Slip("ignores_minus", abs(abs(total) + start), said)
    for given in (total, start):
        yield Slip("one_number_only", given, gap)

    worked = [Slip("wrong_operation", start + total)]
    if start > 0 and total > 20:  # a gap in low numbers is counted, not worked in columns
        worked += taking_slips(total, start)
    # The child sees no columns here, so the nudge tries their number in the gap.
    for slip in worked:
        made = start + slip.answer
        tried = wording("missing.tried", a=start, b=slip.answer, c=made, total=total)
        yield slip._replace(wordings=tried + gap)


def compare_slips(question: Compare) -> Iterator[Slip]:
    """A method fits when, with the numbers read its way, the higher one looks lower."""
    low, high = sorted((question.left, question.right))
    if abs(high) < abs(low):
        yield Slip("ignores_minus", high, wording("compare.minus"))
    if low < 0:
        yield Slip("sign_flipped", -low, wording("compare.sign"), far_fetched=True)
    if low >= 10 and high < 100 and swap_tens_and_ones(high) < swap_tens_and_ones(low):
        yield Slip("digits_reversed", high, wording("compare.tens"))
    if low > 0 and sounds_like(low) == high:
        yield Slip("teen_for_ty", high, wording("compare.sound"))
