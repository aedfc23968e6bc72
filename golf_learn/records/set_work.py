"""The work that each child has been set. There is one row for each piece, from its last setting."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam

from golf_learn.records.lookup import Lookup
from golf_learn.records.tables import set_work


@dataclass(frozen=True)
class Assignment:
    """One child's piece of work, and how far they have got since it was set."""

    child_id: str
    kind: str
    what: str
    set_at: datetime
    begun_at: datetime | None = None
    done_at: datetime | None = None
    played: frozenset[str] = frozenset()  # the ids of its lessons that were played to their end
    flagged: frozenset[str] = frozenset()  # and of those among them that earned a flag
    taken_back: bool = False  # the row stays, so that adding an older backup cannot set it again

    @property
    def is_waiting(self) -> bool:
        return not (self.done_at or self.taken_back)


_OF_CHILD = Lookup(set_work.select().where(set_work.c.child_id == bindparam("key")))


def of_child(db: Connection, child_id: str) -> list[Assignment]:
    return [_read(row) for row in _OF_CHILD.rows(db, child_id)]


def of_children(db: Connection, child_ids: Collection[str]) -> list[Assignment]:
    rows = db.execute(set_work.select().where(set_work.c.child_id.in_(child_ids)))
    return [_read(row) for row in rows]


def save(db: Connection, one: Assignment) -> None:
    lessons = {"played": " ".join(sorted(one.played)), "flagged": " ".join(sorted(one.flagged))}
    values, column = {**vars(one), **lessons}, set_work.c
    which = (column.child_id == one.child_id, column.kind == one.kind, column.what == one.what)
    if not db.execute(set_work.update().where(*which), values).rowcount:
        db.execute(set_work.insert(), values)


def _read(row: Any) -> Assignment:
    lessons = {"played": frozenset(row.played.split()), "flagged": frozenset(row.flagged.split())}
    return Assignment(**{**row._asdict(), **lessons})
