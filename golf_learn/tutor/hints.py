"""The ladder of help as sentences alone, for use without a screen."""

from collections.abc import Iterator

from golf_learn.tutor.ladder.following import script_for
from golf_learn.tutor.ladder.nudges import first_hint
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question
from golf_learn.tutor.scripts.hands import needs_telling, worth
from golf_learn.tutor.scripts.steps import Blocks, Flags, Frames, Hops, Script, place_value


def hints(question: Question, answer: int) -> tuple[Message, ...]:
    """A nudge, then what to draw, then each step worked. The last gives the answer."""
    script = script_for(question, "steps")
    values = list(_card_values(question))
    worked = [told for told in script.told if told not in values]
    return (first_hint(question, answer), *values, *_to_draw(script), *worked)


def _card_values(question: Question) -> Iterator[Message]:
    """What the cards score, where that is not printed on them."""
    groups = question.hand.groups if question.hand else ()
    yield from dict.fromkeys(worth(group) for group in groups if needs_telling(group))


def _to_draw(script: Script) -> Iterator[Message]:
    match next((step.picture for step in script.steps if step.picture), None):
        case Frames(filled):
            yield message("hint.draw.frames", start=filled)
        case Blocks(column=column) if column:
            yield place_value(column.top, "hint.draw.blocks")
        case Hops(stops):
            yield message("hint.draw.line", start=stops[0])
        case Flags():
            yield message("hint.draw.flags")
