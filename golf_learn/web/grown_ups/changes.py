"""What the pages that change data share: saying what was done, and naming the automatic copies."""

from collections.abc import Callable
from typing import NoReturn

import streamlit as st

from golf_learn.people.managing import ChangeError
from golf_learn.records import copies
from golf_learn.records.database import Connection
from golf_learn.web import current
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

_DONE = "changes-done"
_REDRAWS = "changes-redraws"


def finish(*sentences: str) -> NoReturn:
    """Draw the page afresh, with the sentences on top."""
    st.session_state[_DONE] = sentences
    redraw()


def redraw() -> NoReturn:
    st.session_state[_REDRAWS] = st.session_state.get(_REDRAWS, 0) + 1
    st.rerun()


def announce() -> bool:
    sentences = [plain(one) for one in st.session_state.pop(_DONE, ()) if one]
    place = st.empty()  # there either way, so that nothing below it is redrawn
    if sentences:
        place.success("\n\n".join(sentences))
        st.toast(sentences[0])  # the top of the page may be out of sight
    return bool(sentences)


def fresh_key(key: str) -> str:
    """A widget's key that changes with each `redraw`, which starts the widget again."""
    return f"{key}-{st.session_state.get(_REDRAWS, 0)}"


def key_following(name: str, stored: object) -> str:
    """The key of a form's box that starts at a stored value, which another tab may change.

    Left alone, the box follows what is stored. Once changed, it keeps what was chosen. With no
    key, Streamlit would take a new starting value for a new box, and drop the choice.
    """
    state, slot = st.session_state, f"following-{name}"
    turn, was = state.get(slot, (0, stored))
    if stored != was and state.get(fresh_key(f"{name}-{turn}"), was) == was:
        turn += 1
    state[slot] = turn, stored
    return fresh_key(f"{name}-{turn}")


def change(make: Callable[[Connection], str]) -> None:
    """`make` returns the sentence. A refusal is shown in place, and what was typed stays."""
    try:
        with current.site().database.write() as db:
            sentence = make(db)
    except ChangeError as error:
        st.error(plain(str(error)))
    else:
        finish(sentence)


def confirmed(label: str) -> bool:
    """The two buttons of a dialog."""
    with st.container(horizontal=True):
        if st.button(translate("grown_ups.cancel"), type="primary"):
            st.rerun()
        return st.button(label)


def warn_of_copies(ids: list[str]) -> None:
    folder = current.site().folder
    if holding := copies.holding(folder, ids):
        names = "\n".join(f"- {plain(copy.file.name)}" for copy in holding)
        st.warning(translate("backups.copies.holding", files=names))
    else:
        st.caption(translate("backups.copies.none-holding"))
    st.caption(translate("backups.copies.own-unchanged"))
