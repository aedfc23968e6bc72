"""Ways to go wrong when adding in columns. No number here is below zero."""

from collections.abc import Container, Iterator, Sequence

from golf_learn.tutor.messages import Message
from golf_learn.tutor.slips.slip import Slip, digits, from_digits, wording


def adding_slips(numbers: Sequence[int]) -> Iterator[Slip]:
    width = len(str(max(numbers)))
    columns = list(zip(*(digits(number, width) for number in numbers), strict=True))
    sums = [sum(column) for column in columns]
    total = sum(numbers)
    carries = _carries(sums)
    carrying = [place for place, carry in enumerate(carries) if carry]

    for place in carrying:
        said = _about_carry("carry_dropped", columns, place)
        # 8 + 5 is counted, not set out in columns.
        yield Slip("carry_dropped", total - carries[place] * 10 ** (place + 1), said, width == 1)
    if width == 1:
        return
    if len(carrying) > 1:
        said = _about_carry("carry_dropped", columns, carrying[0])
        units = [column % 10 for column in sums]
        yield Slip("carry_dropped", from_digits([*units[:-1], sums[-1]]), said)
        yield Slip("carry_dropped", from_digits(units), said)
    if carrying:
        said = _about_carry("column_sums_side_by_side", columns, carrying[0])
        yield Slip("column_sums_side_by_side", int("".join(map(str, reversed(sums)))), said)
        for places in (*([place] for place in carrying), range(carrying[0], width)):
            said = _about_carry("carry_digits_swapped", columns, places[0])
            yield Slip("carry_digits_swapped", _swapping(sums, places), said)
    for place in range(width - 1):
        if not carries[place]:
            said = _about_carry("carry_not_needed", columns, place)
            yield Slip("carry_not_needed", total + 10 ** (place + 1), said, place > 0)


def lining_up_slips(top: int, by: int) -> Iterator[Slip]:
    """The shorter number goes in the wrong columns. `by` is below zero to take away."""
    short, long = sorted((top, abs(by)))
    gap = len(str(long)) - len(str(short))
    if not gap or not short:
        return
    move = -short if by < 0 else short
    ones = short < 10
    if (answer := long + move * 10**gap) >= 0:
        said = wording("left_aligned.ones", short=short) if ones else ()
        yield Slip("left_aligned", answer, said + wording("left_aligned.under", a=short, b=long))
    for columns in range(2, gap + 2) if ones else ():
        if (answer := long + move * int("1" * columns)) >= 0:
            said = wording("digit_added_to_both_columns.once", short=short)
            yield Slip("digit_added_to_both_columns", answer, said)


def _carries(sums: list[int]) -> list[int]:
    """What each column hands on to the next."""
    carries = [0]
    for column in sums:
        carries.append((column + carries[-1]) // 10)
    return carries[1:]


def _swapping(sums: list[int], places: Container[int]) -> int:
    written, carry = [], 0
    for place, column in enumerate(sums[:-1]):
        carry, digit = divmod(column + carry, 10)
        if carry and place in places:
            carry, digit = digit, carry
        written.append(digit)
    return from_digits([*written, sums[-1] + carry])


def _about_carry(mistake: str, columns: Sequence[Sequence[int]], place: int) -> tuple[Message, ...]:
    if place == 0 and len(columns[0]) == 2:
        a, b = columns[0]
        return wording(f"{mistake}.ones", a=a, b=b, c=a + b, ten=10)
    return wording(f"{mistake}.tens", hundred=100) if place == 1 else ()
