"""Whether mistakes are named truly: `python -m tests.benchmarks.mistakes`.

Simulated children practise through the real picker and learner, with a focus set, and the real
`habits` reads their answers after each round. A picture does not make them any better.
"""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from random import Random
from statistics import fmean

from golf_learn.activities import practice
from golf_learn.activities.player import Player, Settings
from golf_learn.game.rules import FAMILY, KNOCK_GOLF, LITTLE
from golf_learn.game.scoring import score
from golf_learn.progress.habits import habits
from golf_learn.records.history import StoredAnswer
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.learner import Learner, learn, usual_chance
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import Hand, Question, change
from golf_learn.tutor.skills import SKILLS, questions, skill_of
from tests.benchmarks.table import Row, print_table

ROUNDS, LONG_RUN = 3, 12
CHILDREN = 50  # with each wrong method
CARELESS_CHILDREN = 25  # on each skill
IN_A_ROUND = 8  # sums from the tutor's own choosing, which is all that a short round has on a focus
USES_IT = 0.8  # of the sums on which the method gives a wrong answer
ALSO_SLIPS = 0.05
SLIP_RATES = (0.1, 0.15)  # practice aims at 85% right
VERY_CARELESS = 0.25  # this child is one out on a sum in ten
GUESSES = range(-20, 201)
BEGAN = datetime(2026, 3, 2, 9, tzinfo=UTC)

# The skill in which a teacher would look for each. No practice sum has two minuses.
LOOKED_FOR = {
    "card-values": ("court_cards_counted_on", "king_as_ten", "ace_as_eleven", "pair_counted"),
    "add-within-10": ("off_by_one", "one_number_only"),
    "tens-and-ones": ("digits_reversed", "written_as_spoken"),
    "add-within-20": ("near_double_wrong_way", "teen_for_ty"),
    "subtract-within-20": ("wrong_operation",),
    "add-several": ("false_pair", "card_left_out"),
    "add-no-regroup": (
        *("carry_not_needed", "left_aligned", "digit_added_to_both_columns"),
        *("adds_all_digits", "ten_as_one"),
    ),
    "add-regroup": (
        *("carry_dropped", "column_sums_side_by_side", "carry_digits_swapped"),
        *("adjusted_wrong_way", "adjustment_forgotten"),
    ),
    "add-past-100": ("zero_left_out",),
    "subtract-no-regroup": ("ten_lost", "tens_wrong_way"),
    "subtract-regroup": (
        *("smaller_from_larger", "borrow_no_decrement", "borrow_adds_ten", "borrow_across_zero"),
        *("zero_instead_of_borrow", "both_ones_taken", "ones_copied_after_break"),
    ),
    "add-negative": ("ignores_minus", "set_as_zero", "set_counted"),
    "cross-zero": (
        *("adds_then_attaches_minus", "sign_flipped", "stops_at_zero", "wrong_way_below_zero"),
    ),
}
FOCUS = {mistake: skill for skill, mistakes in LOOKED_FOR.items() for mistake in mistakes}


def random_slip(question: Question, rng: Random) -> int:
    """Two in five are out by one, one in five by ten, and a quarter are wild."""
    right = question.answer
    if question.choices:
        return next(choice for choice in question.choices if choice != right)
    while True:
        (size,) = rng.choices((1, 2, 10, None), (40, 15, 20, 25))
        wild = rng.randint(min(2 * right, 0), max(2 * right, 20))
        given = right + rng.choice((-size, size)) if size else wild
        if given != right and (given >= 0 or right < 0):
            return given


def first_try(question: Question, method: str | None, slip_rate: float, rng: Random) -> int:
    if method and rng.random() < USES_IT:
        own = [s for s in question.slips() if s.id == method and s.answer != question.answer]
        if own:
            return min(own, key=lambda slip: slip.far_fetched).answer
    return random_slip(question, rng) if rng.random() < slip_rate else question.answer


