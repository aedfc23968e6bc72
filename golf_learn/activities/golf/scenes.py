"""The way into a game: the scene for whichever task is next."""

from collections.abc import Callable

from golf_learn.activities.golf import ending, scorecard, sums, teaching, turns
from golf_learn.activities.golf.state import Context, Game
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Scene

_TASKS: dict[str, Callable[[Game, Context], Scene[Outcome[Game]]]] = {
    "intro": teaching.intro,
    "play": turns.play,
    "reveal": turns.reveal,
    "hand": sums.hand,
    "total": sums.total,
    "offer": sums.offer,
    "shown": sums.shown,
    "lower": sums.lower,
    "gap": sums.gap,
    "level": sums.level,
    "scorecard": ending.scorecard,
    "stop": ending.stop,
    "end": ending.end,
}


def scene(game: Game, context: Context) -> Scene[Outcome[Game]]:
    game = _without_absent(game, context)
    shown = _TASKS[game.task.kind](game, context)
    return shown.showing(
        card=scorecard.rows(game, context), hole=len(game.holes), length=game.length
    )


def _without_absent(game: Game, context: Context) -> Game:
    """A deleted child's seat is a guest's, and guests are asked nothing."""
    while game.task.by is not None and game.task.by not in context.players:
        game = game.done()
    return game
