"""Where each child has got to in practice, and in each lesson that they have begun."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from golf_learn.activities.rounds import Round
from golf_learn.records import stored
from golf_learn.records.errors import StaleError
from golf_learn.records.tables import activities

LESSON = "lesson "  # before its id, as the kind of a lesson's round


@dataclass(frozen=True)
class SavedRound:
    round: Round | None  # None when there is none, or it cannot be read
    version: int


_WHICH = (activities.c.child_id == bindparam("child"), activities.c.kind == bindparam("key"))
_LOAD = select(activities.c.state, activities.c.version).where(*_WHICH)
_SAVE = activities.update().where(*_WHICH, activities.c.version == bindparam("was"))


def load(db: Connection, child_id: str, kind: str) -> SavedRound:
    row = db.execute(_LOAD, {"child": child_id, "key": kind}).first()
    if row is None:
        return SavedRound(None, 0)
    try:
        found = stored.load(Round, row.state)
        found.check()
    except ValueError:
        return SavedRound(None, row.version)
    return SavedRound(found, row.version)


def lessons_begun(db: Connection, child_id: str) -> set[str]:
    kinds = db.scalars(select(activities.c.kind).where(activities.c.child_id == child_id))
    return {kind.removeprefix(LESSON) for kind in kinds if kind.startswith(LESSON)}


def save(db: Connection, child_id: str, kind: str, state: Round, was: int) -> None:
    """Raises StaleError unless what is stored is still at version `was`, which is 0 for nothing."""
    values = {"state": stored.dump(Round, state), "version": was + 1}
    if was:
        if not db.execute(_SAVE, {"child": child_id, "key": kind, "was": was, **values}).rowcount:
            raise StaleError
        return
    try:
        db.execute(activities.insert(), {"child_id": child_id, "kind": kind, **values})
    except IntegrityError:
        raise StaleError from None
