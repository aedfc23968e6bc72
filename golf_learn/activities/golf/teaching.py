"""Teaching a game: a few pictures before the first hole, and each rule before its first sum."""

from dataclasses import replace
from itertools import takewhile

from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Scene
from golf_learn.activities.scoring_rules import (
    RulePage,
    before_adding,
    facts,
    known_to_all,
    name_of,
    sample_groups,
    showing,
    waived,
)
from golf_learn.game.rules import RULE_SETS, Rules, Sample, parse_rules
from golf_learn.game.scoring import Group, HandScore
from golf_learn.tutor.messages import message

_NO_MINUS = "no-minus"  # the page that says a first game has none


def is_new(rules: Rules, context: Context) -> bool:
    return any(rules.name not in player.profile.taught for player in context.players.values())


def moves_are_new(rules: Rules, context: Context) -> bool:
    """Courses that differ only in their scoring are played alike."""
    alike = {name for name, other in RULE_SETS.items() if other.open_play == rules.open_play}
    return any(alike.isdisjoint(player.profile.taught) for player in context.players.values())


def minus_waits(game: Game, context: Context) -> bool:
    """Whether the latest hole is part of a gentle start, and so must show nothing below zero."""
    return context.has_newcomer or bool(game.holes[-1].held_back)


def intro_tasks(game: Game, context: Context) -> tuple[Task, ...]:
    """A page with a minus on it is kept for the first hole in which one can come up."""
    rules = parse_rules(game.rules)

    def due(page: Sample) -> bool:
        minus = facts([group for group in sample_groups(page, rules) if group.value < 0])
        if minus and minus_waits(game, context):
            return False
        shown = facts(sample_groups(page, rules)) if is_new(rules, context) else minus
        return not all(known_to_all(context.players.values(), fact) for fact in shown)

    pages = () if game.mode == "real" else filter(due, rules.showcase.first_look)
    return tuple(Task("intro", page=page.rule) for page in pages)


def no_minus_tasks(game: Game, pages: tuple[Task, ...]) -> tuple[Task, ...]:
    """Those who know the game must hear what has changed, unless one of `pages` tells them."""
    rules, coming = parse_rules(game.rules), {task.page for task in pages}
    told = any(page.rule in coming and _waived(page, rules) for page in rules.showcase.first_look)
    on_the_card = any(_waived(line, rules) for line in rules.showcase.scoring)
    return (Task("intro", page=_NO_MINUS),) if on_the_card and not told else ()


def intro(game: Game, context: Context) -> Scene[Outcome[Game]]:
    rules, page = parse_rules(game.rules), game.task.page
    if page == _NO_MINUS:
        sample = next(line for line in rules.showcase.scoring if _waived(line, rules))
    else:
        sample = next(one for one in rules.showcase.first_look if one.rule == page)
    said = message(f"rules.first_look.{page}")
    if group := _waived(sample, rules):
        code = "rules.shown.first-game" if page == _NO_MINUS else "rules.shown.for-now"
        said = message(code, what=name_of(group, rules))
    shows = RulePage(page, sample_groups(sample, rules))
    return replace(showing(shows, said, context.players.values(), game.done()), hosted=True)


def rule_needed(game: Game, context: Context) -> Scene[Outcome[Game]] | None:
    """A page that must come before the task on screen. A table shares it, as it does the sum."""
    return before_adding(_about_to_be_added(game), context.players.values(), game)


def _about_to_be_added(game: Game) -> list[HandScore | None]:
    attempt = game.agenda.attempt
    match game.task.kind:
        case "hand" | "offer" | "aloud" if not attempt:
            return [game.hand(game.task.seat)]
        case "shown":
            together = takewhile(lambda task: task.kind == "shown", game.agenda.todo)
            return [game.hand(task.seat) for task in together]
        case "shot" | "example" if attempt and not attempt.solved:
            return [*attempt.question.hands]
    return []


def _waived(sample: Sample, rules: Rules) -> Group | None:
    return next((group for group in sample_groups(sample, rules) if waived(group, rules)), None)
