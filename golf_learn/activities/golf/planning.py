"""Who is asked what once a hole has been played."""

from golf_learn.activities.golf.growing import finds_it_easy
from golf_learn.activities.golf.names import NARRATOR
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.golf.trick_rules import before_the_count
from golf_learn.activities.player import OLDER
from golf_learn.game.rules import parse_rules
from golf_learn.tutor.questions import Missing

COMPARE_EVERY = 3


def after_hole(game: Game, context: Context) -> tuple[Task, ...]:
    own = [task for seat in game.children for task in adding(game, seat, by=seat)]
    number = len(game.holes)
    due = number % COMPARE_EVERY == 0 or number == game.length
    return (
        *topping_up(game),
        *own,
        *_others(game, context),
        *(before_the_count(game) if parse_rules(game.rules).trick_shots else ()),
        *(_third_hole(game, context) if due else ()),
        Task("scorecard"),
    )


def topping_up(game: Game) -> tuple[Task, ...]:
    return (Task("top-up"),) if game.posting(0).top_up else ()


def adding(game: Game, seat: int, by: int) -> tuple[Task, ...]:
    hand = (Task("hand", seat, by),) if game.hand(seat) else ()
    par = (Task("par", seat, by),) if game.keeping == "par" else ()
    total = (Task("total", seat, by),) if len(game.holes) > 1 or game.posting(seat).before else ()
    return (*hand, *par, *total)


def left_to_birdie(game: Game, context: Context, seats: list[int]) -> list[Task]:
    """Birdie thinks aloud about its first hand for a young child, and only announces the rest."""
    young = any(player.settings.age < OLDER for player in context.players.values())
    own = [s for s in seats if young and game.seats[s].face == NARRATOR and len(game.holes) == 1]
    return [*(Task("aloud", seat) for seat in own), *(Task("shown", seat) for seat in seats)]


def comparing(game: Game) -> tuple[Task, ...]:
    """One child, a different one each time, compares their score with their closest rival's."""
    if not game.children:
        return ()
    by = game.children[(len(game.holes) - 1) // COMPARE_EVERY % len(game.children)]
    rival = min((seat for seat in range(len(game.seats)) if seat != by), key=game.standing)
    if game.total(rival) == game.total(by):
        return (Task("level", rival, by),)
    # In a countdown more is better, so to ask for the lower would mislead.
    lower = () if game.keeping == "countdown" else (Task("lower", rival, by),)
    return (*lower, Task("gap", rival, by))


def _third_hole(game: Game, context: Context) -> tuple[Task, ...]:
    """Good play makes small scores. A child for whom those are too easy gets a puzzle instead."""
    if game.mode == "solo" and 0 in context.players and not parse_rules(game.rules).trick_shots:
        low, high = sorted(map(game.total, (0, 1)))
        if finds_it_easy(context.players[0], Missing(low, high)):
            return (Task("trick", 0, reason="ready"),)
    return comparing(game)


def _others(game: Game, context: Context) -> list[Task]:
    """Each willing child takes one more seat at most, so that a full table stays quick."""
    seats = [seat for seat in range(len(game.seats)) if seat not in game.children]
    choices = {seat: _who_adds(game, context, seat) for seat in game.children}
    willing = [seat for seat, choice in choices.items() if choice != "birdie"]
    seats, willing = _turned(seats, len(game.holes) - 1), _turned(willing, len(game.holes) - 1)
    tasks: list[Task] = []
    for seat, by in zip(seats, willing, strict=False):
        sums = adding(game, seat, by)
        tasks += [Task("offer", seat, by)] if choices[by] == "ask" and sums else sums
    return tasks + left_to_birdie(game, context, sorted(seats[len(willing) :]))


def _who_adds(game: Game, context: Context, child: int) -> str:
    chosen = context.players[child].settings.who_adds_birdie
    if chosen != "ask" or child not in (*game.agenda.said_yes, *game.agenda.said_no):
        return chosen
    return "child" if child in game.agenda.said_yes else "birdie"


def _turned(seats: list[int], by: int) -> list[int]:
    return [seats[(by + step) % len(seats)] for step in range(len(seats))]
