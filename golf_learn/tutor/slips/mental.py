"""Ways to go wrong in the head: in rounding, doubling, or taking a number in parts."""

from collections.abc import Iterator

from golf_learn.tutor.slips.slip import Slip, counting_tens, wording
from golf_learn.tutor.slips.thoughts import taken, thought, worked

_COUNTED_BELOW = 5  # smaller sums are counted, and not worked from a double
_DOUBLES_KNOWN = 50  # past this, a child seldom thinks of one


def mental_slips(start: int, by: int) -> Iterator[Slip]:
    """`by` is below zero to take away. These methods are for sums that stay at or above zero."""
    if start <= 0 or not by or start + by < 0:
        return
    slips = [*_rounding(start, by), *_tens_as_ones(start, by)]
    slips += _near_doubles(start, by) if by > 0 else _taking_in_parts(start, -by)
    yield from (slip for slip in slips if slip.answer >= 0)


def _either_way(start: int, by: int) -> list[tuple[int, int]]:
    """The number that is kept whole, and the one that is worked on."""
    return [(start, by), (by, start)] if by > 0 else [(start, by)]


def _rounding(start: int, by: int) -> Iterator[Slip]:
    choices = [pair for pair in _either_way(start, by) if _is_worth_rounding(*pair)]
    choices.sort(key=lambda pair: -abs(pair[1]) % 10)  # the nearer to its next ten first
    for rank, (kept, change) in enumerate(choices):
        size, sign = abs(change), 1 if change > 0 else -1
        ten = round(size, -1)
        reached, owed = kept + sign * ten, sign * (size - ten)
        if reached < 0:
            continue
        how = f"{'on' if sign > 0 else 'back'}_{'over' if ten > size else 'under'}"
        rare = rank > 0 or ten < size
        numbers = {"number": size, "round": ten}
        first = worked(kept, sign * ten)

        said = wording(f"adjusted_wrong_way.{how}", **numbers)
        own = thought("adjusted_wrong_way", **numbers, first=first, then=worked(reached, -owed))
        yield Slip("adjusted_wrong_way", reached - owed, said, rare or start + by < 20, own)
        said = wording(f"adjustment_forgotten.{how}", **numbers)
        own = thought("adjustment_forgotten", **numbers, first=first)
        # A single digit is as often counted, and then a miscount is likelier.
        yield Slip("adjustment_forgotten", reached, said, rare or min(size, kept) < 10, own)


def _is_worth_rounding(kept: int, change: int) -> bool:
    """19 is nearly 20, which helps when the ones would pass a ten. 21 is taught the same way."""
    ones = abs(change) % 10
    if ones == 1:
        return abs(change) > 10 and kept > abs(change)
    passes_a_ten = kept % 10 + ones >= 10 if change > 0 else kept % 10 < ones
    return ones >= 8 and passes_a_ten and max(kept, kept + change) > 10


def _near_doubles(a: int, b: int) -> Iterator[Slip]:
    if abs(a - b) not in (1, 2) or min(a, b) < _COUNTED_BELOW:
        return
    for doubled, other in (sorted((a, b)), sorted((a, b), reverse=True)):
        answer = 2 * doubled - (other - doubled)
        way = "more" if other > doubled else "less"
        said = wording(f"near_double_wrong_way.{way}", doubled=doubled, other=other)
        first, then = worked(doubled, doubled), worked(2 * doubled, doubled - other)
        own = thought("near_double_wrong_way", first=first, other=other, then=then)
        rare = abs(a - b) > 1 or answer in (a, b) or doubled > _DOUBLES_KNOWN
        yield Slip("near_double_wrong_way", answer, said, rare, own)


def _tens_as_ones(start: int, by: int) -> Iterator[Slip]:
    for kept, change in _either_way(start, by):
        tens, ones = divmod(abs(change), 10)
        if not 1 <= tens <= 9:
            continue
        moves = [part if change > 0 else -part for part in (tens, ones) if part]
        said = counting_tens("ten_as_one.tens", abs(change))
        own = thought("ten_as_one", number=abs(change), tens=tens, working=worked(kept, *moves))
        yield Slip("ten_as_one", kept + sum(moves), said, bool(ones) or kept < 10, own)


def _taking_in_parts(top: int, bottom: int) -> Iterator[Slip]:
    top_ones, ones = top % 10, bottom % 10
    top_tens, tens = top - top_ones, bottom - ones
    trades = top_ones < ones
    if tens and ones:
        for wrong, moves in (("tens", (tens, -ones)), ("ones", (-tens, ones))):
            said = wording(f"tens_wrong_way.{wrong}", number=bottom)
            working = worked(top, *moves)
            own = thought("tens_wrong_way", number=bottom, tens=tens, ones=ones, working=working)
            yield Slip("tens_wrong_way", top + sum(moves), said, False, own)
    if tens and ones and top_ones:
        left = top_tens - tens
        said = wording("both_ones_taken.only", top=top, bottom=bottom)
        then = worked(left, -top_ones, -ones)
        own = thought("both_ones_taken", first=taken(top_tens, tens), then=then)
        yield Slip("both_ones_taken", left - top_ones - ones, said, not trades, own)
    if trades and top >= 20:
        left = top_tens - tens - 10
        said = wording("ones_copied_after_break.ones", b=ones, ten=10)
        first = worked(top_tens, -tens, -10) if tens else worked(top_tens, -10)
        own = thought("ones_copied_after_break", first=first, ones=ones)
        yield Slip("ones_copied_after_break", left + ones, said, top_ones > 0, own)
