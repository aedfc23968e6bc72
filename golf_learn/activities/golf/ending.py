"""Between holes, and the end of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from golf_learn.activities.golf.dealing import next_hole
from golf_learn.activities.golf.names import about
from golf_learn.activities.golf.planning import COMPARE_EVERY, comparing
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import LENGTHS
from golf_learn.activities.scene import Content, Scene
from golf_learn.tutor.messages import message


@dataclass(frozen=True)
class Scorecard(Content):
    template = "scorecard"


@dataclass(frozen=True)
class StopQuestion(Content):
    template = "stop"


@dataclass(frozen=True)
class Podium(Content):
    template = "end"
    winners: list[int]
    places: list[int]  # every seat, the best first
    sticker_owners: Mapping[int, str]  # the ids of the children with a new one, by seat
    suggested: str | None = None  # the code of something to try next
    host: str | None = None  # of the course, if that is what is suggested
    new_best: int | None = None  # the seat of the child who is signed in, if it is their best round


def scorecard(game: Game, context: Context) -> Scene[Outcome[Game]]:
    played = len(game.holes)
    if played == game.length:
        taps = {"next": lambda: _finished(game, context)}
        said = message("game.card.most" if game.keeping == "countdown" else "game.card.last")
        return Scene(Scorecard(), said, taps, hosted=True)
    return Scene(
        Scorecard(),
        message("game.card.more", left=game.length - played),
        {
            "next": lambda: Outcome(next_hole(game, context)),
            "finish": lambda: Outcome(game.done(Task("stop"), game.task)),
        },
        hosted=True,
    )


def stop(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """Asks first, because a child who cannot read may tap the flag to see what it does."""

    def early() -> Outcome[Game]:
        short = replace(game, length=len(game.holes)).with_agenda(planned=game.length)
        asked = len(game.holes) % COMPARE_EVERY == 0
        return _finished(short, context) if asked else Outcome(short.done(*comparing(short)))

    taps = {"yes": early, "no": lambda: Outcome(game.done())}
    return Scene(StopQuestion(), message("game.stop"), taps)


def end(game: Game, context: Context) -> Scene[Outcome[Game]]:
    best = winners(game)
    total, again = game.total(best[0]), game.task.seen
    code = "game.end.again" if again else "game.end"
    if len(best) > 1:
        said = message(f"{code}.shared", total=total)
    else:
        said = about(game, context, best[0], f"{code}.won", total=total)
    places = sorted(range(len(game.seats)), key=game.standing)
    owners = {seat: player.id for seat, player in context.players.items() if not again}
    return Scene(
        Podium(best, places, owners), said, mood="cheering", rewarded=tuple(owners.values())
    )


def winners(game: Game) -> list[int]:
    totals = [game.standing(seat) for seat in range(len(game.seats))]
    return [seat for seat, total in enumerate(totals) if total == min(totals)]


def _finished(game: Game, context: Context) -> Outcome[Game]:
    players = []
    for seat, player in context.players.items():
        wins = player.profile.wins
        if game.mode == "solo" and game.length >= LENGTHS[0]:
            unaided = not any(record.handicap for record in game.holes)
            wins = wins + 1 if unaided and seat in winners(game) else 0
        players.append(player.remembering(wins=wins, start=replace(player.start, first_game=False)))
    stickers = tuple(Sticker(player.id, "game") for player in context.players.values())
    return Outcome(game.with_agenda(todo=(Task("end"),)), tuple(players), stickers=stickers)
