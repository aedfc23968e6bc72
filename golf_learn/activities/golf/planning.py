"""Who is asked what once a hole has been played."""

from golf_learn.activities.golf.names import NARRATOR
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.golf.trick_rules import before_the_count
from golf_learn.activities.player import OLDER
from golf_learn.game.rules import parse_rules

COMPARE_EVERY = 3


def after_hole(game: Game, context: Context) -> tuple[Task, ...]:
    own = [task for seat in game.children for task in adding(game, seat, by=seat)]
    number = len(game.holes)
    due = number % COMPARE_EVERY == 0 or number == game.length
    return (
        *own,
        *_others(game, context),
        *(before_the_count(game) if parse_rules(game.rules).trick_shots else ()),
        *(comparing(game) if due else ()),
        Task("scorecard"),
    )


def adding(game: Game, seat: int, by: int) -> tuple[Task, ...]:
    hand = (Task("hand", seat, by),) if game.hand(seat) else ()
    total = (Task("total", seat, by),) if len(game.holes) > 1 else ()
    return (*hand, *total)


def left_to_birdie(game: Game, context: Context, seats: list[int]) -> list[Task]:
    """Birdie thinks aloud about its own hand for a young child, and only announces the others."""
    young = any(player.settings.age < OLDER for player in context.players.values())
    own = [seat for seat in seats if young and game.seats[seat].face == NARRATOR]
    return [*(Task("aloud", seat) for seat in own), *(Task("shown", seat) for seat in seats)]


def comparing(game: Game) -> tuple[Task, ...]:
    """One child, a different one each time, compares their score with their closest rival's."""
    if not game.children:
        return ()
    by = game.children[(len(game.holes) - 1) // COMPARE_EVERY % len(game.children)]
    rival = min((seat for seat in range(len(game.seats)) if seat != by), key=game.total)
    if game.total(rival) == game.total(by):
        return (Task("level", rival, by),)
    return (Task("lower", rival, by), Task("gap", rival, by))


def _others(game: Game, context: Context) -> list[Task]:
    """Each willing child takes one more seat at most, so that a full table stays quick."""
    seats = [seat for seat in range(len(game.seats)) if seat not in game.children]
    willing = [s for s in game.children if context.players[s].settings.who_adds_birdie != "birdie"]
    seats, willing = _turned(seats, len(game.holes) - 1), _turned(willing, len(game.holes) - 1)
    tasks: list[Task] = []
    for seat, by in zip(seats, willing, strict=False):
        sums = adding(game, seat, by)
        asks = context.players[by].settings.who_adds_birdie == "ask"
        tasks += [Task("offer", seat, by)] if asks and sums else sums
    return tasks + left_to_birdie(game, context, sorted(seats[len(willing) :]))


def _turned(seats: list[int], by: int) -> list[int]:
    return [seats[(by + step) % len(seats)] for step in range(len(seats))]
