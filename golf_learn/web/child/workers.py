"""The queue that every request for a child's screen waits in, and the threads that serve it."""

import asyncio
import gc
import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import TYPE_CHECKING

from golf_learn.web import current

if TYPE_CHECKING:
    from golf_learn.screen.drawing import Reply

_QUICK_SECONDS = 0.01


def start() -> None:
    """Load the game while the first browser is still fetching Streamlit's own scripts."""
    # A tap hands the interpreter over at each of its dozens of database calls. Beside a teacher's
    # long computation it would wait the usual 5 ms to get it back every time. Windows waits in
    # whole milliseconds, rounded down, so with less than one a waiting thread would spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    _workers().submit(_warm_up)


def ask(browser_id: str, here: bool, action: str = "", stamp: str = "") -> "Future[Reply]":
    """Apply the action, if there is one, and draw what is then on screen."""

    def work() -> "Reply":
        from golf_learn.screen.replies import reply

        return reply(current.site(), browser_id, action, stamp, here=here)

    return _workers().submit(work)


async def finished(job: "Future[Reply]") -> "Reply":
    """The server stands still for a tap that is quick, and goes on with other work if it is not.

    Running beside the worker, it would take the interpreter from it several times in each tap.
    With PostgreSQL most of a tap is spent waiting, and several run at once.
    """
    if current.site().database.file and wait([job], _QUICK_SECONDS).done:
        return job.result()
    return await asyncio.wrap_future(job)


def wait_for_taps() -> None:
    """For a long job to call now and then: it waits here behind any taps that are queued."""
    _workers().submit(lambda: None).result()


def _warm_up() -> None:
    from golf_learn.screen.replies import reply

    reply(current.site(), "nobody", here=True)
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    gc.set_threshold(5000)  # a full collection pauses everyone, so make them rarer than usual


@cache
def _workers() -> ThreadPoolExecutor:
    # SQLite takes one writer at a time, and more threads would only fight over the interpreter.
    return ThreadPoolExecutor(1 if current.site().database.file else 8, "taps")
