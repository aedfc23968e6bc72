"""What a locked browser sees: a box for the PIN or, the first time, for choosing one."""

from datetime import UTC, datetime

import streamlit as st

from golf_learn.access import pin
from golf_learn.web import current

PIN_CHANGED = "pin-changed"


def show(*, just_locked: bool) -> None:
    with current.site().database.read() as db:
        is_set = pin.is_set(db)
    with st.container(horizontal_alignment="center"), st.container(width=480):
        st.title("For grown-ups")
        if just_locked:
            st.info("These pages have locked. Anything that was not yet saved has been cleared.")
        try:
            if current.browser_id() is None:
                st.info("Allow cookies for this page, then load it again.")
            elif is_set:
                _ask()
            elif current.on_this_computer():
                st.write("Choose a PIN. It keeps children out of progress and settings.")
                new_pin_form("Set the PIN", first=True)
            else:
                st.info("There is no PIN yet. Run `golf-learn reset-pin` on the serving computer.")
        except pin.PinError as error:
            st.error(str(error))
        back_to_the_game()


def new_pin_form(button: str, *, first: bool = False, network: bool = False) -> None:
    """Raises PinError. A new PIN signs every other grown-up out."""
    shortest = pin.SHORTEST_FOR_A_NETWORK if network else pin.SHORTEST
    with st.form(f"new-pin-{button}", clear_on_submit=True):
        chosen = _box("New PIN or passphrase", "new-password")
        again = _box("The same again", "new-password")
        for_tablets = "" if network else f", or {pin.SHORTEST_FOR_A_NETWORK} to play on a tablet"
        st.caption(f"Use {shortest} or more characters{for_tablets}.")
        if not st.form_submit_button(button, type="primary"):
            return
    if chosen != again:
        raise pin.PinError("The two are not the same. Type them again.")
    pin.choose(current.site().database, chosen, network=network, first=first)
    st.session_state[PIN_CHANGED] = not first
    _unlock(chosen)


def back_to_the_game() -> None:
    # A link button would open a second tab, and leave this one showing.
    st.html('<a class="back-to-the-game" href="/" target="_self">Back to the game</a>')


def _ask() -> None:
    with st.form("pin", clear_on_submit=True):
        # "off", because a browser that remembered the PIN would offer it to the children.
        typed = _box("PIN or passphrase", "off")
        sent = st.form_submit_button("Open", type="primary")
    st.caption("Forgotten it? Run `golf-learn reset-pin` on the computer that runs Golf Learn.")
    if sent and typed:
        _unlock(typed)


def _box(label: str, autocomplete: str) -> str:
    return st.text_input(label, type="password", autocomplete=autocomplete)


def _unlock(typed: str) -> None:
    database, browser_id = current.site().database, current.browser_id()
    assert browser_id is not None
    pin.unlock(database, browser_id, typed, datetime.now(UTC), here=current.on_this_computer())
    st.rerun()
