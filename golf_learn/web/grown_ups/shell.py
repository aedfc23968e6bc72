"""The frame round the grown-ups' pages. It checks the sign-in on every run, before any page code.

A page is a module in `pages` with `show()`, which draws its own title, and any `DOWNLOADS`. It
gets its data from `current.site()`, and passes users' text through `text.plain`.

Streamlit runs callbacks, fragments and dialogs without this shell, so each must be `guarded`.
A test reads the source and fails on any that is not. `if st.button(...):` needs nothing.

    st.button("Save", on_click=guarded(save))

    @st.dialog("Delete")
    @guarded
    def confirm(child_id: str) -> None: ...

Never use `st.download_button`, or `st.image` for children's data: their addresses are open to
anyone. Use `downloads.download_button`.
"""

from datetime import UTC, datetime

import streamlit as st

from golf_learn.access import pin
from golf_learn.people.wording import in_school_word
from golf_learn.records import children
from golf_learn.web import current
from golf_learn.web.grown_ups import entrance, still_here
from golf_learn.web.grown_ups.links import go_to, page_for, page_link
from golf_learn.web.grown_ups.lock import failures_as_warnings, guarded, is_open
from golf_learn.web.grown_ups.pages import PAGES
from golf_learn.words import translate

WATCH_SECONDS = 3
_WAS_OPEN = "grown-ups-open"


def show() -> None:
    st.set_page_config(layout="wide")
    menu = [page_for(name) for name in PAGES]
    start = st.Page(_start, title="Golf Learn", default=True)
    page = st.navigation([start, *menu], position="hidden")
    with failures_as_warnings(), in_school_word(current.site().database):
        if not is_open(active=True):
            if was_open := st.session_state.get(_WAS_OPEN, False):
                st.session_state.clear()  # nothing half done waits for whoever comes next
            entrance.show(just_locked=was_open)
            return
        st.session_state[_WAS_OPEN] = True
        with st.sidebar:
            st.html('<p class="brand"><img src="/golf/icon.svg" alt="">Golf Learn</p>')
            for entry in menu:
                st.page_link(entry, width="stretch")
            _ways_out()
        if current.site().demo:
            st.info(translate("grown_ups.demo"))
        page.run()


def _ways_out() -> None:
    st.divider()
    entrance.back_to_the_game()
    site, browser_id = current.site(), current.browser_id()
    if site.demo or browser_id is None:
        return
    if st.button(translate("grown_ups.lock"), icon=":material/lock:", width="stretch"):
        pin.lock(site.database, browser_id, datetime.now(UTC))
        st.rerun()
    still_here.listen()
    _watch()


@st.fragment(run_every=WATCH_SECONDS)
@guarded
def _watch() -> None:
    """Being guarded is its whole job: a page left open is cleared as soon as it is locked."""


def _start() -> None:
    site = current.site()
    with site.database.read() as db:
        everyone = children.everyone(db)
    if everyone:
        go_to("group" if any(child.class_id for child in everyone) else "child")
    st.title(translate("grown_ups.welcome.title"))
    st.write(translate("grown_ups.welcome.nobody-yet"))
    at_home, at_school = st.columns(2, border=True)
    with at_school:
        st.header(translate("grown_ups.welcome.at-school"))
        st.write(translate("grown_ups.welcome.about-school"))
        page_link(translate("grown_ups.menu.class_list"), "class_list")
        page_link(translate("grown_ups.link.let-tablets-in"), "devices")
    with at_home:
        if site.classroom:
            st.header(translate("grown_ups.welcome.on-paper"))
            st.write(translate("grown_ups.welcome.about-paper"))
        else:
            st.header(translate("grown_ups.welcome.at-home"))
            st.write(translate("grown_ups.welcome.about-home"))
            page_link(translate("grown_ups.link.play-on-a-tablet"), "devices")
        page_link(translate("grown_ups.link.print-a-worksheet"), "worksheets")
