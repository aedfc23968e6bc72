"""Which picture suits a question, and which script an attempt is following."""

from functools import lru_cache

from golf_learn.tutor.ladder.attempt import PICTURE, STEPS, Attempt, Method
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum
from golf_learn.tutor.scripts.counting import add_counters, easy_order, fill_up, fits_frames
from golf_learn.tutor.scripts.hands import add_hand
from golf_learn.tutor.scripts.hopping import hop_along, hop_the_gap, roll_to_lower, stand_still
from golf_learn.tutor.scripts.steps import HelpMode, Script, Step
from golf_learn.tutor.scripts.trading import fits_blocks, move_blocks


@lru_cache(maxsize=512)
def script_for(question: Question, mode: HelpMode, method: Method = "columns") -> Script:
    match question:
        case Hand(hand):
            return add_hand(hand, mode)
        case Compare():
            return roll_to_lower(question, mode)
        case Missing(start, total) if 0 <= start < total <= 10:
            return fill_up(question, mode)
        case Missing():
            return hop_the_gap(question, mode)
        case Sum():
            return _work_sum(question, mode, method)


def mode_of(attempt: Attempt) -> HelpMode | None:
    """None while the question is asked bare."""
    if attempt.help.together:
        return "together"
    if attempt.rung == STEPS:
        return "steps"
    return "picture" if attempt.rung == PICTURE or attempt.help.picture else None


def following(attempt: Attempt) -> Script | None:
    mode = mode_of(attempt)
    return script_for(attempt.question, mode, attempt.help.method) if mode else None


def current_step(attempt: Attempt) -> tuple[Step | None, bool]:
    """The step that the child is on, and whether it is the last."""
    script = following(attempt)
    if script is None:
        return None, True
    # A script may be shorter now than in the release that saved the attempt.
    last = len(script.steps) - 1
    return script.steps[min(attempt.step, last)], attempt.step >= last


def _work_sum(question: Sum, mode: HelpMode, method: Method) -> Script:
    terms = [term for term in question.terms if term]
    if not any(question.terms[1:]):
        return stand_still(question.answer)
    if question.first < 0 or len(terms) == 1 or any(number < 0 for _, number in question.rest):
        return hop_along(question.terms, mode)
    if fits_frames(terms):
        return add_counters([terms[index] for index in easy_order(terms)], mode)
    # Blocks can be counted, so they serve a sum done together whatever the school's method.
    if len(terms) == 2 and fits_blocks(*terms) and (method == "columns" or mode == "together"):
        return move_blocks(terms[0], terms[1], mode)
    return hop_along(sorted(terms, reverse=True) if min(terms) > 0 else question.terms, mode)
