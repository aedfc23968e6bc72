"""The sums of a young child's first games: `python -m tests.benchmarks.first_games`."""

import re
import sys
from collections.abc import Iterator
from itertools import islice, product
from statistics import fmean, median
from typing import NamedTuple

from golf_learn.activities.golf.state import Game
from golf_learn.activities.player import Player, Profile, Settings, Start
from golf_learn.activities.small_cards import MOST_HELD_BACK, runs_short
from golf_learn.game.rules import FAMILY, RULE_SETS
from golf_learn.game.view import view_of
from golf_learn.tutor.questions import Question
from tests.activities.golf.sitting import Sitting
from tests.benchmarks.bots import BOT, CHILD, SIMULATED, gentle_rows
from tests.benchmarks.lucky import dealer_for
from tests.benchmarks.table import Row, print_table
from tests.device import usual_action
from tests.game.model_players import MODEL_PLAYERS

CHILDREN = 100
GAMES = 300
RIGHT, STRUGGLES = 1.0, 0.3  # the chance of a right answer at the first try


class Played(NamedTuple):
    game: Game
    questions: list[Question]  # asked, or worked by a bot
    player: Player  # afterwards

    @property
    def hands(self) -> list[int]:
        return [self.game.points(CHILD, hole) for hole in range(len(self.game.holes))]

    @property
    def has_negative(self) -> bool:
        """In anybody's hand, added or not, or in any question."""
        places = product(range(len(self.game.seats)), range(len(self.game.holes)))
        groups = (group for place in places for group in self.game.hand(*place).groups)
        return any(group.value < 0 for group in groups) or any(map(is_negative, self.questions))


def is_negative(question: Question) -> bool:
    cards = [group.value for group in question.hand.groups] if question.hand else []
    return min([question.answer, *cards]) < 0 or bool(re.search(r"-\d", question.text))


def play(sitting: Sitting, model: str = "random", right: float = RIGHT) -> Played:
    """After a miss the child follows the help to the answer."""
    questions, rng = {}, sitting.rng
    while not sitting.game.finished:
        scene, game = sitting.scene, sitting.game
        action = usual_action(scene, rng)
        if "caddie" in scene.taps:
            action = str(MODEL_PLAYERS[model](view_of(game.hole, game.hole.seat), rng))
        elif attempt := scene.attempt or game.agenda.attempt:
            key, question = (len(game.holes), game.task), attempt.question
            if scene.attempt and key not in questions and rng.random() >= right:
                wrong = set(question.choices) - {question.answer} or {question.answer + 1}
                action = f"answer:{min(wrong)}" if scene.tap(f"answer:{min(wrong)}") else action
            questions[key] = question
        sitting.tap(action)
    return Played(sitting.game, list(questions.values()), sitting.players[CHILD])


def games_of(age: int, model: str, right: float, seed: int) -> Iterator[Played]:
    """A new child's games in a row against the gentle bot, with the usual choices for their age."""
    child = Player("", "", "", Settings(age), Profile())
    while True:
        start = {"seed": seed, "settings": child.settings, "profile": child.profile}
        played = play(Sitting("cb", child.rules, child.length, **start), model, right)
        yield played
        child, seed = played.player, seed + 1_000_000


def first_games(age: int, model: str, right: float, children: int = CHILDREN) -> list[Played]:
    return [next(games_of(age, model, right, seed)) for seed in range(children)]


def median_hands(games: list[Played]) -> list[float]:
    return [median(hands) for hands in zip(*(played.hands for played in games), strict=True)]


def first_game_rows(age: int, model: str, right: float) -> Iterator[Row]:
    games = first_games(age, model, right)
    negative = fmean(played.has_negative for played in games)
    yield Row("with a negative", f"{negative:.0%}", "0%", not negative)
    small = fmean(played.hands[0] <= 10 for played in games)
    yield Row("first hand within 10", f"{small:.0%}", "> 75%", small > 0.75)
    yield Row("with a hand past 20", f"{fmean(max(played.hands) > 20 for played in games):.0%}")
    past = fmean(any(asked.answer > 20 for asked in played.questions) for played in games)
    yield Row("with any answer past 20", f"{past:.0%}")
    yield Row("median hand in holes 1, 2, 3", _listed(median_hands(games)))
    won = fmean(played.game.total(CHILD) < played.game.total(BOT) for played in games)
    yield Row("won outright", f"{won:.0%}", ">= 50%", won >= 0.5)


def later_rows(children: int = CHILDREN // 2, games: int = 3) -> Iterator[Row]:
    for name, right in (("always right", RIGHT), ("struggles", STRUGGLES)):
        runs = [list(islice(games_of(6, "random", right, n), games)) for n in range(children)]
        for number, played in enumerate(zip(*runs, strict=True), start=1):
            yield Row(f"{name}: game {number}", _listed(median_hands(list(played))))


def small_card_rows(rules: str, held_back: int, games: int = GAMES) -> Iterator[Row]:
    dealer = dealer_for(Settings(6), Start(held_back=held_back))
    played = RULE_SETS[rules]
    if runs_short(played, held_back):
        played = played.with_options("no-minus")
    return gentle_rows(played, games, dealer, held_back)


def _listed(medians: list[float]) -> str:
    return ", ".join(f"{one:g}" for one in medians)


def main() -> bool:
    tables = {}
    for age, model, right in product((5, 6, 7), ("random", "sensible"), (RIGHT, STRUGGLES)):
        title = f"First games at {age}: {model} play, {right:.0%} right first time"
        tables[title] = first_game_rows(age, model, right)
    tables["Median hands at 6, with random play"] = later_rows()
    for rules in (simulated.name for simulated in SIMULATED):
        title = f"{rules.title()} Golf: the gentle bot, with the smallest cards"
        tables[title] = small_card_rows(rules, MOST_HELD_BACK)
    tables["Family Golf: the gentle bot, half way up"] = small_card_rows(FAMILY.name, 3)
    met = [print_table(title, rows) for title, rows in tables.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
