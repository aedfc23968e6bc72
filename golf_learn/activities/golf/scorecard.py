"""The scorecard, which shows a number only once it has been worked out."""

from golf_learn.activities.golf.names import name
from golf_learn.activities.golf.state import THIS_HOLE, Context, Game
from golf_learn.activities.scores import HoleScore, ScoreRow, Scores

_UNPLAYED = ("play", "reveal", "enter", "review")


def scores(game: Game, context: Context) -> Scores:
    rows = tuple(
        ScoreRow(name(game, context, number), seat.face, _cells(game, number))
        for number, seat in enumerate(game.seats)
    )
    return Scores(rows, len(game.holes), game.length)


def _cells(game: Game, seat: int) -> tuple[HoleScore, ...]:
    cells, total = [], 0
    for hole in range(len(game.holes)):
        points = game.points(seat, hole)
        total += points
        cells.append(HoleScore(points, total))
    todo = game.agenda.todo
    if game.agenda.attempt and game.agenda.attempt.solved:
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
