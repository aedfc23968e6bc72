"""How the sums at a child's level suit them: `python -m tests.benchmarks.learner`.

These children know nothing of ratings or of our difficulties. Each skill is known, half known or
new to them; some have a gap among the known ones; and they slip more on bigger numbers.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from golf_learn.activities import practice
from golf_learn.activities.player import Player, Settings
from golf_learn.tutor.ladder import Attempt, Help
from golf_learn.tutor.learner import learn
from golf_learn.tutor.questions import Compare, Question
from golf_learn.tutor.skills import skill_of, skills_for
from tests.benchmarks.mistakes import IN_A_ROUND, random_slip
from tests.benchmarks.table import Row, print_table

ORDER = skills_for(no_minus=False)
SETTLING, ANSWERS, CHILDREN = 20, 120, 200


class Kind(NamedTuple):
    age: int
    knows: int  # how many skills, in teaching order
    slips: float
    learns: float = 0.0  # of what is left to learn in a skill, with each sum


KINDS = {
    "weak, aged 7": Kind(7, 3, 0.09),
    "weak, aged 10": Kind(10, 5, 0.09),
    "average, aged 6": Kind(6, 5, 0.06),
    "average, aged 8": Kind(8, 9, 0.06),
    "strong, aged 6": Kind(6, 12, 0.04),
    "improving, aged 6": Kind(6, 3, 0.06, learns=0.15),
}


class Answered(NamedTuple):
    skill: str
    first_try: bool
    unaided: bool


@dataclass
class Child:
    kind: Kind
    rng: Random
    grasp: dict[str, float] = field(default_factory=dict)

    def __post_init__(self):
        for place, skill in enumerate(ORDER):
            beyond = place - self.kind.knows
            low, high = (1, 1) if beyond < 0 else (0.4, 0.75) if beyond < 2 else (0.0, 0.25)
            self.grasp[skill] = self.rng.uniform(low, high)
        if self.rng.random() < 0.5:
            self.grasp[self.rng.choice(ORDER[1 : self.kind.knows])] = 0.6

    def gets_right(self, question: Question, given: Help) -> bool:
        skill = skill_of(question)
        grasp = self.grasp[skill]
        self.grasp[skill] += self.kind.learns * (1 - grasp)
        if given.picture or given.together:
            grasp += (1 - grasp) / 2
        if self.rng.random() >= grasp:
            return isinstance(question, Compare) and self.rng.random() < 0.5
        return self.rng.random() >= self.kind.slips * (0.7 + min(abs(question.answer), 60) / 60)


def practise(kind: Kind, seed: int, answers: int = ANSWERS) -> list[Answered]:
    rng = Random(f"{kind} {seed}")
    child, player = Child(kind, rng), Player("child", "Fox", "fox", Settings(age=kind.age))
    history: list[Answered] = []
    while len(history) < answers:
        items = ()
        for _ in range(IN_A_ROUND):
            items = (*items, practice.next_item(player, items, rng))
            question, given = items[-1].question, items[-1].begin(player).help
            right = child.gets_right(question, given)
            missed = not (right or given.together)  # every one of them can do a counting step
            tries = (random_slip(question, rng), question.answer) if missed else (question.answer,)
            done = Attempt(question.kind, question.text, given, tries, int(missed), solved=True)
            player = player.remembering(learner=learn(player.profile.learner, done, age=kind.age))
            history.append(Answered(skill_of(question), right, done.unaided))
    return history


def reaches_regrouping(history: list[Answered]) -> int:
    found = (n for n, a in enumerate(history, 1) if a.skill in ("add-regroup", "subtract-regroup"))
    return next(found, len(history) + 1)


def rows(name: str, children: int = CHILDREN) -> Iterator[Row]:
    histories = [practise(KINDS[name], seed) for seed in range(children)]
    settled = [history[SETTLING:] for history in histories]
    for what, measure in (("right first time", "first_try"), ("and with no picture", "unaided")):
        rates = [fmean(getattr(answer, measure) for answer in history) for history in settled]
        mean = fmean(rates)
        yield Row(f"{what}, after 20 answers", f"{mean:.1%}", "75-92%", 0.75 <= mean <= 0.92)
        low, *_, high = quantiles(rates, n=20)
        yield Row("  nine children in ten lie within", f"{low:.0%}-{high:.0%}")
    early = fmean(answer.first_try for history in settled for answer in history[:20])
    yield Row("right first time, answers 21 to 40", f"{early:.1%}", "75-92%", 0.75 <= early <= 0.92)
    skills = fmean(len({answer.skill for answer in history}) for history in settled)
    yield Row("skills practised", f"{skills:.1f}")
    if name.startswith("strong"):
        slowest = max(map(reaches_regrouping, histories))
        yield Row("answers to reach regrouping, at most", str(slowest), "<= 25", slowest <= 25)


def main() -> bool:
    met = [print_table(f"{CHILDREN} children: {name}", rows(name)) for name in KINDS]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
