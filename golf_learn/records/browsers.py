"""Each browser's place in the app, and which child it is signed in as."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from golf_learn.records.errors import StaleError
from golf_learn.records.lookup import Lookup
from golf_learn.records.tables import browsers, seats

WHITEBOARD = "whiteboard"  # the name of its screen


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

    @property
    def is_whiteboard(self) -> bool:
        return isinstance(self.place, dict) and self.place.get("screen") == WHITEBOARD


# Statements on the way of a tap are built once: building one costs more than running it.
_LOAD = Lookup(browsers.select().where(browsers.c.id == bindparam("key")))
_SAVE = browsers.update().where(
    browsers.c.id == bindparam("key"), browsers.c.version == bindparam("was")
)
_NOT_A_WHITEBOARD = func.coalesce(browsers.c.place["screen"].as_string(), "") != WHITEBOARD


def load(db: Connection, browser_id: str) -> Browser:
    rows = _LOAD.rows(db, browser_id)
    return Browser(*rows[0]) if rows else Browser(browser_id)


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


def mark(db: Connection, browser_id: str, now: datetime, **columns: object) -> None:
    """Change what a browser may do. Its place and version stay, so no child's tap goes stale."""
    change = browsers.update().where(browsers.c.id == browser_id)
    if not db.execute(change, columns).rowcount:
        save(db, Browser(browser_id), now, **columns)


def keep_open(db: Connection, browser_id: str, now: datetime, until: datetime) -> None:
    """Only while still open: a lock that came a moment ago must hold."""
    still_open = (browsers.c.id == browser_id) & (browsers.c.grown_up_until > now)
    db.execute(browsers.update().where(still_open), {"grown_up_until": until})


def lock_all(db: Connection) -> None:
    db.execute(browsers.update().values(grown_up_until=None))


def paired(db: Connection) -> list[Browser]:
    found = browsers.select().where(browsers.c.paired_at.is_not(None))
    return [Browser(*row) for row in db.execute(found.order_by(browsers.c.paired_at))]


def forget(db: Connection, browser_id: str) -> None:
    db.execute(browsers.delete().where(browsers.c.id == browser_id))


def children_seen_since(db: Connection, since: datetime) -> set[str]:
    seen = select(browsers.c.child_id).where(browsers.c.seen_at > since)
    return set(db.scalars(seen)) - {None}


def children_seated_since(db: Connection, since: datetime) -> set[str]:
    """Everyone in the games that are on screen, though each device is signed in as only one."""
    on_screen = select(browsers.c.place[("args", "id")].as_string()).where(
        browsers.c.seen_at > since
    )
    return set(db.scalars(select(seats.c.child_id).where(seats.c.game_id.in_(on_screen)))) - {None}


def sign_out(db: Connection, child_id: str | None = None) -> None:
    """One child, wherever they are signed in, or else every child."""
    change = browsers.update().values(child_id=None, place={}, version=browsers.c.version + 1)
    db.execute(change.where(browsers.c.child_id == child_id if child_id else _NOT_A_WHITEBOARD))


def forget_strangers(db: Connection, now: datetime, keep: int) -> None:
    """Drop all but the latest of the browsers that nobody is signed in to."""
    strangers = select(browsers.c.id).where(
        browsers.c.child_id.is_(None),
        browsers.c.paired_at.is_(None),
        _NOT_A_WHITEBOARD,
        browsers.c.grown_up_until.is_(None) | (browsers.c.grown_up_until < now),
    )
    oldest = strangers.order_by(browsers.c.seen_at.desc()).offset(keep)
    db.execute(browsers.delete().where(browsers.c.id.in_(oldest)))
