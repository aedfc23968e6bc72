"""Classes, and the settings that their children share."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from golf_learn.records.tables import children, classes, new_id

NO_CLASS = "none"  # stands for a class's id in taps and links, for children who are in none


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    settings: dict[str, Any]
    created_at: datetime


class Register(NamedTuple):
    id: str | None  # None for the children who are in no class
    name: str


def with_children(db: Connection) -> list[Register]:
    """Oldest first, with the children who are in no class last."""
    named = select(classes.c.id, classes.c.name).where(
        select(children.c.id).where(children.c.class_id == classes.c.id).exists()
    )
    in_order = named.order_by(classes.c.created_at, classes.c.name, classes.c.id)
    found = [Register(*row) for row in db.execute(in_order)]
    classless = db.scalar(select(children.c.id).where(children.c.class_id.is_(None)).limit(1))
    return [*found, Register(None, "")] if classless else found


def everyone(db: Connection) -> list[SchoolClass]:
    """By name. Sorted here because SQLite and PostgreSQL order text differently."""
    found = (SchoolClass(*row) for row in db.execute(classes.select()))
    return sorted(found, key=lambda one: (one.name.casefold(), one.id))


def load(db: Connection, class_id: str) -> SchoolClass | None:
    row = db.execute(classes.select().where(classes.c.id == class_id)).first()
    return SchoolClass(*row) if row else None


def add(db: Connection, name: str, now: datetime, **columns: object) -> str:
    class_id = new_id()
    db.execute(
        classes.insert(),
        {"settings": {}, **columns, "id": class_id, "name": name, "created_at": now},
    )
    return class_id


def change(db: Connection, class_id: str, **columns: object) -> None:
    db.execute(classes.update().where(classes.c.id == class_id).values(columns))


def lock(db: Connection) -> None:
    """Make other transactions that add people wait for this one. On SQLite they already do."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("LOCK TABLE classes IN SHARE ROW EXCLUSIVE MODE")
