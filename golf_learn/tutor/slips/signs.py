"""Ways to go wrong with a sign, with zero, or in counting hops."""

from collections.abc import Iterator, Sequence

from golf_learn.tutor.messages import Message
from golf_learn.tutor.slips.slip import Slip, wording
from golf_learn.tutor.slips.thoughts import taken, thought, worked


def sign_slips(start: int, by: int, written: int) -> Iterator[Slip]:
    """`by` is what the number does to the total. `written` is the number after the sign."""
    end, size = start + by, abs(by)
    way = "back" if by < 0 else "on"
    hop = {"start": start, "size": size, "zero": 0}

    if written < 0:
        said = wording("ignores_minus.change", by=by) if by < 0 else ()
        said += wording("ignores_minus.on", number=written)
        yield without_minus(written, (start, -by), said)
    if start < 0:
        said = wording("ignores_minus.start", start=start, zero=0)
        yield without_minus(start, (-start, by), said)
        if written < 0:
            yield without_minus(start, (-start, -by), said)
        said = wording(f"wrong_way_below_zero.{way}", **hop)
        own = thought("wrong_way_below_zero", start=start, working=worked(start, -by))
        yield Slip("wrong_way_below_zero", start - by, said, thinking=own)
    if start < 0 and by < 0:
        said = wording("two_minuses_make_plus.back", **hop)
        own = thought("two_minuses_make_plus", working=worked(-start, size))
        yield Slip("two_minuses_make_plus", -end, said, thinking=own)
    if start * by < 0:
        said = wording(f"adds_then_attaches_minus.{way}", start=start, size=size)
        own = thought("adds_then_attaches_minus", working=worked(abs(start), size))
        plain = min(start, written, end) >= 0
        yield Slip("adds_then_attaches_minus", -abs(start) - size, said, plain, own)
    if min(start, by, written) < 0:
        said = wording(f"sign_flipped.{way}", **hop) if by else ()
        low, high = sorted((abs(start), size))
        working = worked(abs(start), size) if start * by > 0 else taken(high, low)
        own = thought("sign_flipped", working=working, given=-end)
        yield Slip("sign_flipped", -end, said, min(start, end) >= 0, own)
    if end < 0 <= start:
        own = thought("stops_at_zero", start=start)
        yield Slip("stops_at_zero", 0, wording("stops_at_zero.back", **hop), thinking=own)
    elif end < 0:
        yield Slip("stops_at_zero", 0, far_fetched=True)

    said = wording(f"wrong_operation.{way}", size=size) if written > 0 else ()
    if start >= 0 and by > start:
        own = thought("wrong_operation", working=taken(by, start))
        yield Slip("wrong_operation", by - start, said, thinking=own)
    own = thought("wrong_operation", working=worked(start, -by))
    yield Slip("wrong_operation", start - by, said, 0 <= start < by, own)


def without_minus(misread: int, terms: Sequence[int], said: tuple[Message, ...]) -> Slip:
    """`terms` are the sum as the child read it."""
    own = thought("ignores_minus", number=misread, size=-misread, working=worked(*terms))
    return Slip("ignores_minus", sum(terms), said, thinking=own)


def counting_slips(start: int, by: int) -> Iterator[Slip]:
    if 0 <= start < by:  # a child counts on from the higher number
        start, by = by, start
    step, size = -1 if by < 0 else 1, abs(by)
    # Counting the start as a hop leaves a child one short, so that comes first.
    for extra in (-1, 1):
        given = start + by + step * extra
        code = "start_counted" if extra < 0 and size < 10 else "miscounted"
        own = thought(code, start=start, size=size, hops=size + extra, given=given) if by else None
        yield Slip("off_by_one", given, _count_again(start, by, extra < 0), thinking=own)


def _count_again(start: int, by: int, short: bool) -> tuple[Message, ...]:
    if not by:
        return ()
    if abs(by) >= 10:
        return wording("off_by_one.ones", a=start, b=abs(by))
    way = "back" if by < 0 else "on"
    first = wording("off_by_one.first_hop", start=start) if short else ()
    return first + wording(f"off_by_one.{way}", start=start, size=abs(by))
