"""Whether this browser may see the grown-ups' pages, and a plain warning when something fails."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import wraps
from typing import ParamSpec

import streamlit as st

from golf_learn.access import pin
from golf_learn.people.wording import in_school_word
from golf_learn.records.errors import StorageError
from golf_learn.web import current
from golf_learn.words import translate

log = logging.getLogger(__name__)
P = ParamSpec("P")


def is_open(*, active: bool = False) -> bool:
    site, browser_id = current.site(), current.browser_id()
    if site.demo:
        return True
    return browser_id is not None and pin.is_open(
        site.database, browser_id, datetime.now(UTC), active=active
    )


def guarded(action: Callable[P, object]) -> Callable[P, None]:
    """For a callback, fragment or dialog: once the pages are locked, show the lock instead.

    It does not count as activity, so a fragment that refreshes itself cannot hold the pages open.
    """

    @wraps(action)
    def checked(*args: P.args, **kwargs: P.kwargs) -> None:
        with failures_as_warnings(), in_school_word(current.site().database):
            if not is_open():
                st.rerun()
            else:
                action(*args, **kwargs)

    return checked


@contextmanager
def failures_as_warnings() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        log.warning("%s", error)
        st.warning(translate("grown_ups.no-storage"))
    except Exception:
        log.exception("A grown-ups' page failed.")
        st.warning(translate("grown_ups.broken"))
