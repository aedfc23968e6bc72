"""The only page that a stranger on the home network gets: a plain form for the joining code."""

import logging
from datetime import UTC, datetime
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from golf_learn.access import tablets
from golf_learn.records import browsers
from golf_learn.records.errors import StorageError
from golf_learn.web import current

log = logging.getLogger(__name__)

PATH = "/golf/join"
_LONGEST_FORM = 1000
_NO_STORE = {"Cache-Control": "no-store"}


async def page(request: Request) -> Response:
    """A scanned code only fills the form in, since a camera app may fetch a link to preview it."""
    if current.site().classroom or request.headers[current.FROM_HEADER] == current.HERE:
        return RedirectResponse("/", 303)
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LONGEST_FORM:
            return _form("wrong", 413)
    try:
        return await run_in_threadpool(_answer, request, dict(parse_qsl(body.decode("latin-1"))))
    except StorageError as error:
        log.warning("%s", error)
        return try_later()


def try_later() -> Response:
    return HTMLResponse(_draw(waiting=True), 503, {**_NO_STORE, "Refresh": "3"})


def _answer(request: Request, form: dict[str, str]) -> Response:
    database, now = current.site().database, datetime.now(UTC)
    token = request.cookies.get(current.COOKIE, "")
    with database.read() as db:
        if browsers.load(db, current.id_of(token)).paired_at:
            return RedirectResponse("/", 303)
        on_offer = tablets.code(db, now) is not None
    if request.method != "POST":
        return _form(code=request.query_params.get("code", "")[: tablets.DIGITS])
    if not current.is_token(token):
        return _form("no-cookies", 403)
    if on_offer:
        typed, label = form.get("code", ""), form.get("label", "")
        with database.write() as db:
            if tablets.join(db, current.id_of(token), typed, label, now):
                return RedirectResponse("/", 303)
    return _form("wrong", 403)


def _form(problem: str = "", status: int = 200, code: str = "") -> Response:
    html = _draw(waiting=False, problem=problem, code=code, longest=tablets.LONGEST_LABEL)
    return HTMLResponse(html, status, _NO_STORE)


def _draw(**values: object) -> str:
    from golf_learn.screen.templating import render

    return render("join.html", **values)
