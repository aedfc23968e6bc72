"""The ways of working a sum that lessons teach. Their ids are public: a lesson's `method`.

A way puts its own picture first, and gives Birdie a tip. In its lesson it is used on every sum that
it can work. Elsewhere it is used only where it is the quick way, by a child who has met it.
"""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import NamedTuple

from golf_learn.tutor.mats.adding_blocks import AddingBlocks, TensFirst
from golf_learn.tutor.mats.blocks import fits_blocks
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.doubles import TwoRows
from golf_learn.tutor.mats.frames import Frames, TakingFrames, fits_frames
from golf_learn.tutor.mats.hops import next_ten
from golf_learn.tutor.mats.line import Leg, Line
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.mats.shortcuts import NEARLY_A_TEN, CountingUp, Rounding
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Hand, Question, Sum


class Worked(NamedTuple):
    mat: Mat
    tip: Message | None = None
    quick: bool = False  # for these numbers


def _doubles(a: int, b: int) -> Worked | None:
    if not 1 <= a == b <= 10:
        return None
    return Worked(TwoRows(a, b), message("hint.way.doubles", half=a), 2 < a < 10)


def _near_doubles(a: int, b: int) -> Worked | None:
    low, high = sorted((a, b))
    if not (2 <= low < high <= min(low + 2, 10)):
        return _doubles(a, b)
    tip = message("hint.way.near_doubles", a=a, b=b, half=low, more=high - low)
    return Worked(TwoRows(a, b), tip, high - low == 1 and 2 < low < 9)


def _round(a: int, b: int) -> Worked | None:
    if b % 10 == 0:  # round already, and set beside one that is nearly so
        return _line(a, b)
    if b > 0 and a % 10 in NEARLY_A_TEN and a % 10 > b % 10:
        a, b = b, a
    size, way = abs(b), 1 if b > 0 else -1
    ten = round(size, -1)
    if size % 10 not in NEARLY_A_TEN or size > 99 or a < 1 or a + way * ten < 0:
        return None
    tip = message(f"hint.way.round_{'on' if b > 0 else 'back'}", size=size, ten=ten)
    passes_a_ten = abs(next_ten(a, way)) < size % 10
    return Worked(Rounding(a, (Leg(b),)), tip, size % 10 == 9 and passes_a_ten and a > 2)


def _count_up(a: int, b: int) -> Worked | None:
    if not 0 < -b < a:
        return None
    tip = message("hint.way.count_up", low=-b, high=a)
    return Worked(CountingUp(-b, (Leg(a + b),)), tip, a + b < min(-b - 2, 10))


def _count_on(a: int, b: int) -> Worked | None:
    low, high = sorted((a, b))
    if not 1 <= low <= 5:
        return None
    tip = message("hint.way.count_on", start=high, size=low)
    return Worked(Line.of((high, low)), tip, low <= 2 and low < high < 20)


def _through_ten(a: int, b: int) -> Worked | None:
    start, by = sorted((a, b), reverse=True)
    ten = start + next_ten(start, 1 if by > 0 else -1)
    if not (start % 10 and ten > 0 and abs(ten - start) <= abs(by) < 10):
        return None
    mat = Frames.of((a, b)) if fits_frames((a, b)) else Line.of((start, by))
    tip = message(f"hint.way.{'on' if by > 0 else 'back'}_to_ten", ten=ten)
    return Worked(mat, None if start + by == ten else tip)


def _tens_first(a: int, b: int) -> Worked | None:
    if min(a, b) < 10 or not fits_blocks(a, b):
        return None
    blocks = replace(TensFirst.of(a, b), written=False)
    return Worked(blocks, message("hint.way.tens_first"))


def _columns(a: int, b: int, *, written: bool = True) -> Worked | None:
    if not fits_blocks(a, b):
        return None
    return Worked(
        replace(AddingBlocks.of(a, b) if b > 0 else TakingBlocks.of(a, -b), written=written)
    )


def _blocks(a: int, b: int) -> Worked | None:
    return _columns(a, b, written=False)


def _line(a: int, b: int) -> Worked:
    return Worked(Line.of((a, b)))


def _frames(a: int, b: int) -> Worked | None:
    if 0 < -b <= a <= 20:
        return Worked(TakingFrames.of(a, -b))
    return Worked(Frames.of((a, b))) if fits_frames((a, b)) else None


def _counters(a: int, b: int) -> Worked | None:
    counters = SignCounters.of((a, b))
    return Worked(counters) if counters else None


# Where two are quick, the earlier is used.
WAYS: dict[str, Callable[[int, int], Worked | None]] = {
    "doubles": _doubles,
    "near-doubles": _near_doubles,
    "count-up": _count_up,
    "count-on": _count_on,
    "round": _round,
    "through-ten": _through_ten,
    "tens-first": _tens_first,
    "blocks": _blocks,
    "columns": _columns,
    "line": _line,
    "frames": _frames,
    "counters": _counters,
}


def worked(question: Question, way: str) -> Worked | None:
    """None where there is no such way, or it cannot work this question."""
    match question.addends:
        # A hand with a minus in it keeps its own line, which says why the ball hops back.
        case (a, b) if isinstance(question, Sum) or (isinstance(question, Hand) and b > 0):
            return WAYS[way](a, b) if a and b and way in WAYS else None
    return None


def quickest(question: Question, met: Container[str]) -> str:
    """The way to help with it outside a lesson, or nothing for its usual pictures."""
    ways = (way for way in WAYS if way in met)
    return next((way for way in ways if (found := worked(question, way)) and found.quick), "")
