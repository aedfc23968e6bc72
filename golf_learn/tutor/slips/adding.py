"""Ways to go wrong when adding in columns. No number here is below zero."""

from collections.abc import Container, Iterator, Sequence

from golf_learn.tutor.messages import Message
from golf_learn.tutor.slips.slip import Slip, digits, from_digits, wording
from golf_learn.tutor.slips.thoughts import in_column, thought, worked


def adding_slips(numbers: Sequence[int]) -> Iterator[Slip]:
    width = len(str(max(numbers)))
    columns = list(zip(*(digits(number, width) for number in numbers), strict=True))
    sums = [sum(column) for column in columns]
    total = sum(numbers)
    carries = _carries(sums)
    carrying = [place for place, carry in enumerate(carries) if carry]

    def telling(mistake: str, place: int) -> Message:
        carried = carries[place - 1] if place else 0
        terms = [*columns[place], carried] if carried else columns[place]
        tens, digit = divmod(sum(terms), 10)
        return in_column(place, mistake, working=worked(*terms), tens=tens, digit=digit)

    for place in carrying:
        said = _about_carry("carry_dropped", columns, place)
        answer = total - carries[place] * 10 ** (place + 1)
        # 8 + 5 is counted, not set out in columns.
        yield Slip("carry_dropped", answer, said, width == 1, telling("carry_dropped", place))
    if width == 1:
        return
    if len(carrying) > 1:
        said = _about_carry("carry_dropped", columns, carrying[0])
        units = [column % 10 for column in sums]
        own = telling("carry_dropped", carrying[0])
        for kept in ([*units[:-1], sums[-1]], units):
            yield Slip("carry_dropped", from_digits(kept), said, thinking=own)
    if carrying:
        said = _about_carry("column_sums_side_by_side", columns, carrying[0])
        own = thought("column_sums_side_by_side", workings=[worked(*c) for c in columns[::-1]])
        answer = int("".join(map(str, reversed(sums))))
        yield Slip("column_sums_side_by_side", answer, said, thinking=own)
        for places in (*([place] for place in carrying), range(carrying[0], width)):
            said = _about_carry("carry_digits_swapped", columns, places[0])
            own = telling("carry_digits_swapped", places[0])
            yield Slip("carry_digits_swapped", _swapping(sums, places), said, thinking=own)
    for place in range(width - 1):
        if not carries[place]:
            said = _about_carry("carry_not_needed", columns, place)
            own = telling("carry_not_needed", place)
            yield Slip("carry_not_needed", total + 10 ** (place + 1), said, place > 0, own)


def lining_up_slips(top: int, by: int) -> Iterator[Slip]:
    """The shorter number goes in the wrong columns. `by` is below zero to take away."""
    short, long = sorted((top, abs(by)))
    gap = len(str(long)) - len(str(short))
    if not gap or not short:
        return
    move = -short if by < 0 else short
    ones = short < 10

    def counted(mistake: str, times: int, said: tuple[Message, ...]) -> Iterator[Slip]:
        if (answer := long + move * times) >= 0:
            working = worked(long, move * times)
            own = thought(mistake, short=short, long=long, worth=short * times, working=working)
            yield Slip(mistake, answer, said, thinking=own)

    said = wording("left_aligned.ones", short=short) if ones else ()
    said += wording("left_aligned.under", a=short, b=long)
    yield from counted("left_aligned", 10**gap, said)
    for columns in range(2, gap + 2) if ones else ():
        said = wording("digit_added_to_both_columns.once", short=short)
        yield from counted("digit_added_to_both_columns", int("1" * columns), said)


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
