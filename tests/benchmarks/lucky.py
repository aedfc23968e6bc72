"""What lucky deals bring, and what they do to who wins: `python -m tests.benchmarks.lucky`."""

import sys
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

from golf_learn.activities.lucky import lucky_deck
from golf_learn.activities.player import Player, Profile, Settings, Start
from golf_learn.game.bots import PlayingStrength
from golf_learn.game.hole import Hole
from golf_learn.game.rules import FAMILY, KNOCK_GOLF, Rules
from golf_learn.game.scoring import score
from golf_learn.tutor.questions import Hand
from golf_learn.tutor.skills import skill_of
from tests.benchmarks.bots import (
    BOT,
    CHILD,
    Dealer,
    fair_deal,
    gentle_rows,
    play_games,
    total,
)
from tests.benchmarks.table import Row, print_table

GAMES = 1000
READY = Settings(age=10)
BEGINNER = Settings(age=6, focus="add-within-10")
PAST_THE_START = Start(first_game=False, held_back=0)


def dealer_for(settings: Settings, start: Start = PAST_THE_START) -> Dealer:
    """It follows the child's form from game to game, as the app does."""
    child, form = Player("child", "Fox", "fox", settings, Profile(start=start)), PlayingStrength()

    def dealer(rules, rng, finished, holes):
        nonlocal form
        if finished:
            form = form.after(total(finished[-1], CHILD), rules)
        known = child.remembering(forms={rules.name: form})
        return lucky_deck(rules, known, rng, seat=CHILD, starter=len(finished) % 2)

    return dealer


def has_minus(hole: Hole, seat: int) -> bool:
    return any(group.value < 0 for group in score(hole.hand(seat), hole.rules).groups)


def minus_rows(rules: Rules, games: int = GAMES) -> Iterator[Row]:
    """Only the child's own hand counts, since a younger child need not add Birdie's."""
    for name, dealer in (("fair", fair_deal), ("lucky", dealer_for(READY))):
        played = list(play_games(rules, "sensible", holes=9, games=games, dealer=dealer))
        met = fmean(any(has_minus(hole, CHILD) for hole in game.holes) for game in played)
        target = (">= 90%", met >= 0.9) if name == "lucky" else ()
        yield Row(f"{name}: nine-hole games with a minus", f"{met:.1%}", *target)
        holes = [hole for game in played for hole in game.holes]
        for who, seat in (("the child's", CHILD), ("Birdie's", BOT)):
            share = fmean(has_minus(hole, seat) for hole in holes)
            yield Row(f"{name}: {who} hands with a minus", f"{share:.1%}")


def beginner_rows() -> Iterator[Row]:
    for name, dealer in (("fair", fair_deal), ("lucky", dealer_for(BEGINNER))):
        played = play_games(FAMILY, "random", holes=3, games=GAMES, dealer=dealer)
        holes = [hole for game in played for hole in game.holes]
        hands = [Hand(score(hole.hand(CHILD), FAMILY)) for hole in holes]
        share = fmean(skill_of(hand) == BEGINNER.focus for hand in hands)
        yield Row(f"{name}: hands of that skill", f"{share:.1%}")
        yield Row(f"{name}: mean hand", f"{fmean(total(hole, CHILD) for hole in holes):.1f}")


def speed_rows(deals: int = 2000) -> Iterator[Row]:
    def seconds(dealer: Dealer) -> float:
        rng, start = Random(0), process_time()
        for _ in range(deals):
            dealer(FAMILY, rng, (), 9)
        return (process_time() - start) / deals

    fair = seconds(fair_deal)
    for name, settings in (("ready for minus", READY), ("beginner", BEGINNER)):
        lucky = seconds(dealer_for(settings))
        yield Row(name, f"{lucky / fair:.0f} ({1000 * lucky:.2f})")


def main() -> bool:
    tables = {"Time for a deal, in fair shuffles (milliseconds)": speed_rows()}
    for rules in (FAMILY, KNOCK_GOLF):
        title = f"{rules.name.title()} Golf: the sensible player, ready for minus"
        tables[title] = minus_rows(rules)
    tables["Family Golf: the gentle bot, with deals for minus"] = gentle_rows(
        FAMILY, GAMES, dealer_for(READY)
    )
    tables["Family Golf: the random player, learning to add up to 10"] = beginner_rows()
    tables["Family Golf: the gentle bot, with a beginner's deals"] = gentle_rows(
        FAMILY, GAMES, dealer_for(BEGINNER)
    )
    met = [print_table(title, rows) for title, rows in tables.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
