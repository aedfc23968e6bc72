"""Files for grown-ups. Streamlit's own downloads are open to anyone with the link; ours are not.

A page lists what it offers in `DOWNLOADS`, under names that no other page uses. Each function
gets the site and the query, on a worker thread with no Streamlit session. It may write: it runs
only for a GET from a signed-in browser, by a link that no other site can make. To refuse, it
raises ValueError (400) with a sentence for the grown-up, or LookupError (404).
"""

import hashlib
import hmac
import logging
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote, urlencode

import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from golf_learn.access import pin
from golf_learn.people.wording import in_school_word
from golf_learn.records.errors import StorageError
from golf_learn.site import Site
from golf_learn.web import current
from golf_learn.web.grown_ups import pages
from golf_learn.words import translate

log = logging.getLogger(__name__)

_TICKET = "_ticket"
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|]')
_LONGEST_STEM = 100


@dataclass(frozen=True)
class Download:
    data: bytes
    file_name: str
    media_type: str


def download_button(label: str, name: str, /, **query: object) -> None:
    """The file is made only when the button is pressed. The label is Markdown."""
    st.link_button(label, download_url(name, **query), icon=":material/download:")


def download_url(name: str, /, **query: object) -> str:
    """An address that works in this browser only. Values of None are left out."""
    return url_for(current.browser_id() or "", name, query)


def url_for(browser_id: str, name: str, query: Mapping[str, object]) -> str:
    given = {key: value for key, value in query.items() if value is not None}
    return f"{current.DOWNLOADS}/{quote(name)}?{urlencode({**given, _TICKET: _ticket(browser_id)})}"


def offered() -> dict[str, Callable[[Site, Mapping[str, str]], Download]]:
    listed = (getattr(pages.module(page), "DOWNLOADS", {}) for page in pages.PAGES)
    return {name: make for downloads in listed for name, make in downloads.items()}


def respond(request: Request) -> Response:
    try:
        response = _refusal(request) or _file(request)
    except StorageError as error:
        log.warning("%s", error)
        response = PlainTextResponse(translate("grown_ups.no-storage"), 503)
    except LookupError:
        response = PlainTextResponse(translate("grown_ups.download.gone"), 404)
    except ValueError as error:
        response = PlainTextResponse(str(error), 400)
    except Exception:
        log.exception("A download could not be made.")
        response = PlainTextResponse(translate("grown_ups.broken"), 500)
    response.headers["Cache-Control"] = "no-store"
    return response


def _refusal(request: Request) -> Response | None:
    site, browser_id = current.site(), current.id_of(request.cookies.get(current.COOKIE, ""))
    if request.method != "GET":
        return PlainTextResponse("", 405, {"Allow": "GET"})
    # Over plain HTTP a browser does not say where a request came from, hence the ticket.
    ticket = request.query_params.get(_TICKET, "").encode()
    from_us = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    if not (from_us and hmac.compare_digest(ticket, _ticket(browser_id).encode())):
        return PlainTextResponse(translate("grown_ups.download.use-the-button"), 403)
    if not (site.demo or pin.is_open(site.database, browser_id, datetime.now(UTC), active=True)):
        return PlainTextResponse(translate("grown_ups.download.locked"), 403)
    return None


def _file(request: Request) -> Response:
    query = {key: value for key, value in request.query_params.items() if key != _TICKET}
    with in_school_word(current.site().database):
        made = offered()[request.path_params["name"]](current.site(), query)
    headers = {"Content-Disposition": _attachment(made.file_name)}
    return Response(made.data, media_type=made.media_type, headers=headers)


def _ticket(browser_id: str) -> str:
    return hashlib.sha256(f"download {browser_id}".encode()).hexdigest()[:32]


def _attachment(file_name: str) -> str:
    """The name in full for browsers that read RFC 6266, and in ASCII for the rest."""
    seen = "".join(letter for letter in file_name if letter.isprintable())
    stem, dot, ending = _NOT_IN_A_NAME.sub("-", seen).rpartition(".")
    if not dot:
        stem, ending = ending, ""
    name = (stem[:_LONGEST_STEM].strip(". ") or "golf-learn") + dot + ending[:10]
    simple = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    simple = re.sub(r"[^\w .()-]", "_", simple)
    return f"attachment; filename=\"{simple}\"; filename*=UTF-8''{quote(name, safe='')}"
