"""Reading answers back. Every query names its children, so a big school does not slow it."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from golf_learn.records.tables import answers


class StoredAnswer(NamedTuple):
    at: datetime
    source: str
    source_id: str | None
    kind: str
    question: str
    skill: str
    tries: str  # with spaces between, as are the supports
    supports: str
    rung: int
    solved: bool
    unaided: bool
    prompt: bool = False

    @property
    def on_paper(self) -> bool:
        """Its time is then that of the marking, which the whole sheet shares."""
        return self.source == "paper"

    @property
    def had_one_try(self) -> bool:
        """So if it is wrong, nobody is still working at it."""
        return self.source in ("paper", "check-up")


_OF_CHILD = answers.c.child_id == bindparam("child")
_ROWS = select(*(answers.c[name] for name in StoredAnswer._fields)).where(_OF_CHILD)
_LAST_PLAYED = select(func.max(answers.c.at)).where(_OF_CHILD, answers.c.source != "paper")


def answered(
    db: Connection, child_id: str, since: datetime | None = None, before: datetime | None = None
) -> list[StoredAnswer]:
    """Oldest first. The answers of one sheet come together, as they were printed."""
    query = _ROWS.order_by(answers.c.at, answers.c.id)
    if since:
        query = query.where(answers.c.at >= since)
    if before:
        query = query.where(answers.c.at < before)
    return list(map(StoredAnswer._make, db.execute(query, {"child": child_id}).all()))


def last_played(db: Connection, child_ids: Iterable[str]) -> dict[str, datetime | None]:
    """On a screen: a sheet can be marked on a day when the child is away."""
    return {child: db.execute(_LAST_PLAYED, {"child": child}).scalar() for child in child_ids}
