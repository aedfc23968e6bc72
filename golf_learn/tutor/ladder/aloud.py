"""Birdie works a question, giving the reason for each step as the picture moves."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from golf_learn.tutor.ladder.attempt import Attempt
from golf_learn.tutor.ladder.boards import Board
from golf_learn.tutor.ladder.following import mats_of
from golf_learn.tutor.ladder.piles import lay_out
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message
from golf_learn.tutor.ways import worked


class Thought(NamedTuple):
    say: Message
    mat: Mat  # once it has been acted on


@lru_cache(maxsize=256)
def thoughts(mat: Mat) -> tuple[Thought, ...]:
    """The last gives the answer."""
    return tuple(_thoughts(mat.laid_out()))


def _thoughts(mat: Mat) -> Iterator[Thought]:
    said_so_far = None
    for before, step in mat.plan():
        if step.moves:
            yield Thought(then(step.why, step.told), before.after(step.moves))
            said_so_far = dict(step.told.values).get("total")
        elif said_so_far != mat.value:
            yield Thought(step.told, before)


def _beats(attempt: Attempt, opening: Message) -> Iterator[Thought]:
    question, mats = attempt.question, [mat.laid_out() for mat in mats_of(attempt)]
    yield Thought(opening, mats[0])
    if (way := worked(question, attempt.help.way)) and way.tip:
        yield Thought(way.tip, mats[0])
    if follows := question.follows():
        yield from thoughts(mats[0])[:-1]
        yield Thought(follows, mats[0].finished())
    yield from thoughts(next(mat for mat in mats if mat.works_it_out))


def worked_aloud(attempt: Attempt, opening: Message) -> list[Board]:
    """One board to set out the question, and one for each thought."""
    question = attempt.question
    attempt = replace(attempt, help=replace(attempt.help, values=True, together=False))
    beats = list(_beats(attempt, opening))
    return [
        Board(
            say=said,
            mood="cheering" if (last := beat + 1 == len(beats)) else "thinking",
            question=question,
            entry="choice" if question.choices else "none",
            piles=lay_out(question.hand, attempt, mat) if question.hand else (),
            mode="watching",
            mat=mat,
            before=beats[max(beat - 1, 0)].mat,
            answer=question.answer if last else None,
        )
        for beat, (said, mat) in enumerate(beats)
    ]
