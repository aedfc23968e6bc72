"""The pictures that can show a question, and what is said as one is worked.

Birdie's own working runs on to the answer. Here the answer waits for the teacher.
"""

import re
from functools import lru_cache, reduce
from itertools import accumulate
from typing import NamedTuple

from golf_learn.tutor.equations import number
from golf_learn.tutor.mats.blocks import SumBlocks
from golf_learn.tutor.mats.mat import Mat, Method
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question
from golf_learn.tutor.ways import WAYS, worked
from golf_learn.words import say

STEP = "step"  # in place of a move: whatever Birdie would do next
BIGGEST_PICTURED = 9999
MOST_PICTURED = 6  # numbers in a sum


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
    found: dict[str, Picture] = {}
    for mat in (mat.laid_out() for mat in question.mats(method)):
        name = "columns" if isinstance(mat, SumBlocks) and mat.written else mat.name
        follows = question.follows() if mat.works_it_out else None
        found[name] = Picture(mat, _discreet(question, follows or mat.prompt()))
    for name in WAYS:
        if name not in found and (way := worked(question, name)):
            mat = way.mat.laid_out()
            if all(mat != other.mat for other in found.values()):
                found[name] = Picture(mat, _discreet(question, way.tip or mat.prompt()))
    return found


def worked_so_far(question: Question, picture: Picture, moves: list[str]) -> Working:
    mat = before = picture.mat
    for move in moves:
        before, mat = mat, mat.after(mat.step().moves if move == STEP else [move])
    if not moves:
        return Working(mat, mat, picture.opening)
    step, left = before.step(), mat.step()
    if moves[-1] == STEP:
        # What comes of the last step is the answer, or all but. So the class is asked for it.
        lines = [step.why, step.told] if left.moves else [_last_reason(step.why), left.why]
    elif moves[-1] in before.moves():
        moved = before.play(moves[-1])
        lines = [moved.say, *[left.why] * (moved.helps and not left.moves)]
    else:  # it was stored by a release whose pictures differed
        lines = []
    return Working(mat, before, _discreet(question, *lines))


def _last_reason(why: Message) -> Message:
    """With nothing after it about the hop, "still 5 to go" would seem to be true even now."""
    is_stale = why.code == "hint.why.still_to_hop"
    return message("whiteboard.sum.last-hop", **dict(why.values)) if is_stale else why


def _discreet(question: Question, *lines: Message) -> Message:
    """Without any line that names the answer, unless that is one of the sum's own numbers."""
    answer = re.compile(rf"(?<![\d−]){number(question.answer)}(?!\d)")
    written = question.equation.text if question.equation else str(question.addends)
    given = answer.search(written)
    kept = [line for line in lines if given or not answer.search(say(line))]
    return reduce(then, kept) if kept else message("whiteboard.sum.what-now")
