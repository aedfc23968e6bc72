"""Connections and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from golf_learn.records.errors import StorageError

__all__ = ["Connection", "Database"]

WAIT_SECONDS = 3  # for a locked database, before the child is asked to wait instead
_SILENCE_MS = 15_000  # before a server that has dropped off the network is given up


class Database:
    def __init__(self, url: URL) -> None:
        on_disk = url.get_backend_name() == "sqlite"
        self.file = Path(str(url.database)) if on_disk else None
        self.name = str(self.file or url.render_as_string(hide_password=True))
        self.engine = _sqlite(url) if on_disk else _server(url)
        # SQLite's writers poll for their turn. Queueing them here is fair and much quicker.
        self._writing = threading.Lock()

    def read(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """All of the block is saved, or none of it."""
        if self.file and not self._writing.acquire(timeout=WAIT_SECONDS):
            raise StorageError(f"The database {self.name} is busy with a long write.")
        try:
            with self._transaction("BEGIN IMMEDIATE") as db:
                yield db
        finally:
            if self.file:
                self._writing.release()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self.engine.begin() as db:
                if self.file:
                    db.exec_driver_sql(begin)
                yield db
        except SQLAlchemyError as error:
            # Only the driver's own words: the statement's values may hold a child's name.
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            raise StorageError(f"The database {self.name} cannot be used: {cause}.") from error


def _sqlite(url: URL) -> Engine:
    engine = create_engine(
        url, connect_args={"timeout": WAIT_SECONDS}, max_overflow=-1, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # we send BEGIN ourselves
        # With a write-ahead log, NORMAL survives a killed server and never waits for the disk.
        for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA secure_delete=ON")  # a deleted child leaves no trace

    return engine


def _server(url: URL) -> Engine:
    engine = create_engine(
        url,
        connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": _SILENCE_MS},
        pool_pre_ping=True,
        pool_timeout=WAIT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        # PostgreSQL would wait for a lock for ever, and the log would never say why play stopped.
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.commit()

    return engine
