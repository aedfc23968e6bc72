"""The child's whole screen, as one Streamlit component. It starts the script with a first page."""

import json
import logging
from datetime import UTC, datetime
from functools import cache
from typing import Any

import streamlit as st

from golf_learn.records.errors import StorageError
from golf_learn.school import pin
from golf_learn.web import current
from golf_learn.web.child import desk
from golf_learn.web.routes import static_path

log = logging.getLogger(__name__)


def show() -> None:
    # Bytes, because a dict would make Streamlit import pandas.
    _component()(key="golf", data=json.dumps(_first_page()).encode())


def _first_page() -> dict[str, object]:
    browser_id = current.browser_id()
    if browser_id is None:
        from golf_learn.web.child.drawing import draw_waiting

        return draw_waiting("page.no-cookies")
    if "locked" not in st.session_state:  # the screen has just opened, and not just reconnected
        try:
            pin.lock(current.site().database, browser_id, datetime.now(UTC))
            st.session_state["locked"] = True
        except StorageError as error:  # the child's first tap will lock them
            log.warning("%s", error)
    return desk.ask(browser_id, current.on_this_computer()).result()


@cache
def _component() -> Any:
    # Inline code runs from a blob: address, so it needs the script's whole address.
    loader = (
        f'const screen = await import(location.origin + "{static_path()}/screen.js");\n'
        "export default screen.start;"
    )
    return st.components.v2.component("golf_learn", js=loader, isolate_styles=False)
