"""Connections and transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import (
    DataError,
    DBAPIError,
    IntegrityError,
    ProgrammingError,
    SQLAlchemyError,
    StatementError,
)

from golf_learn.records.errors import RefusedError, StorageError

__all__ = ["Connection", "Database"]

WAIT_SECONDS = 3  # for a locked database, before the child is asked to wait instead
_SILENCE_MS = 15_000  # before a server that has dropped off the network is given up
_RETRY_SECONDS = 0.25


class Database:
    def __init__(self, url: URL) -> None:
        on_disk = url.get_backend_name() == "sqlite"
        self.file = Path(str(url.database)) if on_disk else None
        self.name = str(self.file or url.render_as_string(hide_password=True))
        self.engine = _sqlite(url) if on_disk else _server(url)
        # SQLite's writers poll for their turn. Queueing them here is fair and much quicker.
        self._writing = threading.Lock()
        self._retry: threading.Timer | None = None
        self._retrying = threading.RLock()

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

    def empty_log(self) -> None:
        """Deleted rows linger in SQLite's files until its write-ahead log is emptied.

        A long read, such as a backup, prevents that, so it is tried again until it is done.
        """
        with self._retrying:
            self._stop_retrying()
            if self.file and not _emptied_log(self.file):
                self._retry = threading.Timer(_RETRY_SECONDS, self._try_again)
                self._retry.daemon = True
                self._retry.start()

    def close(self) -> None:
        self._stop_retrying()
        self.engine.dispose()

    def _try_again(self) -> None:
        with self._retrying:
            if self._retry is threading.current_thread():
                self.empty_log()

    def _stop_retrying(self) -> None:
        with self._retrying:
            if self._retry:
                self._retry.cancel()
            self._retry = None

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
            kind = RefusedError if _is_our_fault(error) else StorageError
            raise kind(f"The database {self.name} cannot be used: {cause}.") from error


def _is_our_fault(error: SQLAlchemyError) -> bool:
    unsent = isinstance(error, StatementError) and not isinstance(error, DBAPIError)
    return unsent or isinstance(error, IntegrityError | DataError | ProgrammingError)


def file_uri(file: Path, mode: str) -> str:
    """For opening a file without ever creating it."""
    # Not `as_uri`, which is slow to load and gives a Windows share as a host. SQLite takes none.
    path = quote(os.fsencode(file.resolve().as_posix()), safe="/:")
    return f"file://{'' if path.startswith('/') else '/'}{path}?mode={mode}"


def _emptied_log(file: Path) -> bool:
    try:
        # Taps are held up for as long as this waits for readers, so it hardly waits.
        with closing(sqlite3.connect(file_uri(file, "rw"), uri=True, timeout=0.02)) as db:
            busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        return False
    return not busy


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
