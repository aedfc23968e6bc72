from unittest.mock import Mock

from golf_learn.web.child import workers


def test_on_windows_threads_wait_at_least_the_millisecond_that_it_can_count(monkeypatch):
    monkeypatch.setattr(workers, "sys", system := Mock(platform="win32"))
    for untouched in ("gc", "_workers"):
        monkeypatch.setattr(workers, untouched, Mock())
    workers.start()
    (seconds,) = system.setswitchinterval.call_args.args
    assert int(seconds * 1e6) // 1000 == 1  # as CPython rounds it
