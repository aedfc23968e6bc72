"""A class's report, or a family's. Children keep the order they came in, and are never ranked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from golf_learn.people.names import names_for_classmates
from golf_learn.progress.child import ChildReport, child_report
from golf_learn.progress.counts import Standing
from golf_learn.progress.habits import Habit
from golf_learn.progress.period import ALL_TIME, Period
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate

MOST_NAMED = 4  # in one sentence


@dataclass(frozen=True)
class SharedMistake:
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
    next_for: tuple[str, ...]  # the children whom `do_next` is about
    mistakes: tuple[SharedMistake, ...]  # most children first


class _Trouble(NamedTuple):
    finding_hard: str
    remedy: str  # the code of the sentence that says what to do
    skill: str | None = None
    children: Sequence[str] = ()


def group_report(
    db: Connection, children: Sequence[Child], now: datetime, period: Period = ALL_TIME
) -> GroupReport:
    reports = tuple(child_report(db, child, now, period) for child in children)
    mistakes = _shared(reports)
    names = names_for_classmates(children)
    hard, remedy, skill, ids = _trouble(reports, mistakes)
    do_next = _naming(remedy, skill, ids, names) if skill else translate(remedy)
    well = _going_well(reports, names)
    return GroupReport(reports, well, hard, do_next, skill, tuple(ids), mistakes)


def _shared(reports: Sequence[ChildReport]) -> tuple[SharedMistake, ...]:
    found: dict[str, dict[str, Habit]] = {}
    for report in reports:
        for habit in report.mistakes:
            found.setdefault(habit.id, {})[report.child_id] = habit
    groups = (SharedMistake(mistake, habits) for mistake, habits in found.items())
    return tuple(sorted(groups, key=lambda group: (-len(group.habits), group.id)))


def _standing(reports: Sequence[ChildReport], *standings: Standing) -> dict[str, list[str]]:
    """The children who stand so in each skill, in teaching order."""
    found: dict[str, list[str]] = {skill: [] for skill in SKILLS}
    for report in reports:
        for count in report.skills:
            if count.standing in standings:
                found[count.skill].append(report.child_id)
    return {skill: ids for skill, ids in found.items() if ids}


def _doing_well(reports: Sequence[ChildReport], *standings: Standing) -> dict[str, list[str]]:
    """Leaves out a child whose mistake keeps coming back, and a skill where as many have one."""
    found = {}
    for skill, ids in _standing(reports, *standings).items():
        slipping = {
            report.child_id
            for report in reports
            if any(count.has_habit for count in report.skills if count.skill == skill)
        }
        if len(clear := [id for id in ids if id not in slipping]) > len(slipping):
            found[skill] = clear
    return found


def _known(reports: Sequence[ChildReport]) -> bool:
    return any(count.known for report in reports for count in report.skills)


def _going_well(reports: Sequence[ChildReport], names: Mapping[str, str]) -> str:
    """The furthest skill that most have, or failing that the one that the most children have."""
    most = len(reports) // 2 + 1

    def furthest(found: dict[str, list[str]]) -> str:
        def reach(skill: str) -> tuple[int, bool]:
            return min(len(found[skill]), most), not SKILLS[skill].alongside

        return max(reversed(found), key=reach)

    if found := _doing_well(reports, "secure"):
        skill = furthest(found)
        return _naming("progress.group.can", skill, found[skill], names)
    if found := _doing_well(reports, "growing", "pictures"):
        skill = furthest(found)
        return translate("progress.group.learning", count=len(found[skill]), can=_can(skill))
    if played := sum(bool(report.done.total) for report in reports):
        code = "progress.group.begun" if _known(reports) else "progress.group.begun-too-few"
        return translate(code, count=played)
    return translate("progress.group.nothing")


def _trouble(reports: Sequence[ChildReport], mistakes: Sequence[SharedMistake]) -> _Trouble:
    """A named mistake says more than a low count, so it leads unless it touches far fewer."""
    hard = {s: ids for s, ids in _standing(reports, "hard").items() if not SKILLS[s].stretch}
    skill, finding = max(hard.items(), key=lambda pair: len(pair[1]), default=("", []))
    if mistakes and 2 * len(mistakes[0].habits) >= len(finding):
        top, sharing = mistakes[0], list(mistakes[0].habits)
        title = translate(f"mistakes.{top.id}.title")
        said = translate("progress.group.habit", count=len(sharing), title=title)
        return _Trouble(said, "progress.group.next-habit", top.skill, sharing)
    if finding:
        said = translate("progress.group.hard", count=len(finding), can=_can(skill))
        return _Trouble(said, "progress.group.next-skill", skill, finding)
    said = translate("progress.hard.nothing" if _known(reports) else "progress.hard.too-few")
    due = {report.child_id: report.next_skill for report in reports if report.done.total}
    if not due:
        return _Trouble(said, "progress.group.next-play")
    skill = Counter(due.values()).most_common(1)[0][0]
    return _Trouble(
        said, "progress.group.next-skill", skill, [id for id in due if due[id] == skill]
    )


def _naming(code: str, skill: str, ids: Sequence[str], names: Mapping[str, str]) -> str:
    """An entry that names the children. It has a variant that only counts them."""
    if len(ids) > MOST_NAMED:
        return translate(f"{code}-many", count=len(ids), all=len(names), can=_can(skill))
    return translate(code, names=[names[id] for id in ids], can=_can(skill))


def _can(skill: str) -> str:
    return translate(f"skills.{skill}.can")
