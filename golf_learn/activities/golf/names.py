"""What to call each seat."""

from golf_learn.activities.golf.state import Context, Game
from golf_learn.tutor.messages import Message, message

NARRATOR = "birdie"


def name(game: Game, context: Context, seat: int) -> Message:
    if seat in context.players:
        return message("names.given", name=context.players[seat].called)
    return message(f"names.{game.seats[seat].face}")


def face(game: Game, context: Context, seat: int) -> str:
    """A child wears their hat."""
    sitting = game.seats[seat].face
    return context.players[seat].wearing(sitting) if seat in context.players else sitting


def about(game: Game, context: Context, seat: int, code: str, **values: object) -> Message:
    """A sentence about a seat, in the right person: Birdie says "I", and "you" to a lone player."""
    if game.seats[seat].face == NARRATOR:
        return message(f"{code}.me", **values)
    if game.people == [seat]:
        return message(f"{code}.you", **values)
    return message(f"{code}.other", name=name(game, context, seat), **values)


def addressed(game: Game, context: Context, said: Message, to: int | None = None) -> Message:
    """With others at the table, start with the name of whoever is to answer."""
    seat = game.task.by if to is None else to
    if seat is None or len(game.people) == 1:
        return said
    return message("game.addressed", name=name(game, context, seat), sentence=said)
