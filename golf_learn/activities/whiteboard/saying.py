"""What Birdie says to a class as a picture is worked.

Her own working runs on to the answer. Here the answer waits for the teacher.
"""

import re
from collections.abc import Iterator
from functools import reduce

from golf_learn.tutor.equations import number
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.blocks import Blocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.doubles import TwoRows
from golf_learn.tutor.mats.frames import FillingFrames, Frames, TakingFrames
from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.tutor.mats.telling import PLACES, then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question
from golf_learn.words import say

_COUNTS = ("hint.count", "hint.line.made")  # each is how many there are, whatever the sum


def after_step(question: Question, before: Mat, mat: Mat) -> Message:
    """Birdie's reason and what came of it. If that is the answer, or all but, what she did."""
    step, left = before.step(), mat.step()
    if step.moves[0].startswith("slide"):  # she gave the reason when she asked for it
        said = before.play(step.moves[0]).say
    elif left.moves and not _gives_away(question, step.told):
        said = then(step.why, step.told)
    elif _gives_away(question, said := _done(before, mat)):
        said = message("whiteboard.done.step")
    return discreet(question, said, *[left.why] * (not left.moves))


def discreet(question: Question, *lines: Message) -> Message:
    """Without any line that names the answer."""
    kept = [one for line in lines for one in _apart(line) if not _gives_away(question, one)]
    return reduce(then, kept) if kept else message("whiteboard.sum.what-now")


def _done(before: Mat, mat: Mat) -> Message:
    step = before.step()
    count = len(step.moves)
    match before, mat:
        case GapLine(), GapLine(left=0):
            return message("whiteboard.done.flag")
        case Line(at=start), Line(at=end):
            return message(
                f"whiteboard.done.hop.{'on' if end > start else 'back'}", size=abs(end - start)
            )
        case Blocks(), _:
            verb, place = parts_of(step.moves[0])
            return message(f"whiteboard.done.{verb}.{PLACES[place]}", count=count)
        case Frames(), _:
            return message("whiteboard.done.across", count=count)
        case TakingFrames(), _:
            return message("whiteboard.done.tray", count=count)
        case FillingFrames(), _:
            return message("whiteboard.done.rings")
        case SignCounters(), _:
            return message("whiteboard.done.pairs")
        case Cards(by_spots=by_spots, so_far=had), Cards(so_far=has):
            return message(f"whiteboard.done.{'spots' if by_spots else 'card'}", more=has - had)
        case TwoRows(), _:
            return message("whiteboard.done.double")
        case Bar(), _:
            return step.why  # which is still true of the number, now that it is in place
    return then(step.why, step.told)


def _apart(said: Message) -> Iterator[Message]:
    if said.code != "hint.then":
        yield said
        return
    values = dict(said.values)
    for part in (values["first"], values["second"]):
        assert isinstance(part, Message)
        yield from _apart(part)


def _gives_away(question: Question, line: Message) -> bool:
    """A number that is in the question too may be spoken of, but not counted up to."""
    answer = re.compile(rf"(?<![\d−]){number(question.answer)}(?!\d)")
    if question.equation:
        given = question.equation.text
    else:
        given = (
            " ".join(map(number, question.addends)) if question.hand else say(question.opening())
        )
    return bool(answer.search(say(line))) and (line.code in _COUNTS or not answer.search(given))
