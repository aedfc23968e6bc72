"""Settling a game's store or pars to suit its children, and telling the table of them."""

from dataclasses import dataclass
from math import ceil
from statistics import mean

from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.golf.teaching import is_new, minus_waits
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import LENGTHS, Player
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.small_cards import measured_for
from golf_learn.game.cards import parse_cards
from golf_learn.game.keeping import Terms
from golf_learn.game.rules import Rules, parse_rules
from golf_learn.game.scoring import HandScore, score
from golf_learn.tutor.learner import ready_for_minus, seems_known
from golf_learn.tutor.messages import message

_PAR_STEPS = (1, 0, 2)  # over the usual hand, so that most games have a hole under par
_SPARE = 1.25  # times the balls that the usual hands would use
# By the page that shows each: two cards, and the store or par that they are set against.
_EXAMPLES = {"balls": ("3H 4S", 20), "over": ("5H 7S", 9), "under": ("3H 4S", 9)}


@dataclass(frozen=True)
class TwistExample(Content):
    template = "twist"
    hand: HandScore
    against: int
    in_balls: bool


@dataclass(frozen=True)
class GameTerms(Content):
    template = "terms"
    stores: list[int]  # of each seat, in a countdown
    top_up: int = 0  # which each of those is about to get


def settle(game: Game, context: Context) -> Terms:
    held_back = game.holes[0].held_back
    # Over a long game the cards grow, by as much as two ranks a hole.
    typical = held_back if game.length <= LENGTHS[0] else held_back // 3
    rules = measured_for(parse_rules(game.rules), typical)
    children = list(context.players.values())
    usual = mean([_usual_hand(child, rules) for child in children] or [rules.yardstick.beginner])
    minus = not ("no-minus" in rules.options or minus_waits(game, context))
    if rules.keeping == "countdown":
        ready = minus and all(map(_ready_for_minus, children))
        store = _store(children, usual * game.length, context, may_run_out=ready)
        return Terms(store, below_zero=ready)
    # Where under par scores nothing, par is low, or many holes would not count.
    par = round(usual) if minus else round(usual / 3)
    steps = _PAR_STEPS * ceil(game.length / len(_PAR_STEPS))
    pars = tuple(max(par + step, 1) for step in context.rng.sample(steps, game.length))
    return Terms(pars=pars, below_zero=minus)


def opening_tasks(game: Game, context: Context) -> tuple[Task, ...]:
    pages = ["balls"] if game.terms.store else ["over", "under"][: 1 + game.terms.below_zero]
    new = is_new(parse_rules(game.rules), context)
    return (*(Task("twist", page=page) for page in pages if new), Task("terms"))


def twist(game: Game, context: Context) -> Scene[Outcome[Game]]:
    page = game.task.page
    cards, against = _EXAMPLES[page]
    hand = score(parse_cards(cards), parse_rules(game.rules))
    left = against - hand.total
    said = message(f"game.twist.{page}", hand=hand.total, against=against, left=left, over=-left)
    shows = TwistExample(hand, against, in_balls=page == "balls")
    return Scene(shows, said, {"next": lambda: Outcome(game.done())}, hosted=True)


def announce(game: Game, context: Context) -> Scene[Outcome[Game]]:
    terms = game.terms
    code = "store" if terms.store else "par" if terms.below_zero else "par-to-zero"
    shows = GameTerms([terms.store] * len(game.seats) if terms.store else [])
    said = message(f"game.terms.{code}", store=terms.store)
    return Scene(shows, said, {"next": lambda: Outcome(game.done())}, hosted=True)


def top_up(game: Game, context: Context) -> Scene[Outcome[Game]]:
    count = game.posting(0).top_up
    shows = GameTerms([game.total(seat, -1) for seat in range(len(game.seats))], count)
    said = message("game.terms.top-up", count=count)
    return Scene(shows, said, {"next": lambda: Outcome(game.done())}, mood="wow", hosted=True)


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
