"""The child's whole screen, as one Streamlit component. It starts the script with a first page."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any

import streamlit as st

from golf_learn.screen import OPENED
from golf_learn.web import current
from golf_learn.web.child import workers
from golf_learn.web.pages import start_script

if TYPE_CHECKING:
    from golf_learn.screen.drawing import Reply


def show() -> None:
    # Bytes, because a dict would make Streamlit import pandas.
    _component()(key="golf", data=json.dumps(vars(_first_page())).encode())


def _first_page() -> "Reply":
    browser_id = current.browser_id()
    if browser_id is None:
        from golf_learn.screen.drawing import draw_waiting

        return draw_waiting("page.no-cookies")
    # A screen that only reconnects must not lock the grown-ups' pages in another tab.
    action = "" if st.session_state.get("opened") else OPENED
    st.session_state["opened"] = True
    return workers.ask(browser_id, current.on_this_computer(), action).result()


@cache
def _component() -> Any:
    # Inline code runs from a blob: address, so it needs the script's whole address.
    loader = (
        f'const script = await import(location.origin + "{start_script()}");\n'
        "export default script.default;"
    )
    return st.components.v2.component("golf_learn", js=loader, isolate_styles=False)
