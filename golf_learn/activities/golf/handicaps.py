"""How the gentle bots keep pace with a child: by their aim, and by a handicap that all can see."""

from dataclasses import dataclass

from golf_learn.activities.golf.names import about
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.small_cards import measured_for
from golf_learn.game.bots import Aim, PlayingStrength, aim_for, handicap_for
from golf_learn.game.rules import Rules, parse_rules
from golf_learn.tutor.messages import message


@dataclass(frozen=True)
class HandicapNotice(Content):
    template = "handicap"
    seats: list[int]  # that take it


def handicap(game: Game, context: Context) -> int:
    """For the hole that has just been dealt."""
    if not game.gentle or context.youngest is None:
        return 0
    form, rules, lead, left = _state_of_play(game, context, min(game.gentle, key=game.standing))
    return handicap_for(form, rules, lead=lead, holes_left=left)


def aim(game: Game, context: Context, seat: int) -> Aim:
    form, rules, lead, left = _state_of_play(game, context, seat)
    return aim_for(form, rules, lead=lead, holes_left=left, handicap=game.holes[-1].handicap)


def notice_tasks(game: Game) -> tuple[Task, ...]:
    """It is explained once a game. After that it is only shown, by the bot's name."""
    *earlier, this = (record.handicap for record in game.holes)
    return (Task("handicap"),) if this and not any(earlier) else ()


def notice(game: Game, context: Context) -> Scene[Outcome[Game]]:
    code = "game.handicap.balls" if game.keeping == "countdown" else "game.handicap.points"
    count = game.holes[-1].handicap
    said = message(f"{code}.birds", count=count)
    if len(game.gentle) == 1:
        said = about(game, context, game.gentle[0], code, count=count)
    return Scene(HandicapNotice(game.gentle), said, {"next": lambda: Outcome(game.done())})


def _state_of_play(
    game: Game, context: Context, seat: int
) -> tuple[PlayingStrength, Rules, int, int]:
    """The youngest child's form, the rules with their yardstick, the bot's lead, the holes left."""
    record, rival = game.holes[-1], context.youngest
    rules = measured_for(parse_rules(record.rules), record.held_back)
    left = game.length - len(game.holes) + 1
    if rival is None:
        return PlayingStrength(), rules, 0, left
    lead = game.standing(seat) - game.standing(rival)
    return context.players[rival].form(rules.name), rules, lead, left
