"""What every request passes through: the Host and Origin checks, our headers, and the cookie."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from golf_learn.web.current import COOKIE, FROM_HEADER, HERE

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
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
        MutableHeaders(scope=scope)[FROM_HEADER] = HERE
        request = HTTPConnection(scope)
        if _is_ours(request):
            await self.app(scope, receive, _adding_headers(request, send))
        elif scope["type"] == "websocket":
            # Streamlit would look up this computer's public address before refusing.
            await send({"type": "websocket.close", "code": 1008})
        else:
            refusal = PlainTextResponse("Golf Learn does not answer to that address.", 403)
            await refusal(scope, receive, send)


def _is_ours(request: HTTPConnection) -> bool:
    """A foreign Host is a site whose name points here; a foreign Origin is a site calling in."""
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    name = host.rpartition(":")[0] if not host.endswith("]") and ":" in host else host
    return name.strip("[]").lower() in _LOOPBACK and origin in (None, f"http://{host}")


def _adding_headers(request: HTTPConnection, send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            if headers.get("content-type", "").startswith("text/html"):
                headers.append("Set-Cookie", _cookie(request.cookies.get(COOKIE, "")))
        await send(message)

    return sending


def _cookie(token: str) -> str:
    """Sent with every page, so that a device in use never runs out."""
    if not (len(token) == 64 and token.isascii() and token.isalnum()):
        token = secrets.token_hex(32)
    return f"{COOKIE}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
