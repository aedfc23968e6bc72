"""Which picture an attempt has, how it lies, and what is being asked over it."""

from functools import lru_cache
from typing import Literal

from golf_learn.tutor.ladder.attempt import PICTURE, STEPS, Attempt
from golf_learn.tutor.mats.mat import Ask, Mat, Method, Step
from golf_learn.tutor.questions import Question

# In "picture" the child moves things and then answers. In "steps" they answer small questions while
# the picture follows. In "together" they make Birdie's moves, and then count something.
HelpMode = Literal["picture", "steps", "together"]


@lru_cache(maxsize=512)
def mats_for(question: Question, method: Method = "columns") -> tuple[Mat, ...]:
    return question.mats(method)


def mode_of(attempt: Attempt) -> HelpMode | None:
    """None while the question is asked bare."""
    if attempt.help.together:
        return "together"
    if attempt.rung == STEPS:
        return "steps"
    return "picture" if attempt.rung == PICTURE or attempt.help.picture else None


def in_turn(attempt: Attempt) -> tuple[Mat, ...]:
    """The question's pictures before any move, beginning with the one in use."""
    mats = mats_for(attempt.question, attempt.help.method)
    first = next((place for place, mat in enumerate(mats) if mat.name == attempt.mat), 0)
    return mats[first:] + mats[:first]


def mat_of(attempt: Attempt, moves: tuple[str, ...] | None = None) -> Mat:
    """As it lies now, or after those moves."""
    # Building the number is worth its taps only to a child who has asked for the picture.
    ready = attempt.help.picture or attempt.help.together
    return _after(in_turn(attempt)[0], ready, attempt.moves if moves is None else moves)


@lru_cache(maxsize=1024)
def _after(mat: Mat, ready: bool, moves: tuple[str, ...]) -> Mat:
    return (mat.laid_out() if ready else mat).after(moves)


def next_step(attempt: Attempt) -> Step:
    return _step_of(mat_of(attempt))


@lru_cache(maxsize=1024)
def _step_of(mat: Mat) -> Step:
    return mat.step()


def asks_of(attempt: Attempt) -> tuple[Ask, ...]:
    mode = mode_of(attempt)
    if mode not in ("steps", "together"):
        return ()
    step = next_step(attempt)
    if mode == "steps":
        return step.asks
    return () if step.moves else step.shared or step.asks[-1:]


def current_ask(attempt: Attempt) -> tuple[Ask | None, bool]:
    """The small question, if one is being asked, and whether its answer ends the sum."""
    asks = asks_of(attempt)
    if not asks:
        return None, False
    # There may be fewer now than in the release that saved the attempt.
    ask = asks[min(attempt.step, len(asks) - 1)]
    if ask is not asks[-1] or ask.answer != attempt.question.answer:
        return ask, False
    moves = attempt.moves + next_step(attempt).moves[: ask.makes]
    return ask, not _step_of(mat_of(attempt, moves)).moves


def only_misread(attempt: Attempt) -> bool:
    """Whether the child has worked the picture to its end, and Birdie has a way to read it out."""
    step = next_step(attempt)
    return bool(attempt.moves) and not step.moves and step.asks[-1].say != step.why
