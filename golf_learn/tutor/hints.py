"""The ladder of help as sentences alone, for use without a screen."""

from collections.abc import Iterator

from golf_learn.tutor.ladder import Help
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.ladder.following import mats_for
from golf_learn.tutor.ladder.nudges import first_hint
from golf_learn.tutor.mats.blocks import SumBlocks
from golf_learn.tutor.mats.flags import Flags
from golf_learn.tutor.mats.frames import FillingFrames, Frames
from golf_learn.tutor.mats.line import Line
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.mats.telling import place_value
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question


def hints(question: Question, answer: int) -> tuple[Message, ...]:
    """A nudge, then what to draw, then Birdie's thinking aloud. The last gives the answer."""
    mat = mats_for(question)[0]
    worked = (thought.say for thought in thoughts(mat))
    return (first_hint(question, answer, Help()), *_to_draw(mat), *worked)


def _to_draw(mat: Mat) -> Iterator[Message]:
    match mat:
        case Frames():
            yield message("hint.draw.frames")
        case FillingFrames(start):
            yield message("hint.draw.filling", start=start)
        case SumBlocks(top=top):
            yield place_value(top, "hint.draw.blocks")
        case Line(start):
            yield message("hint.draw.line", start=start)
        case Flags():
            yield message("hint.draw.flags")
