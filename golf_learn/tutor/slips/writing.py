"""Ways to reach the right number and then write another."""

from collections.abc import Iterator
from itertools import product

from golf_learn.tutor.slips.slip import Slip, counting_tens, digits, from_digits, wording
from golf_learn.tutor.slips.thoughts import thought


def writing_slips(right: int) -> Iterator[Slip]:
    sign = -1 if right < 0 else 1
    for mistake, size, far_fetched in _written_as(abs(right)):
        given = sign * size
        if mistake in ("written_as_spoken", "zero_left_out"):
            said = wording(f"{mistake}.says", given=given)
        else:
            said = counting_tens(f"{mistake}.says", given)
        yield Slip(mistake, given, said, far_fetched, thought(mistake, right=right, given=given))


def swap_tens_and_ones(size: int) -> int:
    ones, tens, *rest = digits(size, 2)
    return from_digits([tens, ones, *rest])


def sounds_like(size: int) -> int:
    """30 for 13, and 13 for 30. Any other number is itself."""
    tens, ones = divmod(size % 100, 10)
    if tens == 1 and ones >= 3:
        return size - size % 100 + 10 * ones
    if tens >= 3 and ones == 0:
        return size - size % 100 + 10 + tens
    return size


def _written_as(size: int) -> Iterator[tuple[str, int, bool]]:
    if size < 10:
        return
    text = str(size)
    yield "digits_reversed", swap_tens_and_ones(size), size % 10 == 0
    if size > 100 and size % 10:
        yield "digits_reversed", int(text[::-1]), True
    yield "teen_for_ty", sounds_like(size), False
    for spoken in _as_spoken(size):
        yield "written_as_spoken", spoken, False
    inner = text.rstrip("0")
    for index, digit in enumerate(inner):
        if digit == "0":
            yield "zero_left_out", int(text[:index] + text[index + 1 :]), False
    yield "zero_left_out", int(inner.replace("0", "") + text[len(inner) :]), False


def _as_spoken(size: int) -> Iterator[int]:
    """123 is 100, 20 and 3. Each part is either written out whole or joined to the next."""
    first, *parts = [d * 10**place for place, d in enumerate(digits(size)) if d][::-1]
    for breaks in product((True, False), repeat=len(parts)):
        text, held = "", first
        for part, apart in zip(parts, breaks, strict=True):
            text, held = (text + str(held), part) if apart else (text, held + part)
        yield int(text + str(held))
