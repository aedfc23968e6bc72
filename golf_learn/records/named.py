"""The two tables that hold one JSON value for each name."""

from importlib import import_module
from typing import Any

from sqlalchemy import Connection, Table, bindparam, select

from golf_learn.records import tables
from golf_learn.records.lookup import Lookup


class NamedValues:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._one = Lookup(select(table.c.value).where(table.c.name == bindparam("key")))

    def get(self, db: Connection, name: str, default: Any = None) -> Any:
        return next((row.value for row in self._one.rows(db, name)), default)

    def put(self, db: Connection, name: str, value: object) -> None:
        self._insert(db, name, value, or_set={"value": value})

    def hold(self, db: Connection, name: str, default: Any) -> Any:
        """Like `get`, but others wait for this transaction, so that no two count the same try."""
        self._insert(db, name, default, or_set={"name": name})
        return self.get(db, name, default)

    def forget(self, db: Connection, name: str) -> None:
        db.execute(self._table.delete().where(self._table.c.name == name))

    def _insert(self, db: Connection, name: str, value: object, or_set: object) -> None:
        insert = import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert
        new = insert(self._table).values(name=name, value=value)
        db.execute(new.on_conflict_do_update(index_elements=["name"], set_=or_set))


# The PIN, wrong tries, the joining code and the tablet switch. None of them is in a backup.
access = NamedValues(tables.access)
# Choices that belong to the whole site. They travel in a backup.
preferences = NamedValues(tables.preferences)
