"""Telling the idle lock that a grown-up is at work, since a form sends nothing until it is saved.

It has a route of its own. Streamlit would merge a component's trigger with the click that caused
it, and that click would then do nothing.
"""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response

from golf_learn.access import pin
from golf_learn.records.errors import StorageError
from golf_learn.web import current

PATH = "/golf/still-here"
_SCRIPT = Path(__file__).parent / "static" / "still-here.js"


def listen() -> None:
    st.components.v2.component("still_here", js=_SCRIPT.read_text(encoding="utf-8"))(data=PATH)


def respond(request: Request) -> Response:
    """It can keep the pages open, but never opens them."""
    browser_id = current.id_of(request.cookies.get(current.COOKIE, ""))
    with suppress(StorageError):  # the page itself says so
        pin.is_open(current.site().database, browser_id, datetime.now(UTC), active=True)
    return Response(status_code=204)
