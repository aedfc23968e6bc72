"""How the bots fare against the model players: `python -m tests.benchmarks.bots`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, median, median_low
from time import process_time
from typing import NamedTuple

from golf_learn.activities.small_cards import for_a_bot, measured_for
from golf_learn.game.bots import LEVELS, Aim, Level, PlayingStrength, aim_for, choose, handicap_for
from golf_learn.game.cards import Card
from golf_learn.game.hole import Hole, deal, shuffled
from golf_learn.game.moves import Move
from golf_learn.game.rules import FAMILY, KNOCK_GOLF, RULE_SETS, Rules
from golf_learn.game.scoring import score
from golf_learn.game.view import View, view_of
from tests.benchmarks.table import Row, print_table
from tests.game.model_players import MODEL_PLAYERS, ModelPlayer
from tests.game.watcher import NO_ROOM, contradictions, remarks

CHILD, BOT = 0, 1
GAMES = 500
MOST_APART = 15
# Countdown and Par Golf differ from Family Golf only in the running score.
SIMULATED = [rules for rules in RULE_SETS.values() if rules.keeping == "adding"]

# Gives the deck for the next hole, from the holes finished so far and the length of the game.
# The child sits in seat 0 and starts the first hole.
Dealer = Callable[[Rules, Random, Sequence[Hole], int], Sequence[Card]]


class Game(NamedTuple):
    holes: tuple[Hole, ...]
    lead: int  # the bot's total less the child's: above zero, the child has won outright
    handicaps: tuple[int, ...]  # counted in the lead


def fair_deal(rules: Rules, rng: Random, finished: Sequence[Hole], holes: int) -> Sequence[Card]:
    return shuffled(rules, rng)


def bot(level: Level, aim: Aim, held_back: int = 0) -> ModelPlayer:
    return lambda view, rng: choose(for_a_bot(view, held_back), level, aim, rng)


def play_hole(hole: Hole, players: Sequence[ModelPlayer], rng: Random) -> Hole:
    while not hole.over:
        hole = hole.play(players[hole.seat](view_of(hole, hole.seat), rng))
    return hole


def total(hole: Hole, seat: int) -> int:
    return score(hole.hand(seat), hole.rules).total


def play_games(
    rules: Rules,
    model: str,
    *,
    holes: int,
    games: int,
    level: Level = "gentle",
    dealer: Dealer = fair_deal,
    new_child_each_game: bool = False,
    held_back: int = 0,
) -> Iterator[Game]:
    """Games in a row for a model player who starts as a new child. The same on every run.

    `held_back` is how many ranks the dealer keeps out.
    """
    measured = measured_for(rules, held_back)
    rng = Random(f"{rules} {model} {holes} {level} {new_child_each_game}")
    form = PlayingStrength()
    for _ in range(games):
        if new_child_each_game:
            form = PlayingStrength()
        finished: list[Hole] = []
        lead, handicaps = 0, []
        for number in range(holes):
            state = {"lead": lead, "holes_left": holes - number}
            handicaps.append(handicap_for(form, measured, **state) if level == "gentle" else 0)
            aim = aim_for(form, measured, **state, handicap=handicaps[-1])
            dealt = deal(rules, dealer(rules, rng, finished, holes), 2, starter=number % 2)
            hole = play_hole(dealt, (MODEL_PLAYERS[model], bot(level, aim, held_back)), rng)
            finished.append(hole)
            lead += total(hole, BOT) + handicaps[-1] - total(hole, CHILD)
            form = form.after(total(hole, CHILD), measured)
        yield Game(tuple(finished), lead, tuple(handicaps))


def gentle_rows(
    rules: Rules, games: int = GAMES, dealer: Dealer = fair_deal, held_back: int = 0
) -> Iterator[Row]:
    """Wins are outright: a tie is a shared win in the app, but is not counted here."""
    play = partial(play_games, rules, dealer=dealer, held_back=held_back)
    # Double and Tens Golf have bigger scores, so their gap is allowed as much more.
    noticed, most = 0, round(MOST_APART * max(rules.yardstick.span / FAMILY.yardstick.span, 1))
    for model in MODEL_PLAYERS:
        for holes, count in ((3, games), (9, games), (18, games // 2)):
            played = list(play(model, holes=holes, games=count))
            won = fmean(game.lead > 0 for game in played)
            yield Row(f"{model} wins, {holes} holes", f"{won:.1%}", "50-85%", 0.5 <= won <= 0.85)
            if holes == 9:
                apart = median(abs(game.lead) for game in played)
                yield Row(f"{model} median gap, 9 holes", f"{apart:g}", f"<= {most}", apart <= most)
                usual = median_low(one for game in played for one in game.handicaps)
                yield Row(f"{model} median handicap, 9 holes", str(usual))
            noticed += _contradictions(played, "gentle")
    for holes in (3, 9):
        played = list(play("random", holes=holes, games=games, new_child_each_game=True))
        won = fmean(game.lead > 0 for game in played)
        yield Row(f"random wins a first game, {holes} holes", f"{won:.1%}", ">= 50%", won >= 0.5)
    yield Row("moves against what it teaches", str(noticed), "0", not noticed)


def manners_rows(games: int = 50) -> Iterator[Row]:
    for rules, level in product(SIMULATED, LEVELS):
        played = list(play_games(rules, "random", holes=9, games=games, level=level))
        noticed = _contradictions(played, level)
        holes = [hole for game in played for hole in game.holes]
        no_room = fmean(list(remarks(hole, BOT)).count(NO_ROOM) for hole in holes)
        yield Row(f"{rules}: {level}", f"{noticed} ({no_room:.2f})", "0", not noticed)


def _contradictions(games: Iterable[Game], level: Level) -> int:
    return sum(len(contradictions(hole, BOT, level)) for game in games for hole in game.holes)


def strength_rows(hands: int = 30_000, games: int = 1000) -> Iterator[Row]:
    def mean_hand(level: Level, hands: int) -> float:
        played = play_games(FAMILY, "sensible", holes=2, games=hands // 2, level=level)
        return fmean(total(hole, BOT) for game in played for hole in game.holes)

    mean = mean_hand("champion", hands)
    yield Row(f"Family: champion's mean of {hands:,} hands", f"{mean:.2f}", "<= 5.5", mean <= 5.5)
    mean = mean_hand("steady", hands // 10)
    yield Row(f"Family: steady's mean of {hands // 10:,} hands", f"{mean:.2f}")
    played = play_games(KNOCK_GOLF, "sensible", holes=9, games=games, level="champion")
    won = fmean(game.lead < 0 for game in played)
    yield Row(f"Knock: champion wins of {games:,}, 9 holes", f"{won:.1%}", "> 50%", won > 0.5)


def yardstick_rows(holes: int = 500) -> Iterator[Row]:
    """Beside the figures in the rule set's record. The bot is at its gentlest with a beginner."""

    def mean_hands(rules: Rules, model: str, ease: float) -> list[float]:
        rng, players = Random(0), (MODEL_PLAYERS[model], bot("gentle", Aim(ease)))
        dealt = (deal(rules, shuffled(rules, rng), 2, number % 2) for number in range(holes))
        played = [play_hole(hole, players, rng) for hole in dealt]
        return [fmean(total(hole, seat) for hole in played) for seat in (CHILD, BOT)]

    for rules in SIMULATED:
        beginner, gentlest = mean_hands(rules, "random", 1)
        expert, _ = mean_hands(rules, "planner", 0.5)
        give = (gentlest - expert) / (beginner - expert)
        recorded = " ".join(map(str, rules.yardstick))
        yield Row(f"{rules} (recorded as {recorded})", f"{beginner:.1f} {expert:.1f} {give:.2f}")


