"""The way into a game: the scene for whichever task is next."""

from collections.abc import Callable

from golf_learn.activities.golf import ending, real_cards, scorecard, sums, teaching, tricks, turns
from golf_learn.activities.golf.state import Context, Game
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Scene

_TASKS: dict[str, Callable[[Game, Context], Scene[Outcome[Game]]]] = {
    "intro": teaching.intro,
    "play": turns.play,
    "reveal": turns.reveal,
    "enter": real_cards.enter,
    "query": real_cards.query,
    "type": real_cards.type_total,
    "review": real_cards.review,
    "hand": sums.hand,
    "total": sums.total,
    "offer": sums.offer,
    "shown": sums.shown,
    "lower": sums.lower,
    "gap": sums.gap,
    "level": sums.level,
    "hops": tricks.hops,
    "count": tricks.count,
    "give": tricks.give,
    "trick": tricks.trick,
    "shot": tricks.shot,
    "example": tricks.example,
    "house": tricks.house,
    "house-rule": tricks.house_rule,
    "scorecard": ending.scorecard,
    "stop": ending.stop,
    "end": ending.end,
}


def scene(game: Game, context: Context) -> Scene[Outcome[Game]]:
    game = _without_absent(game, context)
    shown = _TASKS[game.task.kind](game, context)
    if game.mode == "real" and game.task.kind in ("scorecard", "end"):
        shown = shown.offering({"fix": lambda: real_cards.correcting(game)})
    return shown.showing(
        card=scorecard.rows(game, context), hole=len(game.holes), length=game.length
    )


def _without_absent(game: Game, context: Context) -> Game:
    """A deleted child's seat is a guest's, and guests are asked nothing."""
    while game.task.by is not None and game.task.by not in context.players:
        game = game.done()
    return game
