"""The sums after a hole: each hand, each running score, and who is ahead by how much."""

from dataclasses import replace
from itertools import takewhile

from golf_learn.activities import asking
from golf_learn.activities.golf.names import about, addressed
from golf_learn.activities.golf.planning import adding
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.outcome import Outcome, Source
from golf_learn.activities.scene import Scene
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.learner import writes_signed
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum, change
from golf_learn.tutor.scripts.hopping import MOST_SINGLE_HOPS

SHOWN_SECONDS = 5.0


def hand(game: Game, context: Context) -> Scene[Outcome[Game]]:
    scored = game.hand(game.task.seat)
    assert scored is not None
    return question(game, context, Hand(scored), _whose(game, context, "game.ask.hand"))


def total(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat, player = game.task.seat, context.players[answerer(game)]
    signed = writes_signed(player.profile.learner, age=player.settings.age)
    before, points = game.total(seat, -1), game.points(seat)
    code = "game.ask.total-back" if points < 0 and not signed else "game.ask.total"
    size = abs(points) if not signed else points
    asked = change(before, points, signed=signed)
    if _attempt(game, context, asked).help.together:
        code += "-brief"  # Birdie goes straight on to the first step
    return question(game, context, asked, _whose(game, context, code, before=before, points=size))


def lower(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seats = (answerer(game), game.task.seat)
    mine, theirs = map(game.total, seats)
    asked = Compare(mine, theirs)
    supports = _attempt(game, context, asked).help
    code = "game.ask.lower-brief" if supports.together or supports.picture else "game.ask.lower"
    prompt = addressed(game, context, message(code, mine=mine, theirs=theirs))
    scene = question(game, context, asked, prompt)
    owners = tuple(game.seats[seat].face for seat in seats)
    return scene.showing(board=replace(scene.shows["board"], owners=owners), about=())


def gap(game: Game, context: Context) -> Scene[Outcome[Game]]:
    low, high = sorted((game.total(answerer(game)), game.total(game.task.seat)))
    asked: Question = Sum(high, (("-", low),))
    # Taking away a negative is years off, but hopping up from one is not. And a child who can
    # only count should hop the 3 from 15 to 18, not the 15 back from 18.
    close = high - low <= min(low, MOST_SINGLE_HOPS)
    if low < 0 or (close and _attempt(game, context, asked).help.together):
        asked = Missing(low, high)
    prompt = addressed(game, context, message("game.ask.gap", low=low, high=high))
    return question(game, context, asked, prompt).showing(about=())


def level(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seats = (answerer(game), game.task.seat)
    said = message("game.level", total=game.total(game.task.seat))
    taps = {"next": lambda: Outcome(game.done())}
    return Scene("level", said, {"about": seats}, taps, mood="wow", wait=SHOWN_SECONDS)


def offer(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat, by = game.task.seat, answerer(game)
    return Scene(
        "offer",
        addressed(game, context, about(game, context, seat, "game.offer")),
        {"seat": seat, "hand": game.hand(seat), "solver": context.players[by]},
        {
            "yes": lambda: Outcome(game.done(*adding(game, seat, by))),
            "no": lambda: Outcome(game.done(Task("shown", seat))),
        },
    )


def shown(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """Birdie adds up, all on one screen, the hands that no child took on."""
    seats = shown_seats(game)
    rows = [(s, game.hand(s), game.total(s, -1), game.points(s), game.total(s)) for s in seats]
    said = message("game.shown.many")
    if len(seats) == 1:
        code = "game.shown.first" if len(game.holes) == 1 else "game.shown.later"
        points, now = game.points(seats[0]), game.total(seats[0])
        said = about(game, context, seats[0], code, points=points, total=now)
    taps = {"next": lambda: Outcome(game.done(count=len(seats)))}
    return Scene("shown", said, {"rows": rows}, taps, wait=SHOWN_SECONDS + len(seats) - 1)


def shown_seats(game: Game) -> list[int]:
    return [task.seat for task in takewhile(lambda task: task.kind == "shown", game.step.todo)]


def question(
    game: Game, context: Context, asked: Question, prompt: Message | None, source: Source = "game"
) -> Scene[Outcome[Game]]:
    task, player = game.task, context.players[answerer(game)]
    label = asking.AnswerLabel(game.answer_id(len(game.holes), task), source, game.id)

    def follow(outcome: Outcome[Attempt | None]) -> Outcome[Game]:
        attempt = outcome.state
        return outcome.with_state(game.stepped(attempt=attempt) if attempt else game.done())

    attempt = _attempt(game, context, asked)
    return asking.ask(player, attempt, label, prompt).then(follow).showing(about=(task.seat,))


def answerer(game: Game) -> int:
    assert game.task.by is not None
    return game.task.by


def _attempt(game: Game, context: Context, asked: Question) -> Attempt:
    return game.step.attempt or asking.begin(context.players[answerer(game)], asked)


def _whose(game: Game, context: Context, code: str, **values: object) -> Message:
    seat = game.task.seat
    own = seat == game.task.by
    said = message(f"{code}.you", **values) if own else about(game, context, seat, code, **values)
    return addressed(game, context, said)
