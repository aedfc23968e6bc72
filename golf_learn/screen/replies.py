"""Answering the child's page: apply its tap, if it sent one, and draw what is then on screen."""

import logging
import secrets
from datetime import UTC, datetime
from random import Random

from golf_learn.play import respond
from golf_learn.records.errors import RefusedError, StorageError
from golf_learn.screen import OPENED
from golf_learn.screen.drawing import Reply, draw, draw_waiting
from golf_learn.site import Site

log = logging.getLogger(__name__)


def reply(site: Site, browser_id: str, action: str = "", stamp: str = "", *, here: bool) -> Reply:
    """All that a host needs. `here` is whether the browser is on the computer that serves it."""
    # Seeded afresh by the system, which is too slow to ask for each card of a thousand shuffles.
    now, rng = datetime.now(UTC), Random(secrets.randbits(256))
    try:
        if action == OPENED:
            respond.opened(site, browser_id, now)
        elif action:
            respond.apply(site, browser_id, respond.Tap(action, stamp), now, rng, here=here)
        page = respond.show(site, browser_id, now, rng, here=here)
        return draw(page, demo=site.demo, after=action)
    except Exception as error:
        if isinstance(error, StorageError) and not isinstance(error, RefusedError):
            log.warning("%s", error)
            return draw_waiting("page.wait")
        # Trying again would only fail again.
        log.exception("The child's screen failed. Nothing stored was harmed.")
        return draw(respond.trouble(), demo=site.demo)
