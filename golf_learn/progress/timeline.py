"""Answers over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from golf_learn.progress.counts import Tally, latest_by_skill, skill_counts, tally
from golf_learn.progress.habits import habits, skills_with
from golf_learn.progress.period import day_of
from golf_learn.records.history import StoredAnswer

MOST_DAYS = 14  # a longer history is shown by the week
MOST_WEEKS = 26


@dataclass(frozen=True)
class Interval:
    first_day: date
    done: Tally
    going_well: int  # skills, by the end of it


@dataclass(frozen=True)
class Timeline:
    weekly: bool
    intervals: tuple[Interval, ...]  # with the quiet ones, so that a gap shows as a gap


def timeline(answers: Sequence[StoredAnswer], zone: tzinfo | None) -> Timeline:
    """Of one child, from their first answer to their last. Weeks start on Monday."""
    if not answers:
        return Timeline(False, ())
    days = [day_of(answer.at, zone) for answer in answers]
    weekly = (days[-1] - days[0]).days >= MOST_DAYS
    by_start: dict[date, list[StoredAnswer]] = {}
    for day, answer in zip(days, answers, strict=True):
        by_start.setdefault(day - timedelta(day.weekday() if weekly else 0), []).append(answer)
    first, last = min(by_start), max(by_start)
    so_far: list[StoredAnswer] = []
    counted: list[StoredAnswer] = []  # so that a long history is not gone through for each week
    intervals = []
    for offset in range(0, (last - first).days + 1, 7 if weekly else 1):
        start = first + timedelta(offset)
        inside = by_start.get(start, [])
        so_far += inside
        counted = [one for done in latest_by_skill(counted + inside).values() for one in done]
        counts = skill_counts(counted, skills_with(habits(so_far), counted))
        going_well = sum(count.standing == "secure" for count in counts)
        intervals.append(Interval(start, tally(inside), going_well))
    return Timeline(weekly, tuple(intervals[-MOST_WEEKS:]))
