"""One child's report."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from golf_learn.people.players import player_of
from golf_learn.progress import advice
from golf_learn.progress.counts import SkillCount, Tally, skill_counts, tally
from golf_learn.progress.habits import Habit, habits, skills_with
from golf_learn.progress.period import ALL_TIME, Period, day_of
from golf_learn.records import history
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.records.history import StoredAnswer


@dataclass(frozen=True)
class ChildReport:
    """The sentences hold the child's name as it was typed, so escape them like any user's text."""

    child_id: str
    name: str
    going_well: str
    finding_hard: str
    do_next: str
    skills: tuple[SkillCount, ...]  # every one, in teaching order
    mistakes: tuple[Habit, ...]  # commonest first
    weak_skills: tuple[str, ...]  # most in need first
    next_skill: str
    done: Tally
    days_played: int
    last_answered: datetime | None


def child_report(
    db: Connection, child: Child, now: datetime, period: Period = ALL_TIME
) -> ChildReport:
    """As things stood at `now`, from the answers of that period."""
    answers = history.answered(db, child.id, period.since, period.before)
    return report_from(child, [answer for answer in answers if answer.at <= now], period)


def report_from(child: Child, answers: Sequence[StoredAnswer], period: Period) -> ChildReport:
    player = player_of(child)
    found, done = habits(answers), tally(answers)
    counts = skill_counts(answers, skills_with(found, answers), player.settings.age)
    weak = advice.weak_skills(player, counts, answers)
    skill = advice.skill_to_do(player, counts, weak, found)
    return ChildReport(
        child_id=child.id,
        name=player.name,
        going_well=advice.going_well(player.name, counts, done),
        finding_hard=advice.finding_hard(player.name, counts, weak, found),
        do_next=advice.do_next(player.name, skill, found, done),
        skills=counts,
        mistakes=found,
        weak_skills=weak,
        next_skill=skill,
        done=done,
        days_played=len({day_of(answer.at, period.zone) for answer in answers}),
        last_answered=answers[-1].at if answers else None,
    )
