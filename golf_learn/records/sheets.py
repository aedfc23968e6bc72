"""Printed sheets, by the code on them, and the answers that a grown-up has marked from them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from golf_learn.activities.outcome import NewAnswer
from golf_learn.records.answers import save
from golf_learn.records.tables import answers, sheets


class SavedSheet(NamedTuple):
    code: str
    child_id: str | None  # None for a sheet that was made for anyone
    content: Any
    created_at: datetime


def load(db: Connection, code: str) -> SavedSheet | None:
    row = db.execute(sheets.select().where(sheets.c.code == code)).first()
    return SavedSheet(*row) if row else None


def latest(db: Connection, most: int) -> list[SavedSheet]:
    query = sheets.select().order_by(sheets.c.created_at.desc(), sheets.c.code).limit(most)
    return [SavedSheet(*row) for row in db.execute(query)]


def add(db: Connection, sheet: SavedSheet) -> None:
    db.execute(sheets.insert(), sheet._asdict())


def marked(db: Connection, code: str, child_id: str) -> dict[str, tuple[int, ...]]:
    """What the child wrote, by the id of each answer."""
    rows = db.execute(select(answers.c.id, answers.c.tries).where(*_of(code, child_id)))
    return {key: tuple(map(int, tries.split())) for key, tries in rows}


def replace_marks(
    db: Connection, code: str, child_id: str, marks: Iterable[NewAnswer], now: datetime
) -> None:
    """A correction keeps the first marking's date, so old work never passes for the newest."""
    first = db.execute(select(answers.c.at).where(*_of(code, child_id)).limit(1)).scalar()
    db.execute(answers.delete().where(*_of(code, child_id)))
    for mark in marks:
        save(db, mark, first or now)


def _of(code: str, child_id: str) -> tuple[Any, ...]:
    return answers.c.child_id == child_id, answers.c.source == "paper", answers.c.source_id == code
