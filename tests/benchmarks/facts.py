"""Whether facts stick: `python -m tests.benchmarks.facts`. It tests the schedule, not children.

The same simulated children do today's round, or as many questions of the first release's practice,
on four days a week for eight weeks. The release's code is taken from git.
"""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from shutil import unpack_archive
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from golf_learn.activities import practice
from golf_learn.activities.player import Player, Settings
from golf_learn.records.history import StoredAnswer
from golf_learn.tutor.ladder import right_action
from golf_learn.tutor.memory import remembered
from golf_learn.tutor.memory.facts import FACTS
from golf_learn.tutor.memory.schedule import day_number
from golf_learn.tutor.skills import skill_of
from tests.benchmarks import forgetting
from tests.benchmarks.forgetting import DAYS, KINDS, Forgetter, cards_of
from tests.benchmarks.table import Row, print_table

RELEASE = "49abdaf"
CHILDREN = 30
CLEARLY_AHEAD = 1.25
# An older child's two-digit sums each hold two facts. If those teach as well as facts asked alone,
# the release gives them twice as many meetings, and no schedule makes that up. So both are printed.
IN_A_COLUMN = {0.5: "counts half", 1: "counts fully"}
FACTS_ARE_THE_WORK_UNTIL = 7  # years old
FIRST_DAY = datetime(2026, 1, 5, 12, tzinfo=UTC)


class Result(NamedTuple):
    retained: float
    right: float
    each_day: int
    known: int
    known_retained: float  # of those that the grid calls known


def act(scene, child, rights):
    """A miss is one wrong try, or the help key where only two answers are possible."""
    attempt, typing = scene.attempt, child.rng.randint(1500, 3000)
    if scene.wanted or "next" in scene.taps:
        return f"{scene.wanted}@{typing}" if scene.wanted else "next"
    if attempt.rung or attempt.moves or attempt.step:
        return right_action(attempt)
    question, given = attempt.question, attempt.help
    pictured = given.picture or given.together
    right, at_once = child.answer(
        question.text, cards_of(question), skill_of(question), pictured=pictured
    )
    rights.append(right)
    if not (right or given.together):
        return "help" if question.choices else f"answer:{question.answer + 1}"
    thinking = child.rng.randint(500, 2500) if at_once else child.rng.randint(2000, 9000)
    return f"answer:{question.answer}@{typing + thinking}"


def todays_rounds(name, seed, in_a_column=1):
    kind, rng = KINDS[name], Random(f"{name} {seed}")
    child, player = (
        Forgetter(kind, rng, in_a_column),
        Player("id", "Fox", "fox", Settings(age=kind.age)),
    )
    answers, rights = {}, []
    for day in DAYS:
        child.wake(day)
        now = FIRST_DAY + timedelta(day)
        state = practice.start(
            str(day), player, rng, remembered(answers.values()), {}, day_number(now)
        )
        while not state.finished:
            scene = practice.scene(state, player, rng)
            outcome = scene.tap(act(scene, child, rights))
            state, player = outcome.state, (*outcome.players, player)[0]
            answers |= {one.id: stored(one, now) for one in outcome.answers}
    memory, retained = remembered(answers.values()), child.retained()
    known = [
        ("-" if one.taking else "+", *one[:2]) for one in FACTS if memory.stage(one) == "known"
    ]
    return Result(retained, fmean(rights), state.length, len(known), sum(map(child.recall, known)))


def stored(answer, now):
    kept = {name: getattr(answer, name) for name in StoredAnswer._fields if name != "at"}
    as_text = {name: " ".join(map(str, kept[name])) for name in ("tries", "supports")}
    return StoredAnswer(at=now, **kept | as_text)


def rows(name, release, children=CHILDREN):
    for in_a_column, words in IN_A_COLUMN.items():
        ours = [todays_rounds(name, seed, in_a_column) for seed in range(children)]
        retained, right, each_day, known, known_retained = map(fmean, zip(*ours, strict=True))
        asked = json.dumps([name, children, int(each_day), in_a_column])
        command = [sys.executable, "-P", forgetting.__file__, asked]
        printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(release)})
        before, right_before = map(fmean, zip(*json.loads(printed), strict=True))
        yield Row(f"facts retained, if one in a column {words}", f"{retained:.1f}")
        yield Row(f"  by the release's {each_day:.0f} questions a day", f"{before:.1f}")
        lead = Row("  today's round over the release", f"{retained / before:.2f}x")
        if in_a_column < 1 or KINDS[name].age <= FACTS_ARE_THE_WORK_UNTIL:
            lead = lead._replace(
                target=f">= {CLEARLY_AHEAD}x", met=retained / before >= CLEARLY_AHEAD
            )
        yield lead
        yield Row("  right first time", f"{right:.1%}", "75-92%", 0.75 <= right <= 0.92)
        yield Row("  right first time in the release", f"{right_before:.1%}")
        yield Row("  called known by the grid", f"{known:.1f}")
        yield Row("  of which retained", f"{known_retained / known:.0%}")


def main():
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "release.tar"
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "golf_learn"], check=True)
        unpack_archive(archive, folder, filter="data")
        met = [print_table(f"{CHILDREN} children: {name}", rows(name, folder)) for name in KINDS]
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
