"""Teaching a game to a child who has not played it: a few pictures, then help on the first hole."""

from dataclasses import dataclass

from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Content, Scene
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import RULE_SETS, Rules, parse_rules
from golf_learn.game.scoring import Group, score
from golf_learn.tutor.messages import message


@dataclass(frozen=True)
class RulePage(Content):
    template = "intro"
    page: str
    groups: tuple[Group, ...]  # cards that show the rule at work


def is_new(rules: Rules, context: Context) -> bool:
    return any(rules.name not in player.profile.taught for player in context.players.values())


def intro_tasks(rules: Rules, context: Context) -> tuple[Task, ...]:
    pages = rules.showcase.first_look if is_new(rules, context) else ()
    return tuple(Task("intro", page=page.rule) for page in pages)


def intro(game: Game, context: Context) -> Scene[Outcome[Game]]:
    rules, page = parse_rules(game.rules), game.task.page
    cards = parse_cards(next(one.cards for one in rules.showcase.first_look if one.rule == page))
    groups = score(cards, rules).groups
    # Where the options change what the cards score, the page has other words to match.
    usual = score(cards, RULE_SETS[rules.name]).groups
    said = message(f"rules.first_look.{page}{'' if groups == usual else '-no-minus'}")
    taps = {"next": lambda: Outcome(game.done())}
    return Scene(RulePage(page, groups), said, taps)
