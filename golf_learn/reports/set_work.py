"""What the grown-ups' pages say about set work."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta, tzinfo
from typing import Literal

from golf_learn.people.set_work import Work, lessons_in, title, work_of
from golf_learn.records.set_work import Assignment
from golf_learn.reports.dates import dated
from golf_learn.tutor.lessons import Lesson
from golf_learn.words import translate

WorkStage = Literal["not-begun", "begun", "done"]
KEPT_IN_SIGHT = timedelta(weeks=4)  # once everyone has done it


def label(work: Work, course: Mapping[str, Lesson]) -> str:
    name = title(work, course) or translate("groups.gone", id=work.what)
    return translate("groups.label", kind=translate(f"groups.kind.{work.kind}"), title=name)


def pieces(found: Iterable[Assignment], now: datetime) -> dict[Work, list[Assignment]]:
    """Those that someone has still to do come first. What was done long ago is left out."""
    grouped: dict[Work, list[Assignment]] = {}
    for one in found:
        if one.done_at is None or now - one.done_at <= KEPT_IN_SIGHT:
            grouped.setdefault(work_of(one), []).append(one)
    return dict(sorted(grouped.items(), key=lambda piece: not is_open(piece[1])))


def is_open(theirs: Iterable[Assignment]) -> bool:
    return any(one.is_waiting for one in theirs)


def tally(theirs: list[Assignment]) -> str:
    done = sum(bool(one.done_at) for one in theirs)
    return translate("groups.tally", done=done, count=len(theirs))


def stage_of(one: Assignment) -> WorkStage:
    return "done" if one.done_at else "begun" if one.begun_at else "not-begun"


def details(
    one: Assignment, course: Mapping[str, Lesson], now: datetime, zone: tzinfo | None
) -> str:
    """When it was done, and what became of its lessons."""
    said = [dated("groups.done", one.done_at, now, zone)] if one.done_at else []
    lessons = set(lessons_in(work_of(one), course))
    played, flags = len(one.played & lessons), len(one.flagged & lessons)
    if one.kind == "lesson" and one.done_at:
        said.append(translate("groups.flag" if one.flagged else "groups.no-flag"))
    elif one.kind == "unit" and one.begun_at:
        said.append(translate("groups.through", played=played, count=len(lessons), flags=flags))
    return " · ".join(said)
