"""Answering the child's page: apply its tap, if it sent one, and draw what is then on screen."""

import logging
from datetime import UTC, datetime
from random import SystemRandom

from golf_learn.play import respond
from golf_learn.records.errors import RefusedError, StorageError
from golf_learn.screen.drawing import draw, draw_waiting
from golf_learn.web import current

log = logging.getLogger(__name__)

_RNG = SystemRandom()


def reply(browser_id: str, action: str = "", stamp: str = "", *, here: bool) -> dict[str, object]:
    """A "waiting" reply means that the tap may not be saved, so the page sends it again."""
    site, now = current.site(), datetime.now(UTC)
    try:
        if action == current.OPENED:
            respond.opened(site, browser_id, now)
        elif action:
            respond.apply(site, browser_id, respond.Tap(action, stamp), now, _RNG, here=here)
        return draw(respond.show(site, browser_id, now, _RNG, here=here), demo=site.demo)
    except Exception as error:
        if isinstance(error, StorageError) and not isinstance(error, RefusedError):
            log.warning("%s", error)
            return draw_waiting("page.wait")
        # Trying again would only fail again.
        log.exception("The child's screen failed. Nothing stored was harmed.")
        return draw(respond.trouble(), demo=site.demo)
