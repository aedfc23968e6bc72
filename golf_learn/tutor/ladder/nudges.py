"""The first rung: one sentence in the sum's own numbers, which never holds the answer."""

from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.mistakes import name_mistakes, nudge
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum
from golf_learn.tutor.scripts.hands import name, scoring
from golf_learn.tutor.scripts.hopping import MOST_SINGLE_HOPS
from golf_learn.tutor.scripts.steps import Blocks, Frames, Step, then
from golf_learn.tutor.scripts.trading import fits_blocks
from golf_learn.tutor.slips.slip import DIRECTION, MISTAKES


def first_hint(question: Question, answer: int | None) -> Message:
    """About the child's own mistake, if they gave an answer and we know of one that fits it."""
    return (answer is not None and nudge(question, answer)) or general_nudge(question)


def how_to_read(step: Step) -> Message | None:
    """Once the picture has been worked, advice on where to begin would come too late."""
    if step.answer is None or step.answer <= 10:
        return None
    if isinstance(step.scene, Frames):
        return message("hint.nudge.read_frames")
    biggest = "hundreds" if step.answer >= 100 else "tens"
    return message(f"hint.nudge.read_blocks.{biggest}") if isinstance(step.scene, Blocks) else None


def way_is_unclear(question: Question, answer: int) -> bool:
    """40 − 5 = 45 may be a child going the wrong way, or going the right way and trading badly."""
    if not isinstance(question, Sum) or len(question.terms) != 2:
        return False
    start, by = question.terms
    fitting = set(name_mistakes(question, answer))
    return (answer - start) * by < 0 and bool(fitting & DIRECTION) and bool(fitting - DIRECTION)


def way_of(question: Question) -> str:
    """Whether a running score goes "up" or "down"."""
    return "up" if isinstance(question, Sum) and question.answer > question.first else "down"


def after_way(question: Question, answer: int, *, knew: bool) -> Message:
    """A child who knew the way slipped in the working. One who did not needs the way itself."""
    ruled_out = DIRECTION if knew else set(MISTAKES) - DIRECTION
    said = nudge(question, answer, without=ruled_out) or general_nudge(question)
    return then(message(f"hint.nudge.{'yes' if knew else 'goes'}_{way_of(question)}"), said)


def general_nudge(question: Question) -> Message:
    """Where to begin. It makes no guess at what went wrong."""
    said = _where_to_begin(question)
    numbers = {abs(value) for _, value in said.values if isinstance(value, int)}
    # In 10 − 5, even the sum's own numbers would give the answer away.
    if abs(question.answer) in numbers:
        return message(f"hint.nudge.again.{question.kind}")
    return said


def _where_to_begin(question: Question) -> Message:
    match question:
        case Compare(left, right) if min(left, right) < 0:
            return message("hint.nudge.below_zero")
        case Compare(left, right) if 10 <= min(left, right) <= max(left, right) < 100:
            return message("hint.nudge.tens_first")
        case Compare():
            return message("hint.nudge.counting_order")
        case Missing(start, total):
            return message("hint.nudge.count_up", start=start, total=total)
        case Sum():
            return _begin_sum(question)
        case Hand(hand):
            match = next((group for group in hand.groups if group.kind != "single"), None)
            terms = [group.value for group in scoring(hand)]
            if match:
                return message("hint.nudge.match", group=name(match))
            if len(hand.cards) == 1:
                return message("hint.nudge.card")
            if len(terms) < 2 or terms[0] < 0:
                return message("hint.nudge.again.hand")
            rank = scoring(hand)[0].cards[0].rank
            first = terms[0] if rank.isdigit() else message(f"cards.rank.{rank}")
            return message("hint.nudge.start_with", start=first)


def _begin_sum(question: Sum) -> Message:
    if len(question.terms) > 2:
        return message("hint.nudge.one_at_a_time", start=question.first)
    start, by = question.terms
    if by == 0 or (start == 0 and by > 0):
        return message("hint.nudge.nothing")
    if fits_blocks(start, by) and question.rest[0][1] > 0:
        if by > 0 and start % 10 and by % 10:
            return message("hint.nudge.ones_first", a=start % 10, b=by % 10)
        return message("hint.nudge.ones_then_tens", a=start, b=abs(by))
    if by < 0:
        return message("hint.nudge.hop_back", start=start, size=-by)
    if start < 0:
        return message("hint.nudge.hop_on", start=start, size=by)
    if min(start, by) > MOST_SINGLE_HOPS:
        return message("hint.nudge.columns", a=start, b=by)
    return message("hint.nudge.count_on", start=max(start, by), size=min(start, by))
