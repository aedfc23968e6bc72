"""Tables that hold one JSON value for each name."""

from importlib import import_module
from typing import Any

from sqlalchemy import Connection, Table, select


def get(db: Connection, table: Table, name: str, default: Any) -> Any:
    row = db.execute(select(table.c.value).where(table.c.name == name)).first()
    return default if row is None else row.value


def put(db: Connection, table: Table, name: str, value: object) -> None:
    db.execute(_upsert(db, table, name, value, {"value": value}))


def hold(db: Connection, table: Table, name: str, default: Any) -> Any:
    """Read a value, and keep every other server from it until this transaction ends."""
    db.execute(_upsert(db, table, name, default, {"name": name}))
    return get(db, table, name, default)


def _upsert(db: Connection, table: Table, name: str, value: object, or_set: object) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert
    new = insert(table).values(name=name, value=value)
    return new.on_conflict_do_update(index_elements=["name"], set_=or_set)
