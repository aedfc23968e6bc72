"""Settling a game's head start, store or pars to suit its children, and telling the table."""

from dataclasses import dataclass
from math import ceil
from statistics import mean

from golf_learn.activities.golf.names import about
from golf_learn.activities.golf.state import Context, Game
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import LENGTHS, Player
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.small_cards import measured_for
from golf_learn.game.bots import head_start
from golf_learn.game.keeping import Terms
from golf_learn.game.rules import Rules, parse_rules
from golf_learn.tutor.learner import ready_for_minus, seems_known
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message

_PAR_STEPS = (1, 0, 2)  # over the usual hand, so that most games have a hole under par
_SPARE = 1.25  # times the balls that the usual hands would use


@dataclass(frozen=True)
class GameTerms(Content):
    template = "terms"
    openings: list[int]  # of each seat; none when all start from nothing
    in_balls: bool
    pars: tuple[int, ...] = ()
    top_up: int = 0  # which each of those is about to get


def settle(game: Game, context: Context, held_back: int) -> Terms:
    # Over a long game the cards grow, by as much as two ranks a hole.
    typical = held_back if game.length <= LENGTHS[0] else held_back // 3
    rules = measured_for(parse_rules(game.rules), typical)
    children = list(context.players.values())
    youngest = context.youngest
    behind = 0
    if youngest is not None and any(seat.bot_level == "gentle" for seat in game.seats):
        behind = head_start(context.players[youngest].form(rules.name), rules, holes=game.length)
    usual = mean([_usual_hand(child, rules) for child in children] or [rules.yardstick.beginner])
    minus = not any(child.settings.no_minus or child.is_newcomer for child in children)
    if rules.keeping == "par":
        steps = _PAR_STEPS * ceil(game.length / len(_PAR_STEPS))
        pars = tuple(round(usual) + step for step in context.rng.sample(steps, game.length))
        return Terms(behind, pars=pars, below_zero=minus)
    if rules.keeping == "countdown":
        ready = minus and not held_back and all(map(_ready_for_minus, children))
        store = _store(children, usual * game.length, context, may_run_out=ready)
        return Terms(behind, max(store, _in_tens(behind + usual)), below_zero=ready)
    return Terms(behind)


def announce(game: Game, context: Context) -> Scene[Outcome[Game]]:
    terms, seats = game.terms, range(len(game.seats))
    lines: list[Message] = []
    if terms.store:
        lines.append(message("game.terms.store", store=terms.store))
    if terms.pars:
        lines.append(message("game.terms.par" if terms.below_zero else "game.terms.par-to-zero"))
    if terms.head_start:
        lines.append(_head_start(game, context))
    openings = [game.opening(seat) for seat in seats]
    shows = GameTerms(openings if any(openings) else [], bool(terms.store), terms.pars)
    said = then(*lines) if lines[1:] else lines[0]
    # "I start on 10" is for Birdie to say.
    hosted = not terms.head_start
    return Scene(shows, said, {"next": lambda: Outcome(game.done())}, hosted=hosted)


def top_up(game: Game, context: Context) -> Scene[Outcome[Game]]:
    count = game.posting(0).top_up
    stores = [game.total(seat, -1) for seat in range(len(game.seats))]
    shows = GameTerms(stores, in_balls=True, top_up=count)
    said = message("game.terms.top-up", count=count)
    return Scene(shows, said, {"next": lambda: Outcome(game.done())}, mood="wow", hosted=True)


def _head_start(game: Game, context: Context) -> Message:
    gentle = [seat for seat, sitting in enumerate(game.seats) if sitting.bot_level == "gentle"]
    code = "game.terms.fewer" if game.terms.store else "game.terms.behind"
    if gentle[1:]:
        return message(f"{code}.birds", opening=game.opening(gentle[0]))
    return about(game, context, gentle[0], code, opening=game.opening(gentle[0]))


def _usual_hand(child: Player, rules: Rules) -> float:
    strength = min(max(child.form(rules.name).strength, 0), 1)
    return max(rules.yardstick.beginner - strength * rules.yardstick.span, 2)


def _store(children: list[Player], used: float, context: Context, *, may_run_out: bool) -> int:
    """Whole tens, so that the first hand nearly always has to break one."""

    def all_know(skill: str) -> bool:
        return all(seems_known(c.profile.learner, skill, age=c.settings.age) for c in children)

    if may_run_out and context.rng.random() < 0.5:
        return _in_tens(used * 0.8)
    if all_know("add-past-100"):
        return max(_in_tens(used * _SPARE), 100 + _in_tens(used / 2))
    return min(_in_tens(used * _SPARE), 90 if all_know("add-no-regroup") else 20)


def _ready_for_minus(child: Player) -> bool:
    return ready_for_minus(child.profile.learner, age=child.settings.age)


def _in_tens(count: float) -> int:
    return 10 * ceil(count / 10)
