"""Moves on an attempt's picture: the child's own, and those that a small question settles."""

from dataclasses import replace

from golf_learn.tutor.ladder.attempt import STEPS, Attempt
from golf_learn.tutor.ladder.following import (
    asks_of,
    current_ask,
    in_turn,
    is_guided,
    mat_of,
    mats_of,
    mode_of,
    next_step,
    only_misread,
)

UNDO, ANOTHER = "undo", "another"
MOST_MOVES = 150  # are kept, since each tap stores and replays them
AFRESH = "afresh"  # stands for the move after that, which lays the picture out again
SWITCHED = "switched"  # and for Birdie's own change of picture, for the small steps


def moves_on_offer(attempt: Attempt) -> tuple[str, ...]:
    mode = mode_of(attempt)
    workable = is_guided(attempt) or attempt.question.is_made
    if attempt.solved or not workable or mode == "steps" or asks_of(attempt):
        return ()
    another = mode == "picture" and in_turn(attempt)[1:]
    return (*mat_of(attempt).moves(), *[UNDO] * bool(attempt.moves), *[ANOTHER] * bool(another))


def moved(attempt: Attempt, move: str) -> Attempt:
    attempt = replace(attempt, tried=move, pointed=False, nudge="", step=0, missed=False)
    if move == UNDO:
        return replace(attempt, moves=attempt.moves[:-1])
    if move == ANOTHER:
        return _laid_afresh(attempt, in_turn(attempt)[1].name)
    before = mat_of(attempt)
    after, _, helps, deed = before.play(move)
    if after == before:
        return replace(attempt, pointed=True)
    if len(attempt.moves) >= MOST_MOVES:
        return replace(_laid_afresh(attempt, attempt.mat), tried=AFRESH)
    return _doing(replace(attempt, moves=(*attempt.moves, move), pointed=not helps), deed)


def to_small_steps(attempt: Attempt) -> Attempt:
    """From where the child has got to. If that picture had nothing left to give, on another.

    A way of working is kept to, so its own picture is laid out again instead.
    """
    mats = in_turn(attempt)
    if not (mats[0].works_it_out and (next_step(attempt).moves or only_misread(attempt))):
        others = mats_of(attempt) if attempt.help.way else (*mats[1:], mats[0])
        other = next(mat for mat in others if mat.works_it_out)
        attempt = replace(_laid_afresh(attempt, other.name), tried=SWITCHED)
    attempt = replace(attempt, rung=STEPS, step=0, missed=False, nudge="", pointed=False)
    return _at_a_question(attempt)


def next_ask(attempt: Attempt, deed: str = "") -> Attempt:
    """The small question is settled. Once a step has no more, its moves are made."""
    ask, _ = current_ask(attempt)
    assert ask is not None
    more_to_ask = ask is not asks_of(attempt)[-1]
    attempt = _doing(replace(attempt, missed=False), deed)
    if more_to_ask:
        return replace(attempt, step=attempt.step + 1)
    moves = attempt.moves + next_step(attempt).moves[: ask.makes]
    return _at_a_question(replace(attempt, moves=moves, step=0))


def _at_a_question(attempt: Attempt) -> Attempt:
    """Birdie makes the moves about which there is nothing to ask."""
    while not (step := next_step(attempt)).asks:
        attempt = replace(attempt, moves=attempt.moves + step.moves)
    return attempt


def _laid_afresh(attempt: Attempt, mat: str) -> Attempt:
    return replace(attempt, mat=mat, moves=(), was=(), deeds=())


def _doing(attempt: Attempt, deed: str) -> Attempt:
    return (
        replace(attempt, deeds=(*attempt.deeds, deed))
        if deed and deed not in attempt.deeds
        else attempt
    )
