"""A simulated child who forgets, and the first release's practice for them to do.

Their memory follows the ACT-R rule of Pavlik and Anderson (2005), which knows nothing of our gaps:
each meeting with a fact leaves a trace that fades as a power of time, and fades faster if the fact
was fresh already. A fact that does not come to mind is worked out, slowly and less surely.

Run as a script, with the release's package on the path, this prints how its children did.
"""

import json
import re
import sys
from dataclasses import dataclass, field
from itertools import product
from math import exp, log
from random import Random
from typing import NamedTuple

DAYS = [7 * week + day for week in range(8) for day in (0, 1, 3, 4)]
TESTED_ON = DAYS[-1] + 14
# The paper's figures. Between sittings, its clock runs at a fortieth of the speed.
SCALE, LEAST_DECAY, THRESHOLD, NOISE = 0.217, 0.177, -0.704, 0.255
A_DAY, A_QUESTION = 86_400 / 40, 20
FACTS = [
    *(("+", a, b) for a, b in product(range(11), repeat=2) if a <= b),
    *(("-", a, b) for a, b in product(range(11), repeat=2)),
]
ORDER = (
    "card-values", "add-within-10", "make-ten", "tens-and-ones", "compare", "add-within-20",
    "subtract-within-20", "add-several", "add-no-regroup", "add-regroup", "add-past-100",
    "subtract-no-regroup", "subtract-regroup", "below-zero", "add-negative", "cross-zero",
)  # fmt: skip


class Kind(NamedTuple):
    age: int
    knows: int  # how many skills they can work, in teaching order
    slips: float
    ease: float  # of remembering, added to every fact's strength


KINDS = {
    "average, aged 5": Kind(5, 2, 0.07, 0.0),
    "average, aged 6": Kind(6, 5, 0.06, 0.0),
    "forgetful, aged 7": Kind(7, 5, 0.09, -0.3),
    "average, aged 7": Kind(7, 8, 0.06, 0.0),
    "average, aged 8": Kind(8, 9, 0.06, 0.0),
    "quick, aged 9": Kind(9, 12, 0.04, 0.3),
}


def facts_in(text, cards):
    """The facts that it uses, and whether it is just that one. Each column of a sum counts."""
    if gap := re.fullmatch(r"(\d+) \+ \? = (\d+)", text):
        text = f"{gap[1]} + {int(gap[2]) - int(gap[1])}"
    found = re.match(r"(\d+) ([-+]) (\d+)", " + ".join(map(str, cards)) or text)
    if not found:
        return [], False
    a, sign, b = int(found[1]), found[2], int(found[3])
    whole = ("+", *sorted((a, b))) if sign == "+" else ("-", b, a - b)
    if whole in FACTS:
        return [whole], len(cards) == 2 or found[0] == text
    columns = [(a // size % 10, b // size % 10) for size in (1, 10, 100) if min(a, b) >= size]
    return [
        ("+", *sorted(two)) if sign == "+" else ("-", two[1], (two[0] - two[1]) % 10)
        for two in columns
    ], False


@dataclass
class Forgetter:
    kind: Kind
    rng: Random
    in_a_column: float  # how much of a trace a fact leaves when it is only part of a bigger sum
    now: float = 0
    traces: dict = field(default_factory=dict)  # by fact: each one's time, decay and weight

    def __post_init__(self):
        self.grasp = {}
        for place, skill in enumerate(ORDER):
            beyond = place - self.kind.knows
            low, high = (1, 1) if beyond < 0 else (0.4, 0.75) if beyond < 2 else (0.0, 0.25)
            self.grasp[skill] = self.rng.uniform(low, high)

    def wake(self, day):
        self.now = day * A_DAY

    def strength(self, fact):
        left = sum(
            size * (self.now - at) ** -decay for at, decay, size in self.traces.get(fact, ())
        )
        return log(left) if left else -99

    def recall(self, fact):
        """The chance that it comes to mind. Facts with small parts are easier."""
        strength = self.strength(fact) + self.kind.ease + 0.04 * (4 - min(fact[1:]))
        return 1 / (1 + exp(min((THRESHOLD - strength) / NOISE, 50)))

    def answer(self, text, cards, skill, *, pictured):
        """Whether they are right first time, and whether they remembered it."""
        self.now += A_QUESTION
        facts, is_a_fact = facts_in(text, cards)
        remembered = is_a_fact and self.rng.random() < self.recall(facts[0])
        grasp = self.grasp[skill]
        self.grasp[skill] += 0.02 * (1 - grasp)
        grasp += (1 - grasp) / 2 * pictured
        # Counting goes wrong more often the further there is to count.
        steps = min(facts[0][1:]) if is_a_fact else 5
        sure = grasp * (1 - self.kind.slips * (0.7 + 0.2 * steps))
        for fact in set(facts):  # the ladder always ends with the right answer
            decay = SCALE * exp(self.strength(fact)) + LEAST_DECAY
            self.traces.setdefault(fact, []).append(
                (self.now, decay, 1 if is_a_fact else self.in_a_column)
            )
        return self.rng.random() < (0.98 if remembered else sure), remembered

    def retained(self):
        self.wake(TESTED_ON)
        return sum(map(self.recall, FACTS))


def cards_of(question):
    groups = question.score.groups if question.kind == "hand" else ()
    return [group.value for group in groups if group.value]


def release_practice(name, seed, each_day, in_a_column):
    """Facts retained, and the share right first time, with version 0.1.0's own code."""
    from golf_learn.activities import practice
    from golf_learn.activities.player import Player, Settings
    from golf_learn.tutor.ladder import Attempt
    from golf_learn.tutor.learner import learn
    from golf_learn.tutor.questions import to_text
    from golf_learn.tutor.skills import skill_of

    kind, rng, rights = KINDS[name], Random(f"{name} {seed}"), []
    child, player, items = (
        Forgetter(kind, rng, in_a_column),
        Player("id", "Fox", "fox", Settings(age=kind.age)),
        (),
    )
    for day in DAYS:
        child.wake(day)
        for _ in range(each_day):
            items = items[: len(items) % practice.SUMS]
            items = (*items, practice.next_item(player, items, rng))
            question, given = items[-1].question, items[-1].begin(player).help
            text, pictured = to_text(question), given.picture or given.together
            right, _ = child.answer(text, cards_of(question), skill_of(question), pictured=pictured)
            done = Attempt(
                question.kind, text, given, rung=int(not (right or given.together)), solved=True
            )
            player = player.remembering(learner=learn(player.profile.learner, done, age=kind.age))
            rights.append(right)
    return child.retained(), sum(rights) / len(rights)


if __name__ == "__main__":
    name, children, *others = json.loads(sys.argv[1])
    print(json.dumps([release_practice(name, seed, *others) for seed in range(children)]))
