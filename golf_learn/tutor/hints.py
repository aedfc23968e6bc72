"""The ladder of help as sentences alone, for use without a screen."""

from golf_learn.tutor.ladder.nudges import first_hint
from golf_learn.tutor.ladder.scripts import script_for
from golf_learn.tutor.ladder.steps import Blocks, Frames
from golf_learn.tutor.lines import Line, line
from golf_learn.tutor.questions import Question


def hints(question: Question, answer: int) -> tuple[Line, ...]:
    """A nudge, a picture to draw, then each step worked. Only the last is sure to give it away."""
    script = script_for(question, "steps")
    worked = (step.told for step in script.steps if step.told)
    match script.end:
        case None:
            picture = "cards"
        case Frames():
            picture = "frames"
        case Blocks():
            picture = "blocks"
        case _:
            picture = "line"
    return (first_hint(question, answer), line(f"hint.draw.{picture}"), *worked)
