"""What Birdie says of a sum that is about par, or about a store of balls."""

from golf_learn.tutor.ladder.attempt import Help
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Question


def topical_nudge(question: Question, answer: int | None, given: Help) -> Message | None:
    """For a child who has not seen what the sum is for. Any other slip has its usual nudge."""
    if not given.topic:
        return None
    start, by = question.addends
    added = answer == start - by
    if given.topic == "balls":
        if added:
            return message("hint.course.fewer")
        return message("hint.course.balls") if answer is None else None
    if answer == -question.answer:
        return message("hint.course.under" if question.answer < 0 else "hint.course.over")
    if added:
        return message("hint.course.not_added")
    if answer is not None:
        return None
    if abs(question.answer) in (abs(start), abs(by)):  # its numbers would give the answer away
        return message("hint.course.par_plain")
    return message("hint.course.par", start=start, size=-by)


def topical_praise(question: Question, given: Help) -> Message | None:
    return against_par_said(question.answer) if given.topic == "par" else None


def against_par_said(over: int) -> Message:
    code = "over" if over > 0 else "under" if over else "level"
    return message(f"praise.par.{code}", count=abs(over))
