"""The child's whole screen, as one Streamlit component."""

import json
import logging
from datetime import UTC, datetime
from functools import cache
from random import SystemRandom
from typing import Any

import streamlit as st

from golf_learn.play import respond
from golf_learn.records.errors import StorageError
from golf_learn.school import pin
from golf_learn.web import current
from golf_learn.web.child.drawing import draw, draw_waiting
from golf_learn.web.routes import static_path

log = logging.getLogger(__name__)

KEY = "golf"
LONGEST_FIELD = 80
_RNG = SystemRandom()


def show() -> None:
    message = {**_respond(), "ack": st.session_state.get("ack")}
    # Bytes, because a dict would make Streamlit import pandas.
    _component()(key=KEY, data=json.dumps(message).encode(), on_tap_change=_keep_tap)


def _keep_tap() -> None:
    st.session_state["tap"] = st.session_state[KEY].get("tap")


def _respond() -> dict[str, object]:
    browser_id, sent = current.browser_id(), st.session_state.pop("tap", None)
    if browser_id is None:
        return draw_waiting("page.no-cookies")
    site = current.site()
    try:
        if "here" not in st.session_state:  # the screen has just opened
            pin.lock(site.database, browser_id, datetime.now(UTC))
            st.session_state["here"] = current.on_this_computer()
        here = st.session_state["here"]
        if _is_tap(sent):
            _apply(browser_id, sent, here)
        page = respond.show(site, browser_id, datetime.now(UTC), _RNG, here=here)
        return draw(page, demo=site.demo)
    except StorageError as error:
        log.warning("%s", error)
    except Exception:
        log.exception("The child's screen could not be drawn.")
    return draw_waiting("page.wait")


def _apply(browser_id: str, sent: dict[str, str], here: bool) -> None:
    """A tap is acknowledged once it is saved or refused. Until then the page sends it again."""
    if sent["action"] and sent["id"] != st.session_state.get("ack"):
        tap = respond.Tap(sent["action"], sent["stamp"])
        try:
            respond.apply(current.site(), browser_id, tap, datetime.now(UTC), _RNG, here=here)
        except StorageError:
            raise
        except Exception:
            log.exception("A tap failed, and changed nothing.")
    st.session_state["ack"] = sent["id"]


def _is_tap(sent: object) -> bool:
    return (
        isinstance(sent, dict)
        and sent.keys() == {"id", "action", "stamp"}
        and all(isinstance(value, str) and len(value) <= LONGEST_FIELD for value in sent.values())
    )


@cache
def _component() -> Any:
    # Inline code is resent with every tap, so it only loads the real script.
    loader = (
        f'const screen = await import(location.origin + "{static_path()}/screen.js");\n'
        "export default screen.receive;"
    )
    return st.components.v2.component("golf_learn", js=loader, isolate_styles=False)
