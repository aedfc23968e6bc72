import asyncio
from concurrent.futures import Future
from unittest.mock import Mock

from golf_learn.web import current
from golf_learn.web.child import workers
from tests import loops


def test_on_windows_threads_wait_at_least_the_millisecond_that_it_can_count(monkeypatch):
    monkeypatch.setattr(workers, "sys", system := Mock(platform="win32"))
    for untouched in ("gc", "_workers"):
        monkeypatch.setattr(workers, untouched, Mock())
    workers.start()
    (seconds,) = system.setswitchinterval.call_args.args
    assert int(seconds * 1e6) // 1000 == 1  # as CPython rounds it


def test_the_server_goes_on_while_a_slow_tap_is_worked(site, monkeypatch):
    monkeypatch.setattr(current, "_site", site)
    job = Future()

    async def serving():
        # Only the event loop can finish this job, so it must not stand still for ever.
        asyncio.get_running_loop().call_soon(job.set_result, "reply")
        return await workers.finished(job)

    assert loops.run(serving()) == "reply"
