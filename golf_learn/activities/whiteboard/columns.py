"""What Birdie says of a sum in columns: what is worked out, what is written, and where.

It is read off the written sum before and after, so it stays true whatever has been done by hand.
The answer's first digit is the last to be written, and she leaves that to the class.
"""

from collections.abc import Iterator
from functools import reduce

from golf_learn.tutor.equations import MINUS
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.mat import Moved, parts_of
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.mats.telling import PLACES, digit, then
from golf_learn.tutor.messages import Message, message

Written = AddingBlocks | TakingBlocks


def after_column_step(before: Written) -> Message:
    step = before.step()
    mat = before.after(step.moves)
    assert isinstance(mat, Written)
    verb, place = parts_of(step.moves[0])
    if verb == "trade":
        said = message(f"whiteboard.columns.trade.{PLACES[place]}")
        top, small = digit(before.top, place), before.column.above[place]
        # With nothing below to join, this column has had no step of its own.
        if small and not digit(before.bottom, place) and top + small == before.upper[place]:
            said = then(message("whiteboard.columns.with-small", top=top, total=top + small), said)
    elif verb != "break":
        said = _worked_out(mat, place) or message("whiteboard.columns.look", place=_named(place))
    elif step.why.code == "hint.blocks.across_zero":
        said = message("whiteboard.columns.across-zero")
    else:
        said = then(step.why, message(f"whiteboard.columns.break.{PLACES[place]}"))
    return reduce(then, (said, *newly_written(before, mat), *_asking(mat)))


def after_column_move(before: Written, moved: Moved) -> list[Message]:
    mat = moved.mat
    assert isinstance(mat, Written)
    return [moved.say, *newly_written(before, mat), *(_asking(mat) if moved.helps else ())]


def newly_written(before: Written, mat: Written) -> Iterator[Message]:
    was, now = before.column, mat.column
    for place in range(_left_to_the_class(mat)):
        if now.digits[place] not in (None, was.digits[place]):
            yield message("whiteboard.columns.write", digit=now.digits[place], place=_named(place))
    noted = [place for place in mat.places if now.above[place] not in (None, was.above[place])]
    if now.sign == "+":
        for place in noted:
            yield message("whiteboard.columns.small", digit=now.above[place], place=_named(place))
    elif len(noted) == 2:
        low, high = noted
        code = "cross-out" if None in (was.above[low], was.above[high]) else "change"
        counts = {"high": now.above[high], "low": now.above[low]}
        yield message(f"whiteboard.columns.{code}.{PLACES[high]}", **counts)


def _worked_out(mat: Written, place: int) -> Message | None:
    """None if blocks have been moved by hand in a way that the written sum does not show."""
    top, sign, bottom, above, _ = mat.column
    upper, lower = ([digit(one, place)] if one >= 10**place else [] for one in (top, bottom))
    small = [note] if (note := above[place]) is not None else []
    terms = [*upper, *lower, *small] if sign == "+" else [*(small or upper), *lower]
    total = sum(terms) if sign == "+" else terms[0] - sum(terms[1:])
    if not terms or total != mat.upper[place]:
        return None
    working = f" {'+' if sign == '+' else MINUS} ".join(map(str, terms))
    last = _left_to_the_class(mat)
    if not terms[1:]:
        case = "only-small" if small and sign == "+" else "only"
    elif place == last:
        is_left = sign == "-" and mat.step().moves  # while the columns in front come to nothing
        case = "later" if is_left else "open-with-small" if small and sign == "+" else "open"
    else:
        case = "in-front" if place > last and not total else "makes"
    values = {"place": _named(place), "sum": working, "total": total, "small": note}
    return message(f"whiteboard.columns.worked.{case}", **values)


def _asking(mat: Written) -> Iterator[Message]:
    if not mat.step().moves:
        yield message("whiteboard.columns.ask", place=_named(_left_to_the_class(mat)))


def _left_to_the_class(mat: Written) -> int:
    return len(str(mat.value)) - 1


def _named(place: int) -> Message:
    return message(f"whiteboard.columns.place.{PLACES[place]}")
