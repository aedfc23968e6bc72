"""The activity and focus skill that hold for a whole class while a child has no work waiting."""

from collections.abc import Mapping, Sequence

import streamlit as st

from golf_learn.people.players import settings_of
from golf_learn.people.today import ACTIVITIES, set_today
from golf_learn.records.children import Child
from golf_learn.tutor.skills import SKILLS
from golf_learn.web import current
from golf_learn.web.grown_ups.changes import key_following
from golf_learn.words import translate

_NO_FOCUS = "none"
_NOTHING = ("any", _NO_FOCUS)


def form(class_id: str | None, children: Sequence[Child]) -> None:
    was, *others = map(_usual, children)
    box = st.form(f"today-{class_id}", border=False)
    with box, st.container(horizontal=True, vertical_alignment="bottom", key="usual-activity"):
        activity = _select("activity", _activities(), was[0], class_id)
        focus = _select("focus", _skills(), was[1], class_id)
        pressed = st.form_submit_button(translate("groups.usual.save"), width=90)
    if pressed:
        with current.site().database.write() as db:
            set_today(db, class_id, activity, None if focus == _NO_FOCUS else focus)
        st.rerun()
    if any(other != was for other in others):
        st.warning(translate("groups.usual.differs"))
    elif was == _NOTHING:
        st.caption(translate("groups.usual.about-focus"))
    else:
        st.success(_saying("groups.usual.is-set", *was), icon=":material/check:")


def in_brief(children: Sequence[Child]) -> None:
    """So that a choice made weeks ago is not forgotten."""
    for chosen in sorted(set(map(_usual, children)) - {_NOTHING}):
        st.caption(_saying("groups.usual.in-brief", *chosen))


def _saying(code: str, activity: str, focus: str) -> str:
    return translate(code, activity=_activities()[activity], focus=_skills()[focus])


def _activities() -> dict[str, str]:
    return {name: translate(f"progress.activity.{name}") for name in ACTIVITIES}


def _skills() -> dict[str, str]:
    titles = {skill: translate(f"skills.{skill}.title") for skill in SKILLS}
    return {_NO_FOCUS: translate("groups.usual.no-focus"), **titles}


def _usual(child: Child) -> tuple[str, str]:
    settings = settings_of(child)
    return (
        settings.activity if settings.activity in ACTIVITIES else "any",
        str(settings.focus) if settings.focus in SKILLS else _NO_FOCUS,
    )


def _select(name: str, options: Mapping[str, str], now: str, class_id: str | None) -> str:
    ids, key = list(options), key_following(f"{name}-{class_id}", now)
    return st.selectbox(
        translate(f"groups.usual.{name}"), ids, ids.index(now), options.__getitem__, key=key
    )
