"""What to call each seat."""

from golf_learn.activities.golf.state import Context, Game
from golf_learn.tutor.lines import Line, line

NARRATOR = "birdie"


def name(game: Game, context: Context, seat: int) -> Line:
    if seat in context.players:
        return line("names.given", name=context.players[seat].called)
    return line(f"names.{game.seats[seat].face}")


def about(game: Game, context: Context, seat: int, code: str, **values: object) -> Line:
    """A sentence about a seat, in the right person: Birdie says "I", and "you" to a lone player."""
    if game.seats[seat].face == NARRATOR:
        return line(f"{code}.me", **values)
    if game.people == [seat]:
        return line(f"{code}.you", **values)
    return line(f"{code}.other", name=name(game, context, seat), **values)


def addressed(game: Game, context: Context, said: Line, to: int | None = None) -> Line:
    """With others at the table, start with the name of whoever is to answer."""
    seat = game.task.by if to is None else to
    if seat is None or len(game.people) == 1:
        return said
    return line("game.addressed", name=name(game, context, seat), sentence=said)
