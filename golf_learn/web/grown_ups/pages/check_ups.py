"""Check-ups: giving one, entering it from paper, and a class's before and after."""

import streamlit as st

from golf_learn.progress.check_ups import results
from golf_learn.records import check_ups as stored
from golf_learn.tutor.check_ups import OPENING, check_ups
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.check_ups import entering, files, giving, tables
from golf_learn.web.grown_ups.links import warn_if_gone
from golf_learn.web.grown_ups.progress import parts
from golf_learn.words import translate
from golf_learn.words.check_ups import unit_title

DOWNLOADS = files.DOWNLOADS


def show() -> None:
    groups = parts.groups()
    warn_if_gone(groups)
    if not groups:
        parts.nobody_yet(translate("grown_ups.menu.check_ups"))
        return
    with st.container(key="progress-page"):
        _show(groups)


def _show(groups: dict[str, str]) -> None:
    database = current.site().database
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        title = st.container(gap=None)
        key = parts.choose(translate("grown_ups.class"), "class", groups)
        with database.read() as db:
            members, names = parts.members(db, key)
            begun = stored.units_begun(db, list(names))
        st.session_state.setdefault("last-check-up", next(iter(begun), OPENING))
        units = {unit: unit_title(unit) for unit in check_ups()}
        unit = parts.choose(translate("check_ups.which"), "check-up", units)
    with database.read() as db:
        forms = results(db, unit, members)
    title.title(translate("grown_ups.menu.check_ups"))
    title.caption(translate("check_ups.about-opening" if unit == OPENING else "check_ups.about"))
    changes.announce()
    labels = [translate(f"check_ups.tab.{tab}") for tab in ("results", "give", "paper")]
    opens_at = labels[0] if any(one.scores for one in forms) else labels[1]
    # The first choice stands, so that a tab does not close as the first answers come in.
    opens_at = st.session_state.setdefault(f"check-up-tab-{key}-{unit}", opens_at)
    shown, give, paper = st.tabs(labels, default=opens_at, key=f"check-up-tabs-{key}-{unit}")
    with shown:
        tables.show(unit, key)
    with give:
        giving.show(forms, names, key)
    with paper:
        entering.show(forms, names, key)
