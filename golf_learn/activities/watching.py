"""Birdie thinks aloud while the child watches, sets the pace, and may step back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.tutor.ladder import Attempt, Board
from golf_learn.tutor.ladder.aloud import worked_aloud
from golf_learn.tutor.messages import Message

T = TypeVar("T")


@dataclass(frozen=True)
class WorkedSum(Content):
    template = "watch"
    board: Board
    beat: int
    beats: int


def watch(
    attempt: Attempt,
    opening: Message,
    beat: int,
    turn_to: Callable[[int], T],
    done: Callable[[], T],
) -> Scene[T]:
    boards = worked_aloud(attempt, opening)
    beat = min(beat, len(boards) - 1)
    taps: Taps[T] = {"next": partial(turn_to, beat + 1) if boards[beat + 1 :] else done}
    if beat:
        taps["step-back"] = partial(turn_to, beat - 1)
    board = boards[beat]
    return Scene(WorkedSum(board, beat, len(boards)), board.say, taps, mood=board.mood)
