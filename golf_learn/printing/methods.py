"""The method that paper uses for a question: its picture, its hops or its columns."""

from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from golf_learn.printing.forms import suits
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.blocks import Column, SumBlocks, fits_blocks
from golf_learn.tutor.mats.hops import strides
from golf_learn.tutor.mats.line import MOST_SINGLE_HOPS, GapLine, Line
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.mats.shortcuts import Rounding
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.questions import Compare, Missing, Question, Sum
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.ways import worked

PICTURED: tuple[Form, ...] = ("frames", "line", "blocks", "columns")
_MOST_COUNTED = 15  # hops that a ruled line can hold, wherever they start


def method_of(item: SheetItem) -> Form:
    """The picture that explains it. A sum in a row has none of its own, so it borrows one."""
    if item.question.hand:
        return "hands"
    if item.form in PICTURED:
        return item.form
    if way := worked(item.question, item.way):
        if isinstance(way.mat, SumBlocks):
            return "columns" if way.mat.written else "blocks"
        return next((form for form in PICTURED if form == way.mat.name), "row")
    return _usual_method(item.question)


def in_way(item: SheetItem, way: str) -> SheetItem:
    """Worked in that way, if it can be and its form draws the way's picture."""
    if not (way and worked(item.question, way)):
        return item
    fits = item.form in ("row", method_of(SheetItem(item.question, "row", way=way)))
    return replace(item, way=way) if fits else item


def _usual_method(question: Question) -> Form:
    if isinstance(question, Compare):
        return "line"
    best = SKILLS[skill_of(question)].forms[0]
    if best == "columns" and len(question.addends) == 2 and fits_blocks(*question.addends):
        return best if isinstance(question, Sum) else "line"
    tried: tuple[Form, ...] = ("frames", "blocks", "line")
    if best == "line" and isinstance(question, Sum):
        tried = ("line",)
    return next((form for form in tried if suits(form, question)), "row")


def mat_of(item: SheetItem) -> Mat:
    """The screen's picture for it, in its lesson's way."""
    question = item.question
    if way := worked(question, item.way):
        return way.mat
    match question, method_of(item):
        case Sum(), "line":
            return Line.of(question.addends)
        case Missing(start, total), "line":
            return GapLine.between(start, total)
    return question.mats("columns")[0]


def is_counted(question: Sum) -> bool:
    """Whether it belongs on a ruled line, where a child counts hops, rather than an open one."""
    low, high = sorted((question.first, question.answer))
    if low >= 0 and high <= 20:
        return True
    near_zero = low >= -20 and high <= 20
    return high - low <= _MOST_COUNTED and (near_zero or skill_of(question) == "add-negative")


def route(item: SheetItem) -> tuple[int, ...]:
    """Where the ball rests: in ones for a short way on a ruled line, else in the tutor's jumps."""
    question, line = item.question, mat_of(item)
    assert isinstance(line, Line)
    if type(line) is Line and isinstance(question, Sum) and len(line.legs) == 1:
        by = line.legs[0].by
        if is_counted(question) and abs(by) <= MOST_SINGLE_HOPS and item.way != "through-ten":
            return tuple(accumulate([1 if by > 0 else -1] * abs(by), initial=line.start))
    stops = jumps(line)
    # Rounding is one jump too far, and one back.
    return (stops[0], *stops[1:][-2:]) if isinstance(line, Rounding) else stops


@lru_cache(maxsize=2048)  # a class is set many of the same sums
def jumps(start: Line) -> tuple[int, ...]:
    """The same journey, resting only at tens and at zero. Many tens are one jump."""
    stops = [start.start]
    for line, step in start.plan():
        after = line.after(step.moves)
        assert isinstance(after, Line)
        made = strides(stops[-1], after.hops[len(after.hops) - len(step.moves) :])
        if after.at != stops[-1] + sum(made):  # a hop straight back rubs out the one before
            made = (after.at - stops[-1],)
        stops += list(accumulate(made if len(made) <= 3 else [sum(made)], initial=stops[-1]))[1:]
    return tuple(stops)


def blocks_for(question: Sum) -> AddingBlocks | TakingBlocks:
    top, by = question.addends
    return AddingBlocks.of(top, by).laid_out() if by > 0 else TakingBlocks.of(top, -by)


@lru_cache(maxsize=512)
def worked_column(question: Sum) -> Column:
    done = blocks_for(question).finished()
    assert isinstance(done, AddingBlocks | TakingBlocks)
    return done.column