def named_by_round(focus: str, method: str | None, slip_rate: float, seed: int) -> Iterator[set]:
    """The habits that a grown-up would see after each round, for a child new to the app."""
    rng = Random(f"{focus} {method} {slip_rate} {seed}")
    ages = [age for age in range(5, 10) if usual_chance(Learner(), focus, age=age) >= 0.5]
    age = rng.choice([*ages, 10][:2])  # the two youngest that have an even chance at it
    player, answers = Player("child", "Fox", "fox", Settings(age=age, focus=focus)), []
    for number in count():
        items = ()
        for _ in range(IN_A_ROUND):
            items = (*items, practice.next_item(player, items, rng))
            question, given = items[-1].question, items[-1].begin(player).help
            right = question.answer
            tried = right if given.together else first_try(question, method, slip_rate, rng)
            tries = tuple(dict.fromkeys((tried, right)))
            done = Attempt(question.kind, question.text, given, tries, len(tries) - 1, solved=True)
            player = player.remembering(learner=learn(player.profile.learner, done, age=age))
            answers.append(stored(done, str(number), BEGAN + timedelta(minutes=len(answers))))
        yield {habit.id for habit in habits(answers)}


def stored(done: Attempt, round_id: str, at: datetime) -> StoredAnswer:
    supports = (name for name in ("values", "picture", "together") if getattr(done.help, name))
    return StoredAnswer(
        *(at, "practice", round_id, done.kind, done.text, skill_of(done.question)),
        *(" ".join(map(str, done.tries)), " ".join(supports), done.rung, True, done.unaided),
    )


def outcome(method: str, seed: int) -> tuple[bool, bool]:
    """Whether the method was named in time, and whether another was named by then."""
    seen: set[str] = set()
    for named in islice(named_by_round(FOCUS[method], method, ALSO_SLIPS, seed), ROUNDS):
        seen |= named
        if method in seen:
            break
    return method in seen, bool(seen - {method})


def method_rows(children: int = CHILDREN) -> Iterator[Row]:
    everyone = []
    for method in FOCUS:
        outcomes = [outcome(method, seed) for seed in range(children)]
        rate = fmean(found for found, _ in outcomes)
        yield Row(method, f"{rate:.0%}", ">= 90%", rate >= 0.9)
        everyone += outcomes
    rate, other = map(fmean, zip(*everyone, strict=True))
    yield Row("all together", f"{rate:.1%}", ">= 90%", rate >= 0.9)
    yield Row("  another mistake was named, first or as well", f"{other:.1%}")


def given_a_habit(slip_rate: float, children: int, rounds: range = range(ROUNDS)) -> float:
    """After any of those rounds, with each skill as the focus in turn."""
    return fmean(
        any(islice(named_by_round(skill, None, slip_rate, seed), rounds.start, rounds.stop))
        for skill in SKILLS
        for seed in range(children)
    )


def careless_rows(children: int = CARELESS_CHILDREN) -> Iterator[Row]:
    for slip_rate in SLIP_RATES:
        rate = given_a_habit(slip_rate, children)
        yield Row(f"slips on {slip_rate:.0%} of sums", f"{rate:.1%}", "<= 3%", rate <= 0.03)
    rate = given_a_habit(SLIP_RATES[-1], children // 2, range(LONG_RUN - 1, LONG_RUN))
    yield Row(f"  and as it stands after {LONG_RUN} rounds", f"{rate:.1%}", "<= 3%", rate <= 0.03)
    rate = given_a_habit(VERY_CARELESS, children)
    yield Row(f"slips on {VERY_CARELESS:.0%} of sums", f"{rate:.1%}", "<= 3%", rate <= 0.03)


def game_sums(games: int, rng: Random) -> Iterator[Question]:
    """The hands and running scores of nine holes, dealt at random, under each rule set in turn."""
    for rules in (FAMILY, LITTLE, KNOCK_GOLF) * games:
        total = 0
        for hole in range(9):
            hand = Hand(score(rng.sample(rules.deck, 4), rules))
            yield hand
            if hole:
                yield change(total, hand.answer, signed=False)
            total += hand.answer


def guess_rows(size: int = 20) -> Iterator[Row]:
    rng = Random(1)
    sources = {
        "skills": [question for skill in SKILLS for question in questions(skill, 3 * size, rng)],
        "games": list(game_sums(size, rng)),
    }
    for source, asked in sources.items():
        share = fmean(bool(name_mistakes(one, guess)) for one in asked for guess in GUESSES)
        yield Row(f"{len(asked)} questions from {source}", f"{share:.2%}", "<= 6%", share <= 0.06)


def main() -> bool:
    tables = {
        "Answers from -20 to 200 that get a name": guess_rows(),
        f"A wrong method is named within {ROUNDS} rounds, {CHILDREN} children each": method_rows(),
        f"A child who slips at random is given a habit within {ROUNDS} rounds": careless_rows(),
    }
    met = [print_table(title, rows) for title, rows in tables.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
