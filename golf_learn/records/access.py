"""The PIN, wrong tries, the joining code and the tablet switch. None of them is in a backup."""

from typing import Any

from sqlalchemy import Connection

from golf_learn.records import named
from golf_learn.records.tables import access


def get(db: Connection, name: str, default: Any = None) -> Any:
    return named.get(db, access, name, default)


def hold(db: Connection, name: str, default: Any) -> Any:
    """Like `get`, but others wait for this transaction, so that no two count the same try."""
    return named.hold(db, access, name, default)


def put(db: Connection, name: str, value: object) -> None:
    named.put(db, access, name, value)


def forget(db: Connection, name: str) -> None:
    db.execute(access.delete().where(access.c.name == name))
