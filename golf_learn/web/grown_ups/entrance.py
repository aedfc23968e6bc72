"""What a locked browser sees: a box for the PIN or, the first time, for choosing one."""

from datetime import UTC, datetime
from html import escape

import streamlit as st

from golf_learn.access import pin
from golf_learn.play import whiteboard
from golf_learn.web import current
from golf_learn.web.grown_ups.whiteboard import STARTING, whiteboard_link
from golf_learn.words import translate

PIN_CHANGED = "pin-changed"
PIN_ENTERED = "pin-entered"  # on this page, since it was loaded


def show(*, just_locked: bool) -> None:
    with current.site().database.read() as db:
        is_set = pin.is_set(db)
    with st.container(horizontal_alignment="center"), st.container(width=480):
        st.title(translate("pin.title"))
        if just_locked:
            st.info(translate("pin.just-locked"))
        if starting := STARTING in st.query_params:
            st.info(translate("whiteboard.page.after-pin"))
        try:
            if current.browser_id() is None:
                st.info(translate("pin.allow-cookies"))
            elif is_set:
                _ask()
            elif current.on_this_computer():
                st.write(translate("pin.new.choose"))
                new_pin_form(translate("pin.new.set"), first=True)
            else:
                st.info(translate("pin.none-yet"))
        except pin.PinError as error:
            st.error(str(error))
        if not (starting or whiteboard.is_up(current.site(), current.browser_id() or "")):
            # The page that the PIN otherwise opens names children, and this may be on a wall.
            whiteboard_link(translate("whiteboard.page.start"))
        back_to_the_game()


def new_pin_form(button: str, *, first: bool = False, network: bool = False) -> None:
    """Raises PinError. A new PIN signs every other grown-up out."""
    with st.form(f"new-pin-{button}", clear_on_submit=True):
        chosen = _box(translate("pin.new.box"), "new-password")
        again = _box(translate("pin.new.again"), "new-password")
        advice = "pin.new.length-for-network" if network else "pin.new.length"
        st.caption(translate(advice, shortest=pin.SHORTEST, for_network=pin.SHORTEST_FOR_A_NETWORK))
        if not st.form_submit_button(button, type="primary"):
            return
    if chosen != again:
        raise pin.PinError(translate("pin.refused.not-the-same"))
    pin.choose(current.site().database, chosen, network=network, first=first)
    st.session_state[PIN_CHANGED] = not first
    _unlock(chosen)


def back_to_the_game() -> None:
    # A link button would open a second tab, and leave this one showing.
    is_up = whiteboard.is_up(current.site(), current.browser_id() or "")
    label = escape(
        translate("whiteboard.page.back" if is_up else "grown_ups.link.back-to-the-game")
    )
    st.html(f'<a class="back-to-the-game" href="/" target="_self">{label}</a>')


def _ask() -> None:
    with st.form("pin", clear_on_submit=True):
        # "off", because a browser that remembered the PIN would offer it to the children.
        typed = _box(translate("pin.box"), "off")
        sent = st.form_submit_button(translate("pin.open"), type="primary")
    st.caption(translate("pin.forgotten"))
    if sent and typed:
        _unlock(typed)


def _box(label: str, autocomplete: str) -> str:
    return st.text_input(label, type="password", autocomplete=autocomplete)


def _unlock(typed: str) -> None:
    database, browser_id = current.site().database, current.browser_id()
    assert browser_id is not None
    pin.unlock(database, browser_id, typed, datetime.now(UTC), here=current.on_this_computer())
    st.session_state[PIN_ENTERED] = True
    st.rerun()
