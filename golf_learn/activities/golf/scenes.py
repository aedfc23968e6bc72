"""The way into a game: the scene for whichever task is next."""

from collections.abc import Callable
from dataclasses import replace

from golf_learn.activities.golf import (
    corrections,
    ending,
    handicaps,
    real_cards,
    scorecard,
    sums,
    teaching,
    terms,
    tricks,
    turns,
)
from golf_learn.activities.golf.state import Context, Game, Task, TaskKind
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Scene
from golf_learn.game.rules import parse_rules

_TASKS: dict[TaskKind, Callable[[Game, Context], Scene[Outcome[Game]]]] = {
    "intro": teaching.intro,
    "twist": terms.twist,
    "terms": terms.announce,
    "handicap": handicaps.notice,
    "play": turns.play,
    "reveal": turns.reveal,
    "top-up": terms.top_up,
    "enter": real_cards.enter,
    "query": real_cards.query,
    "type": real_cards.type_total,
    "review": real_cards.review,
    "hand": sums.hand,
    "par": sums.against_par,
    "total": sums.total,
    "offer": sums.offer,
    "aloud": sums.aloud,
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
    rule = teaching.rule_needed(game, context)
    shown = rule or _TASKS[game.task.kind](game, context)
    if game.mode == "real" and game.task.kind in corrections.PENCIL_AT:
        shown = shown.offering({"fix": lambda: Outcome(corrections.open_up(game))})
    # Behind a rule's page the task has not begun, so its numbers are not yet on the scorecard.
    so_far = game.done(Task("intro"), game.task) if rule else game
    course = parse_rules(game.rules).showcase
    return replace(
        shown, scores=scorecard.scores(so_far, context), course=course, calm=context.calm
    )


def check(game: Game) -> None:
    """Raises ValueError for a stored game that is damaged. Any later error is the program's."""
    check_scores(game)
    if not game.agenda.todo:
        raise ValueError("The game has nothing to show.")
    for task in game.agenda.todo:
        if task.seat not in range(len(game.seats)) or task.hole >= len(game.holes):
            raise ValueError(f"The game cannot do {task}.")
    # Each of these is parsed from stored text when it is first asked for.
    _ = (game.holes[-1].deck or not game.holes[-1].hands) and game.hole
    _ = game.agenda.attempt and game.agenda.attempt.question


def check_scores(game: Game) -> None:
    """The part of `check` that does not play a hole out."""
    if not game.holes:
        raise ValueError("The game has no holes.")
    if any(len(record.hands) not in (0, len(game.seats)) for record in game.holes):
        raise ValueError("A hole does not have a hand for each seat.")
    if game.keeping == "par" and len(game.terms.pars) < max(game.length, len(game.holes)):
        raise ValueError("A hole has no par.")
    game.total(0)  # which reads every hand


def _without_absent(game: Game, context: Context) -> Game:
    """A deleted child's seat is a guest's, and guests are asked nothing."""
    while game.task.by is not None and game.task.by not in context.players:
        game = game.done()
    return game
