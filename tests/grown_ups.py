"""The grown-ups' pages without a browser: signing in, AppTest, and downloads."""

from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from unittest.mock import patch

from argon2 import PasswordHasher
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from golf_learn.access import pin
from golf_learn.records import browsers
from golf_learn.records.named import access
from golf_learn.web import current
from golf_learn.web.grown_ups import downloads
from golf_learn.words import translate

PIN = "246810"
TOKEN = "b" * 64


@cache
def _quick_hash():
    return PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PIN)


def set_pin(site):
    with site.database.write() as db:
        access.put(db, "pin", {"hash": _quick_hash(), "long": True})


def sign_in(site, token=TOKEN):
    set_pin(site)
    now = datetime.now(UTC)
    with site.database.write() as db:
        browsers.mark(db, current.id_of(token), now, grown_up_until=now + pin.IDLE)


def fetch(server, name, /, token=TOKEN, **query):
    """A download from a running server, as its button would ask for it."""
    url = downloads.url_for(current.id_of(token), name, query)
    return server.get(url, Cookie=f"{current.COOKIE}={token}")


@contextmanager
def page_test(site, name="", /, signed_in=True, **query):
    """`with page_test(site, "child", child=child_id) as app:` gives an AppTest, already run."""
    if signed_in:
        sign_in(site)
    current.serve(site)
    app = AppTest.from_string(
        "from golf_learn.web.grown_ups import shell\nshell.show()", default_timeout=60
    )
    app.query_params.update(query)
    if name:
        app._page_hash = calc_hash(name)  # AppTest can only switch to pages that are files
    with (
        patch.object(current, "browser_id", lambda: current.id_of(TOKEN)),
        patch.object(current, "on_this_computer", lambda: True),
    ):
        yield app.run()
    assert not app.exception
    assert translate("grown_ups.broken") not in [warning.value for warning in app.warning]
