"""The methods put to work on a whole sum, with a slip in any one of its steps or in them all."""

from collections.abc import Iterator
from functools import lru_cache

from golf_learn.tutor.messages import Message
from golf_learn.tutor.slips.adding import adding_slips, lining_up_slips
from golf_learn.tutor.slips.mental import mental_slips
from golf_learn.tutor.slips.signs import counting_slips, sign_slips, without_minus
from golf_learn.tutor.slips.slip import COMMON, Slip, counting_tens, digits, wording
from golf_learn.tutor.slips.taking import smaller_from_larger, taking_slips
from golf_learn.tutor.slips.thoughts import taken, thought, worked, written_out
from golf_learn.tutor.slips.writing import writing_slips

# A child who has one of these methods uses it at every step.
HABITS = ("carry_dropped", "smaller_from_larger", "borrow_no_decrement", "stops_at_zero")
# These two are defined by which way they move the answer, so they have no mirror below zero.
ABOVE_ZERO_ONLY = ("ten_lost", "borrow_adds_ten")


def sum_slips(terms: tuple[int, ...], written: tuple[int, ...]) -> Iterator[Slip]:
    """`terms` are what the numbers do to the total, and `written` how they stand after a sign."""
    right = sum(terms)
    yield from writing_slips(right)
    yield from _all_digits(terms)
    if len(terms) == 2:
        yield from step_slips(*terms, written[1])
        yield from mental_slips(*terms)
        yield from _one_of_two(*terms, written[1])
        return
    yield from _as_a_whole(terms, written)
    start = terms[0]
    for index, by in enumerate(terms[1:]):
        # Looked for at every step, the mental methods would put a name to any near miss.
        in_the_head = mental_slips(start, by) if index == 0 else ()
        for slip in (*step_slips(start, by, written[index + 1]), *in_the_head):
            rare = slip.far_fetched or slip.id not in COMMON
            rare |= slip.id == "wrong_operation" and min(terms) >= 0
            answer, own = right + slip.answer - start - by, _told_at_step(slip, index, start, by)
            yield Slip(slip.id, answer, _at_step(slip, index), rare, own)
        start += by
    yield from _habits(terms, written)


@lru_cache(maxsize=512)
def step_slips(start: int, by: int, written: int) -> tuple[Slip, ...]:
    slips = (
        *sign_slips(start, by, written),
        *_turned_round(start, by, written),
        *column_slips(start, by),
        *counting_slips(start, by),
    )
    return tuple(slip for slip in slips if slip.answer != start + by)


def column_slips(start: int, by: int) -> Iterator[Slip]:
    """Below zero, a child works with the sizes and puts the sign on afterwards."""
    if not start or not by:
        return
    low, high = sorted((abs(start), abs(by)))
    if start * by > 0:
        slips = [*adding_slips((abs(start), abs(by))), *lining_up_slips(high, low)]
    else:
        slips = [*taking_slips(high, low), *lining_up_slips(high, -low)]
    if start > 0 and start + by >= 0:
        yield from slips
        return
    sign = -1 if start + by < 0 else 1
    for slip in slips:
        if slip.id not in ABOVE_ZERO_ONLY:
            rare = slip.far_fetched or slip.id not in COMMON
            yield Slip(slip.id, sign * slip.answer, (), rare, thought("sizes", own=slip.thinking))


def _turned_round(start: int, by: int, written: int) -> Iterator[Slip]:
    """3 − 8 as 8 − 3: the whole numbers, or column by column."""
    if not 0 < start < -by:
        return
    said = wording("smaller_from_larger.turned", start=start, size=-by)
    said += wording("smaller_from_larger.turned_plain")
    own = thought("turned_round", a=start, b=-by, working=taken(-by, start))
    # A child who has met 3 + (−8) knows of minus numbers, and more likely lost the sign.
    yield Slip("smaller_from_larger", -by - start, said, written < 0, own)
    yield smaller_from_larger(start, -by)._replace(wordings=said, far_fetched=written < 0)


def _at_step(slip: Slip, index: int) -> tuple[Message, ...]:
    """The nudges for a slip in one step of a longer sum."""
    # A miscount looks the same at every step, so its nudge must not point at one.
    if index == 0 and slip.id != "off_by_one":
        return slip.wordings
    # A later step starts from a total that is written nowhere, so its numbers cannot be named.
    return wording("carry_dropped.several", ten=10) if slip.id == "carry_dropped" else ()


def _told_at_step(slip: Slip, index: int, start: int, by: int) -> Message | None:
    code = "step" if index else "first_step"
    return slip.thinking and thought(code, step=written_out((start, by)), own=slip.thinking)


def _all_digits(terms: tuple[int, ...]) -> Iterator[Slip]:
    long = next((abs(term) for term in terms if abs(term) >= 10), None)
    if long:
        said = counting_tens("adds_all_digits.tens", long)
        each = [digit for term in terms for digit in reversed(digits(abs(term)))]
        own = thought("adds_all_digits", working=worked(*each))
        yield Slip("adds_all_digits", sum(each), said, thinking=own)


def _one_of_two(start: int, by: int, written: int) -> Iterator[Slip]:
    way = "back" if by < 0 else "on"
    said = wording(f"one_number_only.{way}", start=start, size=abs(by))
    for kept in (start, written, abs(by), by):
        own = thought("one_number_only", number=kept)
        yield Slip("one_number_only", kept, said, kept not in (start, written), own)


def _as_a_whole(terms: tuple[int, ...], written: tuple[int, ...]) -> Iterator[Slip]:
    """Slips that belong to no one step of a longer sum."""
    right = sum(terms)
    if min(written) < 0:
        unsigned = [-term if n < 0 else term for term, n in zip(terms, written, strict=True)]
        said = wording("ignores_minus.on", number=min(written))
        yield without_minus(min(written), unsigned, said)
    if min(terms) < 0:
        sizes = [abs(term) for term in terms]
        own = thought("wrong_operation", working=worked(*sizes))
        yield Slip("wrong_operation", sum(sizes), thinking=own)
        own = thought("adds_then_attaches_minus", working=worked(*sizes))
        yield Slip("adds_then_attaches_minus", -sum(sizes), (), True, own)
        yield Slip("sign_flipped", -right, far_fetched=right > 0)
    else:
        yield from adding_slips(terms)
    if right < 0:
        yield Slip("stops_at_zero", 0)
    for index, number in enumerate(written):
        others = (*terms[:index], *terms[index + 1 :])
        said = wording("one_number_only.left", number=number)
        own = thought("left_out", number=number, working=worked(*others))
        yield Slip("one_number_only", sum(others), said, thinking=own)
    yield Slip("one_number_only", terms[0], (), True, thought("one_number_only", number=terms[0]))


def _habits(terms: tuple[int, ...], written: tuple[int, ...]) -> Iterator[Slip]:
    for habit in HABITS:
        total, first = terms[0], None
        for index, by in enumerate(terms[1:]):
            slips = step_slips(total, by, written[index + 1])
            slip = next((s for s in slips if s.id == habit and not s.far_fetched), None)
            if slip and not first:
                own = _told_at_step(slip, index, total, by)
                first = slip._replace(wordings=_at_step(slip, index), thinking=own)
            total = slip.answer if slip else total + by
        if first:
            yield first._replace(answer=total)