def speed_rows(holes: int = 100) -> Iterator[Row]:
    for rules in (*SIMULATED, KNOCK_GOLF.with_options("pairs-cancel")):
        for level in LEVELS:
            times = _move_times(rules, level, holes)
            typical = 1000 * median(times)
            measured = f"{typical:.2f} ({1000 * max(times):.1f})"
            yield Row(f"{rules}: {level}", measured, "<= 5", typical <= 5)


def _move_times(rules: Rules, level: Level, holes: int) -> list[float]:
    times: list[float] = []
    player = bot(level, aim_for(PlayingStrength(), rules, lead=0, holes_left=9))

    def timed(view: View, rng: Random) -> Move:
        start = process_time()
        move = player(view, rng)
        times.append(process_time() - start)
        return move

    rng = Random(0)
    for _ in range(holes):
        play_hole(deal(rules, shuffled(rules, rng), 2), (timed, timed), rng)
    return times


def main() -> bool:
    # Speed goes first, while the planner's table is still empty.
    tables = {"Milliseconds a move: median (slowest)": speed_rows()}
    for rules in SIMULATED:
        title = f"The gentle bot in {rules.name.title()} Golf, {GAMES} games a row (half for 18)"
        tables[title] = gentle_rows(rules)
    title = "Moves against what a bot teaches (good cards with no place, in each hole)"
    tables[title] = manners_rows()
    tables["Each rule set's yardstick: beginner, expert and give"] = yardstick_rows()
    tables["The stronger bots against the sensible player"] = strength_rows()
    print("Countdown and Par Golf are played as Family Golf is, so its rows stand for them.")
    met = [print_table(title, rows) for title, rows in tables.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
