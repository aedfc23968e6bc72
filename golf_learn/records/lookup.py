"""The few queries that every tap makes. Running one costs a tenth of SQLAlchemy's way to it."""

import sqlite3
from collections import namedtuple
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import OperationalError

_SQLITE = sqlite.dialect()


class Lookup:
    """A query whose one parameter, `key`, is text. On SQLite it goes straight to the driver."""

    def __init__(self, query: Select[Any]) -> None:
        self._query, self._sql = query, str(query.compile(dialect=_SQLITE))
        columns = query.selected_columns
        self._row: Any = namedtuple("Row", columns.keys())  # type: ignore[misc]
        types = (column.type.dialect_impl(_SQLITE) for column in columns)
        self._readers = [kind.result_processor(_SQLITE, None) for kind in types]

    def rows(self, db: Connection, key: str) -> Sequence[Any]:
        driver = db.connection.driver_connection
        if not isinstance(driver, sqlite3.Connection):
            return db.execute(self._query, {"key": key}).all()
        try:
            found = driver.execute(self._sql, (key,)).fetchall()
        except sqlite3.Error as error:
            raise OperationalError(self._sql, None, error) from error
        return [self._row._make(map(_read, self._readers, row)) for row in found]


def _read(reader: Any, value: object) -> object:
    return reader(value) if reader else value
