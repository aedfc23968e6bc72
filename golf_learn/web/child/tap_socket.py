"""The socket that carries a child's taps.

They do not travel as component triggers, because each of those reruns the Streamlit script, and a
rerun costs more than the tap itself: too much for a school on one server.
"""

import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from golf_learn.web import current
from golf_learn.web.child import workers

PATH = "/golf/taps"
LONGEST_MESSAGE = 300
_REFUSED = 1008


async def serve(socket: WebSocket) -> None:
    token = socket.cookies.get(current.COOKIE, "")
    if not current.is_token(token):
        await socket.close(_REFUSED)
        return
    browser_id, here = current.id_of(token), socket.headers.get(current.FROM_HEADER) == current.HERE
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while (received := await socket.receive())["type"] == "websocket.receive":
            sent = _read(received.get("text"))
            if sent is None:
                await socket.close(_REFUSED)
                return
            number, action, stamp = sent
            answer = await workers.finished(workers.ask(browser_id, here, action, stamp))
            await socket.send_json({**vars(answer), "ack": number})


def _read(text: str | None) -> tuple[int, str, str] | None:
    """None for anything that our page would not send. With no action, the page is just looking."""
    if text is None or len(text) > LONGEST_MESSAGE:
        return None
    with suppress(ValueError):
        match json.loads(text):
            case {"id": int(number), "action": str(action), "stamp": str(stamp), **rest}:
                return None if rest else (number, action, stamp)
    return None
