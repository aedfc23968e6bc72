"""The scorecard, which shows a number only once it has been worked out."""

from golf_learn.activities.golf.names import face, name
from golf_learn.activities.golf.state import THIS_HOLE, Context, Game
from golf_learn.activities.scores import HoleScore, ScoreRow, Scores

_UNPLAYED = ("play", "reveal", "top-up", "enter", "review")


def scores(game: Game, context: Context) -> Scores:
    rows = tuple(_row(game, context, seat) for seat in range(len(game.seats)))
    top_ups = tuple(game.posting(0, hole).top_up for hole in range(len(game.holes)))
    pars = game.terms.pars[: game.length]
    return Scores(rows, len(game.holes), game.length, game.terms.store, pars, top_ups)


def _row(game: Game, context: Context, seat: int) -> ScoreRow:
    *earlier, last = (game.posting(seat, hole) for hole in range(len(game.holes)))
    todo = game.agenda.todo
    if game.agenda.attempt and game.agenda.attempt.solved:
        todo = todo[1:]
    waiting = {task.kind for task in todo if task.seat == seat}
    if game.task.kind == "shown":
        waiting.discard("shown")
    cell, total = HoleScore(last.points, last.total), last.total
    if any(task.kind in _UNPLAYED and task.hole == THIS_HOLE for task in todo):
        cell, total = HoleScore(None, None), game.total(seat, -1)
    elif waiting & {"hand", "offer", "shown"}:
        cell, total = HoleScore(None, None), last.before - last.handicap
    elif waiting & {"par", "total"}:
        cell, total = HoleScore(last.points, None), last.before - last.handicap
    way = 0 if seat not in game.gentle else -1 if game.keeping == "countdown" else 1
    return ScoreRow(
        name(game, context, seat),
        face(game, context, seat),
        (*(HoleScore(posting.points, posting.total) for posting in earlier), cell),
        total,
        tuple(way * record.handicap for record in game.holes),
        context.players[seat].profile.kit.ball if seat in context.players else "plain",
    )
