"""Setting work for a class or a family, or for some of them."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

import streamlit as st

from golf_learn.progress import Period
from golf_learn.progress.group import group_report
from golf_learn.progress.period import day_of
from golf_learn.records import children
from golf_learn.records.classes import NO_CLASS
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.links import warn_if_gone
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.progress import clock, files, parts
from golf_learn.web.grown_ups.work import following, setting, usual
from golf_learn.words import translate

_MISTAKES_FROM = timedelta(days=27)  # the four weeks with which the class page opens


def show() -> None:
    groups = parts.groups()
    warn_if_gone(groups)
    if not groups:
        parts.nobody_yet(translate("grown_ups.menu.work"))
        return
    with st.container(key="progress-page"):
        _show(groups)


def _show(groups: dict[str, str]) -> None:
    now, zone = datetime.now(UTC), clock.browser_zone()
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        title = st.container(gap=None)
        key = parts.choose(translate("grown_ups.class"), "class", groups, _class_of_those_asked())
    title.title(translate("grown_ups.menu.work"))
    title.caption(translate("groups.about"))
    changes.announce()
    with current.site().database.read() as db:
        members, names = parts.members(db, key)
        lately = Period(day_of(now, zone) - _MISTAKES_FROM, None, zone)
        mistakes = group_report(db, members, now, lately).mistakes
    with st.container(border=True):
        setting.form(key, names, mistakes)
    st.header(translate("groups.following.title"))
    _following(names)
    st.header(translate("groups.usual.title"))
    usual.form(files.class_id(key), members)


def _class_of_those_asked() -> str | None:
    with current.site().database.read() as db:
        first = children.load(db, st.query_params.get("children", "").partition(",")[0])
    return (first.class_id or NO_CLASS) if first else None


@st.fragment(run_every=parts.LOOK_EVERY_SECONDS)
@guarded
def _following(names: Mapping[str, str]) -> None:
    following.every_piece(names)
