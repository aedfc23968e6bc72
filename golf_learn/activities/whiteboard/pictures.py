"""The pictures that can show a question, and how each lies after some moves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from golf_learn.activities.whiteboard.columns import Written, after_column_move, after_column_step
from golf_learn.activities.whiteboard.saying import after_step, discreet
from golf_learn.tutor.mats.columns import AddingColumns, TakingColumns, by_columns
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.shortcuts import Rounding
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question, Sum
from golf_learn.tutor.ways import WAYS, worked

STEP = "step"  # in place of a move: whatever Birdie would do next
BIGGEST_PICTURED = 9999
MOST_PICTURED = 6  # numbers in a sum
_ALIKE = {"columns", "blocks"}  # the first has the second in it


class Picture(NamedTuple):
    mat: Mat
    opening: Message


class Working(NamedTuple):
    mat: Mat
    before: Mat
    said: Message


@lru_cache(maxsize=64)
def pictures_for(question: Question, method: Method) -> dict[str, Picture]:
    """By name: the question's own, best first, and then each other way that a lesson teaches."""
    terms = question.addends
    biggest = max(map(abs, (*terms, *accumulate(terms))), default=0)
    if biggest > BIGGEST_PICTURED or len(terms) > MOST_PICTURED:
        return {}
    signs = list(about_signs(question))
    own = list(map(_put_up, question.mats(method)))
    if signs:  # only the line has a place for a number below zero
        own.sort(key=lambda mat: mat.name != "line")
    found: dict[str, Picture] = {}
    for mat in own:
        name = "columns" if isinstance(mat, AddingColumns | TakingColumns) else mat.name
        follows = question.follows() if mat.works_it_out else None
        found[name] = Picture(mat, discreet(question, *signs, follows or mat.prompt()))
    for name in WAYS:
        if name not in found and (way := worked(question, name)):
            mat = _put_up(way.mat)
            # Its lesson also shows a number that is round already, on a plain line.
            idle = name == "round" and not isinstance(mat, Rounding)
            if not idle and all(mat != other.mat for other in found.values()):
                found[name] = Picture(mat, discreet(question, *signs, way.tip or mat.prompt()))
    return found


def _put_up(mat: Mat) -> Mat:
    return (by_columns(mat) if isinstance(mat, Written) and mat.written else mat).laid_out()


def differ(name: str, other: str) -> bool:
    """Whether two pictures are worth putting side by side."""
    return name != other and {name, other} != _ALIKE


def about_signs(question: Question) -> Iterator[Message]:
    """Why 5 − (−3) is pictured as 5 + 3."""
    rest = question.rest if isinstance(question, Sum) else ()
    for sign, value in {sign: value for sign, value in reversed(rest) if value < 0}.items():
        way = "adding" if sign == "+" else "taking"
        yield message(f"whiteboard.sum.negative.{way}", value=value, size=-value)


def worked_so_far(question: Question, picture: Picture, moves: list[str]) -> Working:
    mat = before = picture.mat
    for move in moves:
        before, mat = mat, mat.after(mat.step().moves if move == STEP else [move])
    if not moves:
        return Working(mat, mat, picture.opening)
    in_columns = before if isinstance(before, AddingColumns | TakingColumns) else None
    if moves[-1] == STEP and before.step().moves:
        if in_columns:
            return Working(mat, before, after_column_step(in_columns))
        return Working(mat, before, after_step(question, before, mat))
    lines = []  # if it was stored by a release whose pictures differed
    if moves[-1] in before.moves():
        moved, left = before.play(moves[-1]), mat.step()
        lines = [moved.say, *[left.why] * (moved.helps and not left.moves)]
        if in_columns:
            lines = after_column_move(in_columns, moved)
    return Working(mat, before, discreet(question, *lines))
