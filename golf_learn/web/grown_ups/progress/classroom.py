"""On the class page: who needs a grown-up, and who has not played."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

import streamlit as st

from golf_learn.progress.group import GroupReport
from golf_learn.progress.period import Period, day_of
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import history
from golf_learn.reports import dates
from golf_learn.web import current
from golf_learn.web.grown_ups.progress import clock
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.words import translate


class TimeSpan(NamedTuple):
    """The time that the page covers. Each has its own variant of the sentences that mention it."""

    name: str
    period: Period

    def translate(self, key: str, **values: object) -> str:
        first, last = (
            day and dates.short_date(day) for day in (self.period.first, self.period.last)
        )
        return translate(f"class_page.span.{self.name}.{key}", first=first, last=last, **values)


def stuck_right_now(names: Mapping[str, str]) -> None:
    now = datetime.now(UTC)
    with current.site().database.read() as db:
        stuck = stuck_now(db, names, now)
    if stuck:
        draw("stuck", names=names, rows=[(one, dates.minutes_ago(one.at, now)) for one in stuck])
    else:
        st.write(translate("class_page.stuck.nobody"))


def not_played(report: GroupReport, names: Mapping[str, str], span: TimeSpan) -> None:
    now, zone = datetime.now(UTC), clock.browser_zone()
    away = [one.child_id for one in report.children if not one.done.total]
    with current.site().database.read() as db:
        last = history.last_played(db, names)
    today = {id for id, at in last.items() if at and day_of(at, zone) == day_of(now, zone)}
    notes = {
        id: dates.dated("class_page.last-played", at, now, zone) if (at := last[id]) else ""
        for id in away
    }
    if away:
        draw("names", lead=span.translate("no-sums"), names=names, notes=notes)
    else:
        st.write(span.translate("all-played"))
    # Only once a lesson is under way: on any other day it would list the whole class.
    if today and (waiting := [id for id in names if id not in today and id not in away]):
        draw(
            "names",
            lead=translate("class_page.not-played.not-yet-today"),
            names=names,
            notes=dict.fromkeys(waiting, ""),
        )
