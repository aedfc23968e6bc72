"""Answering the child's page: apply its tap, if it sent one, and draw what is then on screen."""

import logging
from datetime import UTC, datetime
from random import SystemRandom

from golf_learn.play import respond
from golf_learn.records.errors import StorageError
from golf_learn.web import current
from golf_learn.web.child.drawing import draw, draw_waiting

log = logging.getLogger(__name__)

_RNG = SystemRandom()


def reply(browser_id: str, action: str = "", stamp: str = "", *, here: bool) -> dict[str, object]:
    """A "waiting" reply means that the tap may not be saved, so the page sends it again."""
    site = current.site()
    try:
        if action:
            _apply(browser_id, respond.Tap(action, stamp), here)
        page = respond.show(site, browser_id, datetime.now(UTC), _RNG, here=here)
        return draw(page, demo=site.demo)
    except StorageError as error:
        log.warning("%s", error)
    except Exception:
        log.exception("The child's screen could not be drawn.")
    return draw_waiting("page.wait")


def _apply(browser_id: str, tap: respond.Tap, here: bool) -> None:
    try:
        now = datetime.now(UTC)
        respond.apply(current.site(), browser_id, tap, now, _RNG, here=here)
    except StorageError:
        raise
    except Exception:  # sending it again would only fail again
        log.exception("A tap failed, and changed nothing.")
