"""Which script an attempt is following, and where in it the child is."""

from functools import lru_cache

from golf_learn.tutor.ladder.attempt import PICTURE, STEPS, Attempt
from golf_learn.tutor.questions import Question
from golf_learn.tutor.scripts.steps import HelpMode, Method, Script, Step


@lru_cache(maxsize=512)
def script_for(question: Question, mode: HelpMode, method: Method = "columns") -> Script:
    return question.script(mode, method)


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
