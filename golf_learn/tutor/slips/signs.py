"""Ways to go wrong with a sign, with zero, or in counting hops."""

from collections.abc import Iterator

from golf_learn.tutor.messages import Message
from golf_learn.tutor.slips.slip import Slip, wording


def sign_slips(start: int, by: int, written: int) -> Iterator[Slip]:
    """`by` is what the number does to the total. `written` is the number after the sign."""
    end, size = start + by, abs(by)
    way = "back" if by < 0 else "on"
    hop = {"start": start, "size": size, "zero": 0}

    if written < 0:
        said = wording("ignores_minus.change", by=by) if by < 0 else ()
        yield Slip("ignores_minus", start - by, said + wording("ignores_minus.on", number=written))
    if start < 0:
        said = wording("ignores_minus.start", start=start, zero=0)
        yield Slip("ignores_minus", by - start, said)
        if written < 0:
            yield Slip("ignores_minus", -end, said)
        said = wording(f"wrong_way_below_zero.{way}", **hop)
        yield Slip("wrong_way_below_zero", start - by, said)
    if start * by < 0:
        said = wording(f"adds_then_attaches_minus.{way}", start=start, size=size)
        plain = min(start, written, end) >= 0
        yield Slip("adds_then_attaches_minus", -abs(start) - size, said, plain)
    if min(start, by, written) < 0:
        said = wording(f"sign_flipped.{way}", **hop) if by else ()
        yield Slip("sign_flipped", -end, said, min(start, end) >= 0)
    if end < 0:
        said = wording("stops_at_zero.back", **hop) if start >= 0 else ()
        yield Slip("stops_at_zero", 0, said, start < 0)

    said = wording(f"wrong_operation.{way}", size=size) if written > 0 else ()
    if start >= 0 and by > start:
        yield Slip("wrong_operation", by - start, said)
    yield Slip("wrong_operation", start - by, said, 0 <= start < by)


def counting_slips(start: int, by: int) -> Iterator[Slip]:
    step = -1 if by < 0 else 1
    # Counting the start as a hop leaves a child one short, so that comes first.
    for error in (-step, step):
        yield Slip("off_by_one", start + by + error, _count_again(start, by, error != step))


def _count_again(start: int, by: int, short: bool) -> tuple[Message, ...]:
    if 0 <= start < by:
        start, by = by, start
    if not by:
        return ()
    if abs(by) >= 10:
        return wording("off_by_one.ones", a=start, b=abs(by))
    way = "back" if by < 0 else "on"
    first = wording("off_by_one.first_hop", start=start) if short else ()
    return first + wording(f"off_by_one.{way}", start=start, size=abs(by))
