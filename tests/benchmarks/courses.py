"""Whether each course asks the maths that it is for: `python -m tests.benchmarks.courses`."""

import sys
from dataclasses import replace
from statistics import fmean

from golf_learn.activities.golf.ending import winners
from golf_learn.activities.player import Settings
from golf_learn.game.rules import RULE_SETS
from golf_learn.tutor.skills import skill_of
from tests.activities.golf.sitting import KNOWS_THE_RULES, Sitting
from tests.benchmarks.first_games import is_negative, play
from tests.benchmarks.table import Row, print_table
from tests.game.model_players import MODEL_PLAYERS

GAMES = 200
LEAST_WITH_A_NEGATIVE = 0.8
WARM_UP = 5  # games that are not counted, in which the app learns the child's usual hand


def games(rules, model, count=GAMES):
    """One child's three-hole games. Birdie adds its own hands, so every sum is the child's own."""
    settings = Settings(5 if rules == "little" else 8, adds_birdie="birdie")
    profile = replace(KNOWS_THE_RULES, forms={})
    for seed in range(-WARM_UP, count):
        played = play(
            Sitting("cb", rules, seed=seed + WARM_UP, settings=settings, profile=profile), model
        )
        # Only their play is remembered, or they would all end up as masters of every sum.
        profile = replace(profile, forms=played.player.profile.forms)
        if seed >= 0:
            yield played


def sums(played):
    return [
        question for question in played.questions if question.kind in ("hand", "sum", "missing")
    ]


def uses_the_skill(rules, question):
    """A double is no skill of its own in the syllabus, so it is looked for in the numbers."""
    if rules == "doubles":
        terms = [term for term in question.addends if term > 0]
        return len(set(terms)) < len(terms)
    return skill_of(question) in RULE_SETS[rules].showcase.teaches


def wins_row(who, played):
    """The `bots` benchmark plays bare holes. These are whole games, scored by the app."""
    won = fmean(winners(one.game) == [0] for one in played)
    return Row(f"{who}: wins", f"{won:.0%}", "50-85%", 0.5 <= won <= 0.85)


def rows(count=GAMES):
    for model in MODEL_PLAYERS:
        family = list(games("family", model, count))
        for rules in RULE_SETS:
            played = family if rules == "family" else list(games(rules, model, count))
            here, there = (
                fmean(uses_the_skill(rules, asked) for game in some for asked in sums(game))
                for some in (played, family)
            )
            yield Row(f"{rules.title()}, {model}: its skill; in Family", f"{here:.0%}; {there:.0%}")
            yield wins_row(f"{rules.title()}, {model}", played)
            if rules == "par":
                floored = games("par+no-minus", model, count)
                yield wins_row(f"Par with no minus, {model}", floored)
                share = fmean(any(map(is_negative, game.questions)) for game in played)
                met = share >= LEAST_WITH_A_NEGATIVE
                yield Row(f"Par, {model}: games with a negative", f"{share:.0%}", ">= 80%", met)


if __name__ == "__main__":
    sys.exit(0 if print_table(f"The sums of {GAMES} three-hole games a row", rows()) else 1)
