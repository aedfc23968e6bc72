"""The table: whose turn it is, who may see what, and what each move leads to."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from golf_learn.activities.golf import handicaps, narration
from golf_learn.activities.golf.movement import Flight, flights
from golf_learn.activities.golf.names import name
from golf_learn.activities.golf.planning import after_hole
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.golf.teaching import is_new, moves_are_new
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.small_cards import for_a_bot, measured_for
from golf_learn.game.bots import advise, choose
from golf_learn.game.cards import cards_text
from golf_learn.game.moves import Move
from golf_learn.game.view import View, view_of
from golf_learn.tutor.messages import message

BOT_SECONDS = 1.5
TURN_SECONDS = 1.5  # more, while the last bot's turn is shown
TableButton = Literal["next", "look", "pass"]


@dataclass(frozen=True)
class CardTable(Content):
    template = "table"
    view: View
    front: int  # the seat with the big square
    others: list[int]
    button: TableButton | None  # in place of the card that is held
    pointer: str | None  # the move that the caddie points to
    flights: tuple[Flight, ...] = ()  # of the turn that a bot has just had


def play(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat = game.hole.seat
    if game.seats[seat].bot_level:
        return _watching(game, context)
    if game.has_secrets and game.claimed != game.turn:
        return _passing(game, context, seat)
    if game.memory and seat not in game.agenda.looked:
        return _looking(game, seat)
    return _moving(game, context, seat)


def reveal(game: Game, context: Context) -> Scene[Outcome[Game]]:
    view = view_of(game.hole, None)
    said = narration.after_a_bot(game, context, view, message("game.reveal"))
    taps = {"next": lambda: Outcome(game.done())}
    return Scene(_table(game, view, button="next"), said, taps)


def _watching(game: Game, context: Context) -> Scene[Outcome[Game]]:
    view = _shown_to(game, game.people[0] if len(game.people) == 1 else None)
    shows = _table(game, view)
    return Scene(
        shows,
        narration.before_a_bot(game, context, view),
        {"next": lambda: _carried_on(game, context)},
        mood="thinking",
        wait=BOT_SECONDS + TURN_SECONDS * bool(shows.flights),
    )


def _passing(game: Game, context: Context, seat: int) -> Scene[Outcome[Game]]:
    view, said = view_of(game.hole, None), message("game.pass", name=name(game, context, seat))
    return Scene(
        _table(game, view, button="pass"),
        narration.after_a_bot(game, context, view, said),
        {"ready": lambda: Outcome(replace(game, claimed=game.turn))},
    )


def _looking(game: Game, seat: int) -> Scene[Outcome[Game]]:
    return Scene(
        _table(game, view_of(game.hole, seat), button="look"),
        message("game.look"),
        {"ready": lambda: Outcome(game.with_agenda(looked=(*game.agenda.looked, seat)))},
    )


def _moving(game: Game, context: Context, seat: int) -> Scene[Outcome[Game]]:
    view = _shown_to(game, seat)
    teaching = seat in context.players and moves_are_new(view.rules, context)
    valuing = view.rules.by_colour and is_new(view.rules, context)
    say, mood = narration.on_turn(game, context, view, teaching=teaching, valuing=valuing)
    aloud = say
    if game.has_secrets:  # the whole table hears Birdie, so it speaks from what an onlooker sees
        onlooker = replace(view_of(game.hole, None), moves=view.moves)
        aloud, _ = narration.on_turn(game, context, onlooker, teaching=teaching)
    taps = {str(move): partial(_moved, game, context, move) for move in view.moves}
    advice = advise(view) if teaching or game.agenda.caddie else None
    if advice and game.agenda.caddie:
        say, aloud = message(f"caddie.{advice.reason}", **advice.values), message("caddie.secret")
    else:
        taps["caddie"] = partial(Outcome, game.with_agenda(caddie=True))
    shows = _table(game, view, pointer=str(advice.move) if advice else None)
    return Scene(shows, say, taps, mood=mood, aloud=aloud if game.has_secrets else None)


def _shown_to(game: Game, seat: int | None) -> View:
    near_of = game.people if game.open_hands else None
    return view_of(game.hole, seat, near_of=() if game.memory else near_of)


def _table(
    game: Game, view: View, *, button: TableButton | None = None, pointer: str | None = None
) -> CardTable:
    """The big square belongs to the person who moves now, or next."""
    players = len(game.seats)
    front = min(game.people, key=lambda person: (person - view.seat) % players)
    others = [(front + step) % players for step in range(1, players)]
    by_a_bot = view.history and game.seats[view.history[-1].seat].bot_level
    moved = flights(game.hole, view) if by_a_bot else ()
    return CardTable(view, front, others, button, pointer, moved)


def _bot_move(game: Game, context: Context) -> Move:
    hole = game.hole
    level = game.seats[hole.seat].bot_level
    assert level is not None
    view = for_a_bot(view_of(hole, hole.seat), game.holes[-1].held_back)
    return choose(view, level, handicaps.aim(game, context, hole.seat), context.rng)


def _moved(game: Game, context: Context, move: Move) -> Outcome[Game]:
    game = _with_move(game, move).with_agenda(caddie=False)
    if context.calm and not game.hole.over:
        return Outcome(game)  # a bot that is next waits for a tap
    return _carried_on(game, context)


def _with_move(game: Game, move: Move) -> Game:
    return game.with_record(moves=f"{game.holes[-1].moves} {move}".strip())


def _carried_on(game: Game, context: Context) -> Outcome[Game]:
    """A bot that is next has its whole turn at once, so that nobody waits on a screen for it."""
    seat = game.hole.seat
    while game.seats[seat].bot_level and game.hole.seat == seat and not game.hole.over:
        game = _with_move(game, _bot_move(game, context))
    return _played_out(game, context) if game.hole.over else Outcome(game)


def _played_out(game: Game, context: Context) -> Outcome[Game]:
    hole = game.hole
    game = game.with_record(hands=tuple(cards_text(hole.hand(s)) for s in range(len(game.seats))))
    rules, players = measured_for(hole.rules, game.holes[-1].held_back), []
    for seat, player in context.players.items():
        profile = player.profile
        form = player.form(rules.name).after(game.points(seat), rules)
        taught = tuple(sorted({*profile.taught, rules.name}))
        forms = {**profile.forms, rules.name: form}
        # Unless their start is stored now, being taught would count as being past it.
        players.append(player.remembering(forms=forms, taught=taught, start=player.start))
    todo = (Task("reveal"), *after_hole(game, context))
    return Outcome(game.with_agenda(todo=todo), tuple(players))
