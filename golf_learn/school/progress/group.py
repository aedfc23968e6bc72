"""A class's report, or a family's. Children keep the order they came in, and are never ranked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.school.progress.child import ChildReport, child_report
from golf_learn.school.progress.counts import Standing
from golf_learn.school.progress.habits import Habit
from golf_learn.school.progress.period import ALL_TIME, Period
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import word


@dataclass(frozen=True)
class Shared:
    """A mistake, and everyone who keeps making it."""

    id: str
    habits: dict[str, Habit]  # by child

    @property
    def skill(self) -> str:
        return Counter(habit.skill for habit in self.habits.values()).most_common(1)[0][0]


@dataclass(frozen=True)
class GroupReport:
    children: tuple[ChildReport, ...]
    going_well: str
    finding_hard: str
    do_next: str
    next_skill: str | None  # None until somebody has done a sum
    mistakes: tuple[Shared, ...]  # most children first


def group_report(
    db: Connection, children: Sequence[Child], now: datetime, period: Period = ALL_TIME
) -> GroupReport:
    reports = tuple(child_report(db, child, now, period) for child in children)
    mistakes = _shared(reports)
    hard, next_skill, do_next = _trouble(reports, mistakes)
    return GroupReport(reports, _going_well(reports), hard, do_next, next_skill, mistakes)


def _shared(reports: Sequence[ChildReport]) -> tuple[Shared, ...]:
    found: dict[str, dict[str, Habit]] = {}
    for report in reports:
        for habit in report.mistakes:
            found.setdefault(habit.id, {})[report.child_id] = habit
    groups = (Shared(mistake, habits) for mistake, habits in found.items())
    return tuple(sorted(groups, key=lambda group: (-len(group.habits), group.id)))


def _commonest(reports: Sequence[ChildReport], *standings: Standing) -> Counter[str]:
    """How many children stand so in each skill, in teaching order."""
    found = Counter(dict.fromkeys(SKILLS, 0))
    found.update(c.skill for report in reports for c in report.skills if c.standing in standings)
    return +found


def _going_well(reports: Sequence[ChildReport]) -> str:
    for code, found in (
        ("can", _commonest(reports, "secure")),
        ("learning", _commonest(reports, "growing", "pictures")),
    ):
        if found:
            skill = max(reversed(found), key=lambda skill: found[skill])
            return _about(code, skill, count=found[skill], all=len(reports))
    if played := sum(bool(report.done.total) for report in reports):
        return word("progress.group.begun", count=played)
    return word("progress.group.nothing")


def _trouble(
    reports: Sequence[ChildReport], mistakes: Sequence[Shared]
) -> tuple[str, str | None, str]:
    """What is hard, the skill to do next, and the sentence that says so.

    A named mistake says more than a low count, so it leads unless it touches far fewer children.
    """
    hard = _commonest(reports, "hard")
    hardest = [skill for skill, _ in hard.most_common() if not SKILLS[skill].stretch]
    if mistakes and (not hardest or 2 * len(mistakes[0].habits) >= hard[hardest[0]]):
        top, count = mistakes[0], len(mistakes[0].habits)
        said = word("progress.group.habit", count=count, title=word(f"mistakes.{top.id}.title"))
        return said, top.skill, _about("next-habit", top.skill, count=count)
    if hardest:
        skill, count = hardest[0], hard[hardest[0]]
        return _about("hard", skill, count=count), skill, _about("next-hard", skill, count=count)
    known = _commonest(reports, "secure", "growing", "pictures", "hard")
    said = word("progress.hard.nothing" if known else "progress.hard.too-few")
    if due := Counter(report.next_skill for report in reports if report.done.total):
        skill, count = due.most_common(1)[0]
        return said, skill, _about("next-skill", skill, count=count)
    return said, None, word("progress.group.next-play")


def _about(code: str, skill: str, **values: int) -> str:
    return word(f"progress.group.{code}", can=word(f"progress.can.{skill}"), **values)
