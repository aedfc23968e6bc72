"""The classes that a child can sign in to."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from golf_learn.records.tables import children, classes


class Register(NamedTuple):
    id: str | None  # None for the children who are in no class
    name: str


def classes_with_children(db: Connection) -> list[Register]:
    """Oldest first, with the children who are in no class last."""
    named = select(classes.c.id, classes.c.name).where(
        select(children.c.id).where(children.c.class_id == classes.c.id).exists()
    )
    in_order = named.order_by(classes.c.created_at, classes.c.name, classes.c.id)
    found = [Register(*row) for row in db.execute(in_order)]
    classless = db.scalar(select(children.c.id).where(children.c.class_id.is_(None)).limit(1))
    return [*found, Register(None, "")] if classless else found
