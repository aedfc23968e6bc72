"""Which picture an attempt has, how it lies, and what is being asked over it."""

from functools import lru_cache
from typing import Literal

from golf_learn.tutor.ladder.attempt import PICTURE, STEPS, Attempt
from golf_learn.tutor.mats.mat import Ask, Mat, Method, Step
from golf_learn.tutor.questions import Question
from golf_learn.tutor.ways import worked

# In "sight" the picture is only looked at. In "picture" the child moves things and then answers. In
# "steps" they answer small questions while the picture follows. In "together" they make Birdie's
# moves, and then count something.
HelpMode = Literal["sight", "picture", "steps", "together"]


@lru_cache(maxsize=512)
def mats_for(question: Question, method: Method = "columns", way: str = "") -> tuple[Mat, ...]:
    usual = question.mats(method)
    if found := worked(question, way):
        return (found.mat, *(mat for mat in usual if mat.name != found.mat.name))
    return usual


def mats_of(attempt: Attempt) -> tuple[Mat, ...]:
    given = attempt.help
    mats = mats_for(attempt.question, given.method, given.way)
    return tuple(mat for mat in mats if mat.works_it_out) if given.together else mats


def mode_of(attempt: Attempt) -> HelpMode | None:
    """None while the question is asked bare."""
    if attempt.help.together:
        return "together"
    if attempt.rung == STEPS:
        return "steps"
    if attempt.rung == PICTURE:
        return "picture"
    return ("sight" if attempt.help.still else "picture") if attempt.help.picture else None


def is_guided(attempt: Attempt) -> bool:
    """Whether Birdie is advising on the picture."""
    return mode_of(attempt) not in (None, "sight")


def in_turn(attempt: Attempt) -> tuple[Mat, ...]:
    """The question's pictures before any move, beginning with the one in use."""
    mats = mats_of(attempt)
    first = next((place for place, mat in enumerate(mats) if mat.name == attempt.mat), 0)
    return mats[first:] + mats[:first]


def mat_of(attempt: Attempt, moves: tuple[str, ...] | None = None) -> Mat:
    """As it lies now, or after those moves."""
    # Building the number is worth its taps only to a child who has asked for the picture.
    ready = attempt.help.picture or attempt.help.together
    mat, mode = in_turn(attempt)[0], mode_of(attempt)
    if mode == "sight" and (attempt.question.shows_why or not mat.works_it_out):
        return mat.finished()
    return _after(mat if mode else mat.unguided(), ready, attempt.moves if moves is None else moves)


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
    question = attempt.question
    if ask is not asks[-1] or not question.accepts(ask.answer):
        return ask, False
    if (question.choices or question.is_made) and next_step(attempt).moves:
        return ask, False  # a total of 2 is not the second choice, nor is it a hand
    moves = attempt.moves + next_step(attempt).moves[: ask.makes]
    return ask, not _step_of(mat_of(attempt, moves)).moves


def is_choosing(attempt: Attempt) -> bool:
    """Whether the answer is tapped. A small question on the way to it is still typed."""
    ask, last = current_ask(attempt)
    return bool(attempt.question.choices) and (last or not ask)


def only_misread(attempt: Attempt) -> bool:
    """Whether the child has worked the picture to its end, and Birdie has a way to read it out."""
    step = next_step(attempt)
    return bool(attempt.moves) and not step.moves and step.asks[-1].say != step.why
