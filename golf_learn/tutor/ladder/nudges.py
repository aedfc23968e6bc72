"""The first rung: one sentence in the sum's own numbers, which never holds the answer."""

from golf_learn.tutor.ladder.attempt import Help
from golf_learn.tutor.ladder.topics import topical_nudge
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.mistakes import name_mistakes, nudge
from golf_learn.tutor.questions import Question, Sum
from golf_learn.tutor.slips.slip import DIRECTION, IN_COLUMNS, MISTAKES
from golf_learn.tutor.ways import worked


def first_hint(question: Question, answer: int | None, given: Help) -> Message:
    """About the child's own mistake, if they gave an answer and we know of one that fits it."""
    if answer is not None and (own := question.nudge(answer)):
        return own
    without = IN_COLUMNS if _is_off_the_blocks(question, given) else ()
    named = answer is not None and nudge(question, answer, without=without, usual=given.usual_slips)
    said = topical_nudge(question, answer, given) or named or general_nudge(question, given)
    if question.is_made and answer is not None:
        return then(message(f"kinds.{question.kind}.made", made=answer), said)
    return said


def way_is_unclear(question: Question, answer: int) -> bool:
    """40 − 5 = 45 may be a child going the wrong way, or going the right way and trading badly."""
    if not isinstance(question, Sum) or len(question.addends) != 2:
        return False
    start, by = question.addends
    fitting = set(name_mistakes(question, answer))
    return (answer - start) * by < 0 and bool(fitting & DIRECTION) and bool(fitting - DIRECTION)


def way_of(question: Question) -> str:
    """Whether a running score goes "up" or "down"."""
    return "up" if isinstance(question, Sum) and question.answer > question.first else "down"


def after_way(question: Question, answer: int, given: Help, *, knew: bool) -> Message:
    """A child who knew the way slipped in the working. One who did not needs the way itself."""
    ruled_out = DIRECTION if knew else set(MISTAKES) - DIRECTION
    ruled_out |= IN_COLUMNS if _is_off_the_blocks(question, given) else set()
    named = nudge(question, answer, without=ruled_out, usual=given.usual_slips)
    said = named or general_nudge(question, given)
    return then(message(f"hint.nudge.{'yes' if knew else 'goes'}_{way_of(question)}"), said)


def general_nudge(question: Question, given: Help) -> Message:
    """Where to begin. It makes no guess at what went wrong."""
    way = worked(question, given.way)
    method = "line" if _is_off_the_blocks(question, given) else given.method
    said = (way and way.tip) or question.where_to_begin(method)
    numbers = {abs(value) for _, value in said.values if isinstance(value, int)}
    # In 10 − 5, even the sum's own numbers would give the answer away.
    if abs(question.answer) in numbers:
        return message(f"kinds.{question.kind}.look_again")
    return said


def _is_off_the_blocks(question: Question, given: Help) -> bool:
    """Whether the way that the child is using has no tens to trade or break."""
    way = worked(question, given.way)
    return way is not None and way.mat.name != "blocks"
