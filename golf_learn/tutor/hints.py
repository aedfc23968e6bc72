"""The ladder of help as sentences alone, for use without a screen."""

from collections.abc import Iterator

from golf_learn.tutor.ladder.hands import needs_telling, worth
from golf_learn.tutor.ladder.nudges import first_hint
from golf_learn.tutor.ladder.scripts import script_for
from golf_learn.tutor.ladder.steps import Blocks, Flags, Frames, Hops, Script, place_value
from golf_learn.tutor.lines import Line, line
from golf_learn.tutor.questions import Hand, Question


def hints(question: Question, answer: int) -> tuple[Line, ...]:
    """A nudge, then what to draw, then each step worked. The last gives the answer."""
    script = script_for(question, "steps")
    values = list(_card_values(question))
    worked = [step.told for step in script.steps if step.told and step.told not in values]
    return (first_hint(question, answer), *values, *_to_draw(script), *worked)


def _card_values(question: Question) -> Iterator[Line]:
    """What the cards score, where that is not printed on them."""
    groups = question.score.groups if isinstance(question, Hand) else ()
    yield from dict.fromkeys(worth(group) for group in groups if needs_telling(group))


def _to_draw(script: Script) -> Iterator[Line]:
    match next((step.scene for step in script.steps if step.scene), None):
        case Frames(filled):
            yield line("hint.draw.frames", start=filled)
        case Blocks(column=column) if column:
            yield place_value(column.top, "hint.draw.blocks")
        case Hops(stops):
            yield line("hint.draw.line", start=stops[0])
        case Flags():
            yield line("hint.draw.flags")
