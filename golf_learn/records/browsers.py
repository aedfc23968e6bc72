"""Each browser's place in the app, and which child it is signed in as."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam
from sqlalchemy.exc import IntegrityError

from golf_learn.records.errors import StaleError
from golf_learn.records.tables import browsers


@dataclass(frozen=True)
class Browser:
    id: str
    child_id: str | None = None
    place: dict[str, Any] = field(default_factory=dict)
    version: int = 0  # 0 until it is first saved
    seen_at: datetime | None = None
    grown_up_until: datetime | None = None
    paired_at: datetime | None = None
    label: str | None = None


# Statements on the way of a tap are built once: building one costs more than running it.
_LOAD = browsers.select().where(browsers.c.id == bindparam("key"))
_SAVE = browsers.update().where(
    browsers.c.id == bindparam("key"), browsers.c.version == bindparam("was")
)


def load(db: Connection, browser_id: str) -> Browser:
    row = db.execute(_LOAD, {"key": browser_id}).first()
    return Browser(*row) if row else Browser(browser_id)


def save(db: Connection, browser: Browser, now: datetime, **changes: object) -> None:
    """Save changes to a browser as it was loaded. Raises StaleError if it has changed since."""
    values = {**changes, "version": browser.version + 1, "seen_at": now}
    if browser.version == 0:
        try:
            db.execute(browsers.insert(), {"id": browser.id, "place": {}, **values})
        except IntegrityError as error:
            raise StaleError from error
    elif not db.execute(_SAVE, {"key": browser.id, "was": browser.version, **values}).rowcount:
        raise StaleError
