"""Teaching a game to a child who has not played it: a few pictures, then help on the first hole."""

from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Scene
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import RULE_SETS, Rules, parse_rules
from golf_learn.game.scoring import score
from golf_learn.tutor.messages import message

# Each page is a sentence and the cards that show it. The scorer supplies their values.
_PAGES = {
    "family": {"low": "AH 3S 9D QC", "zero": "KH 6S 6D"},
    "little": {"low": "AH 2S 4D 5C", "zero": "KH 3S 3D"},
    "knock": {"no-pairs": "KH 6S 6D", "jacks": "JS JH JD"},
}


def is_new(rules: Rules, context: Context) -> bool:
    return any(rules.name not in player.profile.taught for player in context.players.values())


def intro_tasks(rules: Rules, context: Context) -> tuple[Task, ...]:
    pages = _PAGES[rules.name] if is_new(rules, context) else {}
    return tuple(Task("intro", note=page) for page in pages)


def intro(game: Game, context: Context) -> Scene[Outcome[Game]]:
    rules, page = parse_rules(game.rules), game.task.note
    groups = score(parse_cards(_PAGES[rules.name][page]), rules).groups
    # Where the options change what the cards score, the page has other words to match.
    usual = score(parse_cards(_PAGES[rules.name][page]), RULE_SETS[rules.name]).groups
    said = message(f"game.intro.{page}" if groups == usual else f"game.intro.{page}-no-minus")
    taps = {"next": lambda: Outcome(game.done())}
    return Scene("intro", said, {"groups": groups, "page": page}, taps)
