"""The scorecard, which shows a number only once it has been worked out."""

from dataclasses import dataclass
from typing import NamedTuple

from golf_learn.activities.golf.names import name
from golf_learn.activities.golf.state import THIS_HOLE, Context, Game
from golf_learn.tutor.messages import Message

_UNPLAYED = ("play", "reveal", "enter", "review")


class HoleScore(NamedTuple):
    points: int | None
    total: int | None


@dataclass(frozen=True)
class ScoreRow:
    name: Message
    face: str
    cells: tuple[HoleScore, ...]  # one for each hole begun

    @property
    def total(self) -> int:
        return next((cell.total for cell in reversed(self.cells) if cell.total is not None), 0)


def rows(game: Game, context: Context) -> list[ScoreRow]:
    return [
        ScoreRow(name(game, context, number), seat.face, _cells(game, number))
        for number, seat in enumerate(game.seats)
    ]


def _cells(game: Game, seat: int) -> tuple[HoleScore, ...]:
    cells, total = [], 0
    for hole in range(len(game.holes)):
        points = game.points(seat, hole)
        total += points
        cells.append(HoleScore(points, total))
    todo = game.step.todo
    if game.step.attempt and game.step.attempt.solved:
        todo = todo[1:]
    waiting = {task.kind for task in todo if task.seat == seat}
    if game.task.kind == "shown":
        waiting.discard("shown")
    unplayed = any(task.kind in _UNPLAYED and task.hole == THIS_HOLE for task in todo)
    if unplayed or waiting & {"hand", "offer", "shown"}:
        cells[-1] = HoleScore(None, None)
    elif "total" in waiting:
        cells[-1] = HoleScore(cells[-1].points, None)
    return tuple(cells)
