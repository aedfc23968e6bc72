"""For a child who is sure of a skill: its own sums, turned round so that they take some thought."""

from collections.abc import Iterable
from random import Random

from golf_learn.printing import MOST_SUMS
from golf_learn.printing.order import Order
from golf_learn.printing.paging import room_of
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.questions import Compare, Missing, Question, Split, Unknown, change
from golf_learn.tutor.questions.sides import HIGHEST

_SHARE = 3  # of a short sheet, at most one question in this many


def challenges(spare: Iterable[Question], order: Order, rng: Random) -> list[SheetItem]:
    """One row, all of one sort."""
    turned = {item.question: item for one in spare if (item := _turned(one, rng))}
    found = list(turned.values())
    row = [item for item in found if item.form == "columns"] or found
    across = room_of(row, order.support).across if row else 0
    return row[: min(across, (order.count or MOST_SUMS) // _SHARE)]


def missing_digits(question: Unknown) -> tuple[str, str]:
    """The top number and the total, each with a digit left out as "_".

    One loses its ones and the other its tens, so each column has one gap and one way to fill it.
    """
    top, _, total = question.relation.numbers
    place = (top + total) // 10 % 2
    return _without(top, place), _without(total, 1 - place)


def _without(whole: int, place: int) -> str:
    digits = list(str(whole))
    digits[-1 - place] = "_"
    return "".join(digits)


def _turned(question: Question, rng: Random) -> SheetItem | None:
    plain = question.working or question
    if isinstance(plain, Compare):
        return SheetItem(Missing(*sorted(plain.choices)), "row", challenge=True)
    if isinstance(question, Split):
        plain = change(question.part, question.answer, signed=False)
    if len(plain.addends) < 2 or not all(plain.addends):
        return None
    start, by = sum(plain.addends[:-1]), plain.addends[-1]
    end, sign = start + by, "+" if by > 0 else "-"
    if min(start, end) < 0:
        return SheetItem(Missing(min(start, end), max(start, end)), "row", challenge=True)
    if max(start, end) > HIGHEST:
        return None
    if min(start, abs(by), end) >= 10 and by % 10 and max(start, end) > 20 and question is plain:
        return SheetItem(Unknown.read(f"? {sign} {abs(by)} = {end}"), "columns", challenge=True)
    if parts := [
        part for part in range(1 + (end > 6), min(end, 10)) if part not in (start, abs(by))
    ]:
        balance = Unknown.read(f"{start} {sign} {abs(by)} = ? + {rng.choice(parts)}")
        return SheetItem(balance, "row", challenge=True)
    return None
