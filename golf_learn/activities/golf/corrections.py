"""Changing a hand of real cards, at any time, and all that follows from the change."""

from dataclasses import replace

from golf_learn.activities.golf.planning import comparing, topping_up
from golf_learn.activities.golf.state import THIS_HOLE, Game, Task
from golf_learn.activities.golf.trick_rules import before_the_count
from golf_learn.activities.outcome import Outcome, TrueAnswer

_ONE_SEAT = ("hand", "par", "total", "offer", "shown")
_COUNTING = ("hops", "count")
_COMPARING = ("lower", "gap", "level")
PENCIL_AT = (*_ONE_SEAT, "hops", *_COMPARING, "scorecard", "end")


def open_up(game: Game) -> Game:
    """Show the latest hole's hands. Whatever was on screen waits."""
    waiting = replace(game.task, seen=True) if game.finished else game.task
    review = Task("review", hole=len(game.holes) - 1)
    return game.done(review, waiting).with_agenda(paused=game.agenda.attempt)


def close(game: Game) -> Game:
    return game.done().with_agenda(attempt=game.agenda.paused, paused=None)


def with_hand(game: Game, hand: str | int) -> Outcome[Game]:
    """Finish entering the hand on screen."""
    seat, hole = game.task.seat, game.task.hole
    hands = list(game.holes[hole].hands)
    unchanged, hands[seat] = hands[seat] == hand, hand
    after = game.with_record(hole, hands=tuple(hands)).done()
    if hole == THIS_HOLE or unchanged:  # no sum has been made from a wrong card
        return Outcome(after)
    replanned = _replanned(after, seat, hole)
    if _top_ups(after) != _top_ups(game):
        replanned = _restocked(replanned)
    return Outcome(replanned, true_answers=_true_answers(after, seat, hole))


def _replanned(game: Game, seat: int, hole: int) -> Game:
    """The questions still to come, for the scores as they now are."""
    review, waiting, *later = game.agenda.todo
    kinds = {task.kind for task in (waiting, *later)}
    todo = (
        *(task for task in (waiting, *later) if task.kind in _ONE_SEAT and _can_ask(game, task)),
        *(before_the_count(game) if kinds.intersection(_COUNTING) else ()),
        *(comparing(game) if kinds.intersection(_COMPARING) else ()),
        game.agenda.todo[-1],
    )
    another_hand = waiting.kind == "hand" and hole < len(game.holes) - 1
    same_sum = waiting.kind in _ONE_SEAT and (waiting.seat != seat or another_hand)
    return game.with_agenda(todo=(review, *todo), paused=game.agenda.paused if same_sum else None)


def _top_ups(game: Game) -> list[int]:
    return [game.posting(0, hole).top_up for hole in range(len(game.holes))]


def _restocked(game: Game) -> Game:
    """Everyone's store has changed, so no sum that is under way still stands."""
    review, *todo = game.agenda.todo
    told = topping_up(game) if any(task.kind in _ONE_SEAT for task in todo) else ()
    return game.with_agenda(todo=(review, *told, *todo), paused=None)


def _can_ask(game: Game, task: Task) -> bool:
    """A typed total has no cards to add."""
    return task.kind != "hand" or game.hand(task.seat) is not None


def _true_answers(game: Game, seat: int, hole: int) -> tuple[TrueAnswer, ...]:
    """A child who added the cards on the table, not those on the screen, was right all along."""
    truths = {game.answer_id(hole + 1, Task("hand", seat)): game.points(seat, hole)}
    if game.keeping == "par":
        over = game.points(seat, hole) - game.terms.pars[hole]
        truths[game.answer_id(hole + 1, Task("par", seat))] = over
    for played in range(hole + 1, len(game.holes) + 1):
        truths[game.answer_id(played, Task("total", seat))] = game.total(seat, played)
    children = [sitting.child_id for sitting in game.seats if sitting.child_id]
    return tuple(TrueAnswer(child, *truth) for child in children for truth in truths.items())
