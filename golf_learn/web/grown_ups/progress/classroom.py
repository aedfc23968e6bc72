"""On the class page: who needs a grown-up, and what everyone does today."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import streamlit as st

from golf_learn.people.players import settings_of
from golf_learn.people.today import ACTIVITIES, set_today
from golf_learn.progress.group import GroupReport
from golf_learn.progress.period import Period, day_of
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import history
from golf_learn.records.children import Child
from golf_learn.reports import dates
from golf_learn.tutor.skills import SKILLS
from golf_learn.web import current
from golf_learn.web.grown_ups.changes import key_following
from golf_learn.web.grown_ups.progress import clock
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.words import translate

_NO_FOCUS = "none"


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


def todays_activity(class_id: str | None, children: Sequence[Child]) -> None:
    was, *others = map(_todays, children)
    activities = {name: translate(f"progress.activity.{name}") for name in ACTIVITIES}
    skills = {_NO_FOCUS: translate("class_page.today.no-focus")}
    skills |= {skill: translate(f"skills.{skill}.title") for skill in SKILLS}
    form = st.form(f"today-{class_id}", border=False)
    with form, st.container(horizontal=True, vertical_alignment="bottom", key="progress-today"):
        activity = _select(
            translate("class_page.today.activity"), activities, was[0], f"activity-{class_id}"
        )
        focus = _select(translate("class_page.today.focus"), skills, was[1], f"focus-{class_id}")
        pressed = st.form_submit_button(translate("class_page.today.set"), type="primary", width=90)
    if pressed:
        with current.site().database.write() as db:
            set_today(db, class_id, activity, None if focus == _NO_FOCUS else focus)
        st.rerun()
    if any(other != was for other in others):
        st.warning(translate("class_page.today.differs"))
    elif was == ("any", _NO_FOCUS):
        st.caption(translate("class_page.today.about-focus"))
    else:
        chosen = translate(
            "class_page.today.is-set", activity=activities[was[0]], focus=skills[was[1]]
        )
        st.success(chosen, icon=":material/check:")


def _todays(child: Child) -> tuple[str, str]:
    settings = settings_of(child)
    return (
        settings.activity if settings.activity in ACTIVITIES else "any",
        str(settings.focus) if settings.focus in SKILLS else _NO_FOCUS,
    )


def _select(label: str, options: Mapping[str, str], now: str, name: str) -> str:
    ids = list(options)
    return st.selectbox(
        label, ids, ids.index(now), options.__getitem__, key=key_following(name, now)
    )
