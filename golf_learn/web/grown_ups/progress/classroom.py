"""On the class page: who needs a grown-up, and what everyone does today."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import streamlit as st

from golf_learn.people.players import settings_of
from golf_learn.people.today import ACTIVITIES, set_today
from golf_learn.progress.group import GroupReport
from golf_learn.progress.period import day_of
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import history
from golf_learn.records.children import Child
from golf_learn.tutor.skills import SKILLS
from golf_learn.web import current
from golf_learn.web.grown_ups.changes import following
from golf_learn.web.grown_ups.progress import clock
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.words import translate

_NO_FOCUS = "none"


def stuck_right_now(names: Mapping[str, str]) -> None:
    now = datetime.now(UTC)
    with current.site().database.read() as db:
        stuck = stuck_now(db, names, now)
    if stuck:
        draw("stuck", names=names, rows=[(one, clock.minutes_ago(one.at, now)) for one in stuck])
    else:
        st.write("Nobody is stuck.")


def not_played(report: GroupReport, names: Mapping[str, str], when: str) -> None:
    now, zone = datetime.now(UTC), clock.browser_zone()
    away = [one.child_id for one in report.children if not one.done.total]
    with current.site().database.read() as db:
        last = history.last_played(db, names)
    today = {id for id, at in last.items() if at and day_of(at, zone) == day_of(now, zone)}
    notes = {
        id: f"last played {clock.day_text(at, now, zone)}" if (at := last[id]) else ""
        for id in away
    }
    if away:
        draw("names", lead=f"No sums {when}:", names=names, notes=notes)
    else:
        st.write(f"Everyone has done some sums {when}.")
    # Only once a lesson is under way: on any other day it would list the whole class.
    if today and (waiting := [id for id in names if id not in today and id not in away]):
        draw("names", lead="Not yet today:", names=names, notes=dict.fromkeys(waiting, ""))


def todays_activity(class_id: str | None, children: Sequence[Child]) -> None:
    was, *others = map(_todays, children)
    activities = {name: translate(f"progress.activity.{name}") for name in ACTIVITIES}
    skills = {_NO_FOCUS: "Each child's own next step"}
    skills |= {skill: translate(f"skills.{skill}.title") for skill in SKILLS}
    form = st.form(f"today-{class_id}", border=False)
    with form, st.container(horizontal=True, vertical_alignment="bottom", key="progress-today"):
        activity = _select("Signing in goes to", activities, was[0], f"activity-{class_id}")
        focus = _select("Focus skill", skills, was[1], f"focus-{class_id}")
        pressed = st.form_submit_button("Set", type="primary", width=90)
    if pressed:
        with current.site().database.write() as db:
            set_today(db, class_id, activity, None if focus == _NO_FOCUS else focus)
        st.rerun()
    if any(other != was for other in others):
        st.warning("These children do not all have the same. Choose **Set** to give it to all.")
    elif was == ("any", _NO_FOCUS):
        st.caption("Lessons, practice and lucky deals follow the focus skill.")
    else:
        chosen = f"{activities[was[0]]} · {skills[was[1]]}"
        st.success(f"Set until you change it: {chosen}", icon=":material/check:")


def _todays(child: Child) -> tuple[str, str]:
    settings = settings_of(child)
    return (
        settings.activity if settings.activity in ACTIVITIES else "any",
        str(settings.focus) if settings.focus in SKILLS else _NO_FOCUS,
    )


def _select(label: str, options: Mapping[str, str], now: str, name: str) -> str:
    ids = list(options)
    return st.selectbox(label, ids, ids.index(now), options.__getitem__, key=following(name, now))
