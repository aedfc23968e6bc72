"""The sums after a hole: each hand, each running score, and who is ahead by how much."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from golf_learn.activities import asking
from golf_learn.activities.golf.growing import after_own_sum
from golf_learn.activities.golf.names import about, addressed, face
from golf_learn.activities.golf.planning import adding, left_to_birdie
from golf_learn.activities.golf.state import Context, Game
from golf_learn.activities.outcome import Outcome, Source
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.watching import watch
from golf_learn.game.keeping import Posting
from golf_learn.game.scoring import HandScore
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.ladder.topics import against_par_said
from golf_learn.tutor.learner import writes_signed
from golf_learn.tutor.mats.line import MOST_SINGLE_HOPS
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum, change

SHOWN_SECONDS = 5.0


@dataclass(frozen=True)
class LevelScores(Content):
    template = "level"
    seats: tuple[int, int]


@dataclass(frozen=True)
class OfferToAdd(Content):
    template = "offer"
    seat: int
    hand: HandScore | None  # None when only a total was typed
    animal: str  # of the child who is asked


class ShownRow(NamedTuple):
    seat: int
    hand: HandScore | None
    posting: Posting


@dataclass(frozen=True)
class ShownSums(Content):
    template = "shown"
    rows: list[ShownRow]


def hand(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat = game.task.seat
    scored = game.hand(seat)
    assert scored is not None
    prompt = _prompt(game, context, "game.ask.hand")
    return question(game, context, Hand(scored), prompt, whose=(seat,))


def against_par(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat, par = game.task.seat, game.terms.pars[len(game.holes) - 1]
    points = game.points(seat)
    asked, code = Sum(points, (("-", par),)), "game.ask.par"
    if points < par and not game.terms.below_zero:
        asked, code = Sum(par, (("-", points),)), "game.ask.under-par"
    elif _attempt(game, context, asked).help.together:
        code += "-brief"
    prompt = addressed(game, context, message(code, points=points, par=par))
    return question(game, context, asked, prompt, whose=(seat,))


def total(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat, player = game.task.seat, context.players[answerer(game)]
    before, _, by, _, handicap = game.posting(seat)
    if game.keeping == "countdown":
        code, signed = "game.ask.balls-back" if by > 0 else "game.ask.balls", False
        asked = Sum(before, (("+" if by > 0 else "-", abs(by)),))
    else:
        signed = writes_signed(player.profile.learner, age=player.settings.age)
        code = "game.ask.total-back" if by < 0 and not signed else "game.ask.total"
        asked = change(before, by, signed=signed)
    # Birdie goes straight on to the first step, or else the child knows by now what is wanted.
    familiar = code == "game.ask.total" and not player.start.first_game
    if familiar or _attempt(game, context, asked).help.together:
        code += "-brief"
    points = by if signed else abs(by)
    prompt = _prompt(game, context, code, before=before, points=points)
    if handicap:  # or the number to start from would not be the one on the scorecard
        way = "on" if by >= 0 or signed else "off"
        prompt = _prompt(game, context, f"game.ask.handicap-{way}", before=before, points=points)
    return question(game, context, asked, prompt, whose=(seat,))


def lower(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seats = (answerer(game), game.task.seat)
    mine, theirs = map(game.total, seats)
    asked = Compare(mine, theirs)
    supports = _attempt(game, context, asked).help
    code = "game.ask.lower-brief" if supports.together or supports.picture else "game.ask.lower"
    prompt = addressed(game, context, message(code, mine=mine, theirs=theirs))
    return question(game, context, asked, prompt, whose=seats)


def gap(game: Game, context: Context) -> Scene[Outcome[Game]]:
    low, high = sorted((game.total(answerer(game)), game.total(game.task.seat)))
    asked: Question = Sum(high, (("-", low),))
    # Taking away a negative is years off, but hopping up from one is not. And a child who can
    # only count should hop the 3 from 15 to 18, not the 15 back from 18.
    close = high - low <= min(low, MOST_SINGLE_HOPS)
    if low < 0 or (close and _attempt(game, context, asked).help.together):
        asked = Missing(low, high)
    code = "game.ask.more" if game.keeping == "countdown" else "game.ask.gap"
    prompt = addressed(game, context, message(code, low=low, high=high))
    return question(game, context, asked, prompt)


def level(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seats = (answerer(game), game.task.seat)
    said = message("game.level", total=game.total(game.task.seat))
    taps = {"next": lambda: Outcome(game.done())}
    return Scene(LevelScores(seats), said, taps, mood="wow", wait=SHOWN_SECONDS)


def offer(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat, by = game.task.seat, answerer(game)
    yes = game.with_agenda(said_yes=(*game.agenda.said_yes, by))
    no = game.with_agenda(said_no=(*game.agenda.said_no, by))
    return Scene(
        OfferToAdd(seat, game.hand(seat), face(game, context, by)),
        addressed(game, context, about(game, context, seat, "game.offer")),
        {
            "yes": lambda: Outcome(yes.done(*adding(game, seat, by))),
            "no": lambda: Outcome(no.done(*left_to_birdie(game, context, [seat]))),
        },
    )


def aloud(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """Birdie adds its own hand, with a reason for each step."""
    task, scored = game.task, game.hand(game.task.seat)
    assert scored is not None

    def turn_to(beat: int) -> Outcome[Game]:
        return Outcome(game.done(replace(task, beat=beat)))

    def done() -> Outcome[Game]:
        return Outcome(game.done())

    attempt = ladder.begin(Hand(scored), ladder.Help())
    scene = watch(attempt, message("game.aloud"), task.beat, turn_to, done)
    return scene.offering({"skip": done})


def shown(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """Birdie adds up, all on one screen, the hands that no child took on."""
    seats = [task.seat for task in takewhile(lambda task: task.kind == "shown", game.agenda.todo)]
    rows = [ShownRow(seat, game.hand(seat), game.posting(seat)) for seat in seats]
    said = message("game.shown.many")
    if len(seats) == 1:
        said = _about_one(game, context, seats[0])
    taps = {"next": lambda: Outcome(game.done(count=len(seats)))}
    return Scene(ShownSums(rows), said, taps, wait=SHOWN_SECONDS + len(seats) - 1)


def _about_one(game: Game, context: Context, seat: int) -> Message:
    posting = game.posting(seat)
    lines = [about(game, context, seat, "game.shown.hand", points=posting.points)]
    if game.keeping == "par":
        over = posting.points - game.terms.pars[len(game.holes) - 1]
        lines.append(against_par_said(over))
    if len(game.holes) > 1 or posting.total != posting.points:
        code = "game.shown.handicap" if posting.handicap else "game.shown.total"
        lines.append(about(game, context, seat, code, total=posting.total))
    return reduce(then, lines)


def question(
    game: Game,
    context: Context,
    asked: Question,
    prompt: Message,
    source: Source = "game",
    whose: tuple[int, ...] = (),
) -> Scene[Outcome[Game]]:
    """`whose` is the seats whose faces go with the numbers."""
    task, player = game.task, context.players[answerer(game)]
    label = asking.AnswerLabel(game.answer_id(len(game.holes), task), source, game.id)

    def follow(outcome: Outcome[Attempt | None]) -> Outcome[Game]:
        if outcome.state:
            return outcome.with_state(game.with_agenda(attempt=outcome.state))
        if task.kind in ("hand", "total") and task.seat == task.by:
            latest = next(iter(outcome.players), player)
            outcome = replace(outcome, players=(after_own_sum(latest, attempt),))
        return outcome.with_state(game.done())

    attempt = _attempt(game, context, asked)
    faces = tuple(face(game, context, seat) for seat in whose)
    return asking.ask(player, attempt, label, prompt, faces).then(follow)


def answerer(game: Game) -> int:
    assert game.task.by is not None
    return game.task.by


def _attempt(game: Game, context: Context, asked: Question) -> Attempt:
    if game.agenda.attempt:
        return game.agenda.attempt
    kind, by = game.task.kind, game.posting(game.task.seat).change
    # Balls are taken away by the school's own method. Any other score that falls hops back.
    spending = kind == "total" and game.keeping == "countdown"
    falling = kind in ("total", "par") and by < 0 and not spending
    attempt = asking.begin(context.players[answerer(game)], asked, falling=falling)
    if spending and by < 0:
        return replace(attempt, help=replace(attempt.help, topic="balls"))
    if kind == "par" and asked.answer == by:
        return replace(attempt, help=replace(attempt.help, topic="par"))
    return attempt


def _prompt(game: Game, context: Context, code: str, **values: object) -> Message:
    seat = game.task.seat
    own = seat == game.task.by
    said = message(f"{code}.you", **values) if own else about(game, context, seat, code, **values)
    return addressed(game, context, said)
