"""Where the whiteboard is started, and where leaving it leads. It may be on a wall, so it names
no child."""

from datetime import UTC, datetime

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.play import whiteboard
from golf_learn.records import classes
from golf_learn.web import current
from golf_learn.web.grown_ups.entrance import PIN_ENTERED
from golf_learn.web.grown_ups.progress import parts
from golf_learn.web.grown_ups.whiteboard import LEAVING, STARTING, go_to_whiteboard, whiteboard_link
from golf_learn.words import translate


def show() -> None:
    site = current.site()
    if LEAVING in st.query_params:
        del st.query_params[LEAVING]
        _close()
    if STARTING in st.query_params:
        _go_straight_on()
    st.title(translate("grown_ups.menu.whiteboard"))
    st.write(translate("whiteboard.page.about"))
    if whiteboard.is_up(site, current.browser_id() or ""):
        st.info(translate("whiteboard.page.is-up"))
        if st.button(translate("whiteboard.page.close")):
            _close()
    lesson = st.query_params.get("lesson")  # from a link that was followed before the PIN
    class_id = _which_class()
    if found := lesson_files.course(site.folder).get(lesson or ""):
        label = translate("whiteboard.page.start-lesson", title=found.title)
        whiteboard_link(label, lesson, class_id=class_id)
    elif lesson:
        st.warning(translate("whiteboard.page.no-lesson"))
    whiteboard_link(translate("whiteboard.page.start"), class_id=class_id)
    if not site.demo:
        st.caption(translate("whiteboard.page.locks"))
    st.markdown(translate("whiteboard.page.keys"))


def _go_straight_on() -> None:
    """Only after the PIN, so that a link on another site cannot put the whiteboard up."""
    lesson, class_id, names = (
        st.query_params.get("lesson"),
        st.query_params.get("class"),
        _classes(),
    )
    is_there = not lesson or lesson in lesson_files.course(current.site().folder)
    if st.session_state.get(PIN_ENTERED) and is_there and (len(names) < 2 or class_id in names):
        go_to_whiteboard(lesson, class_id)
    else:
        del st.query_params[STARTING]


def _classes() -> dict[str, str]:
    with current.site().database.read() as db:
        return {one.id: one.name for one in classes.everyone(db)}


def _which_class() -> str | None:
    names = _classes()
    if len(names) < 2:
        return None
    chosen = parts.choose(translate("grown_ups.class"), "class", names)
    st.caption(translate("whiteboard.page.follows"))
    return chosen


def _close() -> None:
    whiteboard.take_down(current.site(), current.browser_id() or "", datetime.now(UTC))
    st.rerun()
