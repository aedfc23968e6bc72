"""The socket that carries a child's taps.

They do not travel as component triggers, because each of those reruns the Streamlit script, and a
rerun costs more than the tap itself: too much for a school on one server.
"""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

from starlette.websockets import WebSocket, WebSocketDisconnect

from golf_learn.play.respond import Tap
from golf_learn.web import current
from golf_learn.web.child.replies import Caller, reply

PATH = "/golf/taps"
LONGEST_MESSAGE = 300
_REFUSED = 1008


async def serve(socket: WebSocket) -> None:
    token = socket.cookies.get(current.COOKIE, "")
    if not current.is_token(token):
        await socket.close(_REFUSED)
        return
    caller = Caller(current.id_of(token), socket.headers.get(current.FROM_HEADER) == current.HERE)
    await socket.accept()
    loop = asyncio.get_running_loop()
    with suppress(WebSocketDisconnect):
        while (received := await socket.receive())["type"] == "websocket.receive":
            sent = _read(received.get("text"))
            if sent is None:
                await socket.close(_REFUSED)
                return
            number, tap = sent
            answer = await loop.run_in_executor(_workers(), reply, caller, tap)
            await socket.send_json({**answer, "ack": number})


def make_way() -> None:
    """For a long job to call now and then: it waits here behind any taps that are queued."""
    _workers().submit(lambda: None).result()


def _read(text: str | None) -> tuple[int, Tap | None] | None:
    """None for anything that our page would not send. With no action, the page is just looking."""
    if text is None or len(text) > LONGEST_MESSAGE:
        return None
    with suppress(ValueError):
        match json.loads(text):
            case {"id": int(number), "action": str(action), "stamp": str(stamp), **rest} if (
                not rest
            ):
                return number, Tap(action, stamp) if action else None
    return None


@cache
def _workers() -> ThreadPoolExecutor:
    # SQLite takes one writer at a time, and more threads would only fight over the interpreter.
    return ThreadPoolExecutor(1 if current.site().database.file else 8, "taps")
