"""Children, each read together with their class's settings."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, select

from golf_learn.records.lookup import Lookup
from golf_learn.records.tables import children, classes, new_id, seats


@dataclass(frozen=True)
class Child:
    id: str
    class_id: str | None
    given_name: str
    family_name: str
    school_id: str | None
    animal: str
    picture_password: str | None
    settings: dict[str, Any]
    profile: str
    created_at: datetime
    class_settings: dict[str, Any] | None


_ALL = (
    select(children, classes.c.settings)
    .outerjoin_from(children, classes)
    .order_by(children.c.created_at, children.c.id)
)
_ONE = Lookup(_ALL.where(children.c.id == bindparam("key")))
_CHANGE = children.update().where(children.c.id == bindparam("key"))


def load(db: Connection, child_id: str) -> Child | None:
    rows = _ONE.rows(db, child_id)
    return Child(*rows[0]) if rows else None


def everyone(db: Connection) -> list[Child]:
    return [Child(*row) for row in db.execute(_ALL)]


def in_class(db: Connection, class_id: str | None) -> list[Child]:
    """With None, the children who are in no class."""
    return [Child(*row) for row in db.execute(_ALL.where(children.c.class_id == class_id))]


def add(db: Connection, animal: str, now: datetime, **columns: object) -> str:
    child_id = new_id()
    blank = {"given_name": "", "family_name": "", "settings": {}, "profile": "{}"}
    db.execute(
        children.insert(), {**blank, **columns, "id": child_id, "animal": animal, "created_at": now}
    )
    return child_id


def change(db: Connection, child_id: str, **columns: object) -> None:
    db.execute(_CHANGE, {"key": child_id, **columns})


def change_face(db: Connection, child_id: str, animal: str) -> None:
    """Their seats too, so that a game in progress shows the new animal."""
    change(db, child_id, animal=animal)
    db.execute(seats.update().where(seats.c.child_id == child_id).values(face=animal))
