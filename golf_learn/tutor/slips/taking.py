"""Ways to go wrong when taking away in columns. No number here is below zero."""

from collections.abc import Iterator

from golf_learn.tutor.messages import Message
from golf_learn.tutor.slips.slip import Slip, counting_tens, digits, from_digits, wording
from golf_learn.tutor.slips.thoughts import in_column, taken, thought, worked


def taking_slips(top: int, bottom: int) -> Iterator[Slip]:
    """`top` is at least `bottom`."""
    columns = _columns(top, bottom)
    left = top - bottom
    trading = [p for p in range(len(columns)) if top % 10 ** (p + 1) < bottom % 10 ** (p + 1)]
    counted = top < 20  # 12 − 5 is seldom set out in columns, so 17 is likelier to be 12 + 5

    def telling(mistake: str, place: int) -> Message:
        a, b = columns[place]
        working = taken(a + 10 - (place - 1 in trading), b)
        return in_column(place, mistake, a=a, b=b, working=working, next=columns[place + 1][0])

    if trading:
        first = trading[0]
        yield smaller_from_larger(top, bottom)._replace(far_fetched=top == 10)
        said = _about_trade("zero_instead_of_borrow", columns, first)
        answer = from_digits([max(a - b, 0) for a, b in columns])
        own = telling("zero_instead_of_borrow", first)
        yield Slip("zero_instead_of_borrow", answer, said, thinking=own)
        said = _about_trade("borrow_no_decrement", columns, first)
        kept = from_digits([(a - b) % 10 for a, b in columns])
        own = telling("borrow_no_decrement", first)
        yield Slip("borrow_no_decrement", kept, said, counted, own)
    for place in trading:
        unit = 10 ** (place + 1)
        said = _about_trade("borrow_no_decrement", columns, place)
        own = telling("borrow_no_decrement", place)
        yield Slip("borrow_no_decrement", left + unit, said, counted, own)
        said = _about_trade("borrow_adds_ten", columns, place)
        own = telling("borrow_adds_ten", place)
        yield Slip("borrow_adds_ten", left + 2 * unit, said, counted or place > 0, own)
        if columns[place + 1][0] == 0 and (columns[place][0] or place - 1 not in trading):
            yield from _across_zero(top, bottom, place)
    if left >= 10:
        own = thought("ten_lost", bottom=bottom, working=worked(top, -bottom, -10))
        yield Slip("ten_lost", left - 10, counting_tens("ten_lost.tens", top), thinking=own)


def smaller_from_larger(top: int, bottom: int) -> Slip:
    columns = _columns(top, bottom)
    first = next(place for place, (a, b) in enumerate(columns) if a < b)
    said = _about_trade("smaller_from_larger", columns, first) if top > bottom else ()
    answer = from_digits([abs(a - b) for a, b in columns])
    a, b = columns[first]
    own = in_column(first, "smaller_from_larger", a=a, b=b, working=taken(b, a))
    return Slip("smaller_from_larger", answer, said, thinking=own)


def _across_zero(top: int, bottom: int, place: int) -> Iterator[Slip]:
    lender = next(p for p, digit in enumerate(digits(top)) if p > place and digit)
    in_tens = (place, lender) == (0, 2)
    said = wording("borrow_across_zero.kept", top=top, hundred=100) if in_tens else ()
    own = thought("zero_made_nine", top=top, lender=digits(top)[lender])
    yield Slip("borrow_across_zero", top - bottom + 10**lender, said, thinking=own)
    # Skipping the zero swaps a whole hundred for only ten ones.
    skipped = top - bottom - 10**lender + 10 ** (place + 1)
    if skipped >= 0:
        said = wording("borrow_across_zero.skipped", top=top, hundred=100) if in_tens else ()
        own = thought("zero_skipped", top=top, lender=digits(top)[lender])
        yield Slip("borrow_across_zero", skipped, said, thinking=own)


def _columns(top: int, bottom: int) -> list[tuple[int, int]]:
    width = len(str(max(top, bottom)))
    return list(zip(digits(top, width), digits(bottom, width), strict=True))


def _about_trade(mistake: str, columns: list[tuple[int, int]], place: int) -> tuple[Message, ...]:
    if place == 0 and columns[1][0]:
        (a, b), (tens, _) = columns[:2]
        return wording(f"{mistake}.ones", a=a, b=b, tens=tens, ten=10)
    return wording(f"{mistake}.tens", hundred=100) if place == 1 else ()
