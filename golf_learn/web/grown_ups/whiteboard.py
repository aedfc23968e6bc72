"""The ways to and from the whiteboard, which takes the place of the child's screen in a browser."""

import json
import logging
from datetime import UTC, datetime
from html import escape
from random import Random
from urllib.parse import urlencode

import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from golf_learn.access import pin
from golf_learn.course import lesson_files
from golf_learn.play import whiteboard
from golf_learn.records.errors import StorageError
from golf_learn.web import current
from golf_learn.words import translate

log = logging.getLogger(__name__)

LEAVING = "leaving"  # in the query of its page
STARTING = "starting"  # and there too, when a link has had to stop for the PIN
_PAGE = f"{current.GROWN_UPS}/whiteboard"


def whiteboard_link(label: str, lesson: str | None = None, *, class_id: str | None = None) -> None:
    """The label is plain text. The board follows that class's settings, or the last one chosen."""
    address = _address(current.WHITEBOARD, lesson, class_id or st.session_state.get("last-class"))
    # A link button would open a second tab, and leave the children's names showing in this one.
    st.html(f'<a class="to-whiteboard" href="{escape(address)}" target="_self">{escape(label)}</a>')


def go_to_whiteboard(lesson: str | None, class_id: str | None) -> None:
    """Follows its link, leaving no page behind for the browser's Back button."""
    address = json.dumps(_address(current.WHITEBOARD, lesson, class_id))
    st.html(f"<script>location.replace({address})</script>", unsafe_allow_javascript=True)


def respond(request: Request) -> Response:
    browser_id = current.id_of(request.cookies.get(current.COOKIE, ""))
    try:
        if request.url.path == current.WHITEBOARD:
            onward = _start(request, browser_id)
        else:
            # Locked afresh, in case the pages have been opened in another tab since it went up.
            pin.lock(current.site().database, browser_id, datetime.now(UTC))
            onward = f"{_PAGE}?{LEAVING}=1"
    except StorageError as error:
        log.warning("%s", error)
        return PlainTextResponse(translate("grown_ups.no-storage"), 503)
    return RedirectResponse(onward, 303, {"Cache-Control": "no-store"})


def _start(request: Request, browser_id: str) -> str:
    """A link that cannot be followed at once leads to the page, and so to the PIN."""
    site, now = current.site(), datetime.now(UTC)
    lesson, class_id = request.query_params.get("lesson"), request.query_params.get("class")
    from_us = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    known = current.is_token(request.cookies.get(current.COOKIE, ""))
    allowed = from_us and known and (site.demo or pin.is_open(site.database, browser_id, now))
    if not allowed or (lesson and lesson not in lesson_files.course(site.folder)):
        return _address(_PAGE, lesson, class_id, **{STARTING: "1"})
    whiteboard.put_up(site, browser_id, now, Random(), lesson=lesson, class_id=class_id)
    return "/"


def _address(path: str, lesson: str | None, class_id: str | None, **more: str) -> str:
    query = {name: value for name, value in (("lesson", lesson), ("class", class_id)) if value}
    query |= more
    return f"{path}?{urlencode(query)}" if query else path
