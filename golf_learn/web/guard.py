"""What every request passes through: who may come in, our headers, and the cookie."""

import logging
import re
import secrets
import socket
from datetime import UTC, datetime

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from golf_learn.access import pin
from golf_learn.records import browsers
from golf_learn.records.errors import StorageError
from golf_learn.site import Site
from golf_learn.web import current, joining, network

log = logging.getLogger(__name__)

_HOST = re.compile(r"(\[::1\]|[a-z0-9._-]+)(:\d{1,5})?", re.IGNORECASE)
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
# Nobody outside can register a name with one of these endings and point it here.
_PRIVATE_ENDINGS = ("", ".local", ".lan", ".internal", ".home.arpa")
_FOR_ANYONE = (joining.PATH, "/golf/font.ttf", "/golf/icon.svg", "/golf/course.svg")
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_HEADERS = {
    # Streamlit needs the blob:, data:, inline and WebAssembly sources. No other host is allowed.
    "Content-Security-Policy": (
        "default-src 'self' blob: data: 'unsafe-inline' 'wasm-unsafe-eval'; "
        "frame-ancestors 'none'; form-action 'self'; base-uri 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        site = current.site()
        # Our own end of the socket. The visitor's end is rewritten from X-Forwarded-For.
        arrived_at = (scope.get("server") or ("",))[0]
        here = arrived_at in ("127.0.0.1", "::1") and not site.public_url
        came_from = current.HERE if here else current.ELSEWHERE
        headers = MutableHeaders(scope=scope)
        headers[current.FROM_HEADER] = came_from
        if here:  # compressing saves time on Wi-Fi, but only costs it on one computer
            del headers["accept-encoding"]
        request = HTTPConnection(scope)
        refusal = await _refusal(site, request, arrived_at, here)
        if refusal is None:
            await self.app(scope, receive, _adding_headers(site, request, send))
        elif scope["type"] == "websocket":
            # Streamlit would look up this computer's public address before refusing.
            await send({"type": "websocket.close", "code": 1008})
        else:
            await refusal(scope, receive, send)


async def _refusal(
    site: Site, request: HTTPConnection, arrived_at: str, here: bool
) -> Response | None:
    path = request.scope["path"]
    if not _is_ours(site, request, arrived_at, here):
        return PlainTextResponse("Golf Learn does not answer to that address.", 403)
    browser_id = current.id_of(request.cookies.get(current.COOKIE, ""))
    try:
        needs_pairing = not (here or site.classroom or path in _FOR_ANYONE)
        if needs_pairing and not await run_in_threadpool(_is_paired, site, browser_id):
            return RedirectResponse(joining.PATH, 303)
        # Streamlit would keep anybody's upload in memory, and may move the route that takes it.
        sends = request.scope.get("method", "GET") not in ("GET", "HEAD")
        needs_pin = sends and path != joining.PATH and not site.demo
        if needs_pin and not await run_in_threadpool(
            pin.is_open, site.database, browser_id, datetime.now(UTC)
        ):
            return PlainTextResponse("The grown-ups' pages are locked.", 403)
    except StorageError as error:
        log.warning("%s", error)
        return joining.try_later()
    return None


def _is_ours(site: Site, request: HTTPConnection, arrived_at: str, here: bool) -> bool:
    """A foreign Host is a site whose name points here; a foreign Origin is a site calling in."""
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    if site.public_url:
        return f"https://{host}" == site.public_url and origin in (None, site.public_url)
    parts = _HOST.fullmatch(host)
    if parts is None or origin not in (None, f"http://{host}"):
        return False
    name = parts[1].lower()
    if here:
        return name in _LOOPBACK_NAMES
    computer = socket.gethostname().lower().partition(".")[0]
    names = (arrived_at, *(computer + ending for ending in _PRIVATE_ENDINGS))
    return network.serves(arrived_at) and name in names


def _is_paired(site: Site, browser_id: str) -> bool:
    with site.database.read() as db:
        return browsers.load(db, browser_id).paired_at is not None


def _adding_headers(site: Site, request: HTTPConnection, send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            if headers.get("content-type", "").startswith("text/html"):
                headers.append("Set-Cookie", _cookie(request.cookies.get(current.COOKIE, "")))
            if site.public_url:  # Streamlit's own cookie too
                message["headers"] = [
                    (name, value + b"; Secure" if name == b"set-cookie" else value)
                    for name, value in headers.raw
                ]
        await send(message)

    return sending


def _cookie(token: str) -> str:
    """Sent with every page, so that a device in use never runs out.

    A good token is never replaced: every port on a host shares it, a demo's with the real one's.
    What it may do is kept in each site's own database.
    """
    if not current.is_token(token):
        token = secrets.token_hex(32)
    return f"{current.COOKIE}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
