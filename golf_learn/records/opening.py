"""Opening the data folder: check the database, keep a copy, then bring it up to date."""

import os
import secrets
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from golf_learn.records import schema, staging
from golf_learn.records.database import Database, file_uri
from golf_learn.records.errors import StorageError

DATABASE_FILE = "golf-learn.sqlite"
# Only while this is beside it is an empty database a new one, and not one that has been emptied.
BEING_MADE = f"{DATABASE_FILE}-new"
PATIENCE_SECONDS = 20  # for another Golf Learn that is setting up the same file
_PAGE_BYTES = 512  # every size of page is a multiple of this


def open_database(folder: Path, url: str | None = None) -> Database:
    """The SQLite file in the folder, or the PostgreSQL database at `url`."""
    prepare_folder(folder)
    staging.sweep(folder)
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return _open(folder, url)
        except StorageError as error:
            # SQLite does not wait for its turn while a new file is given its write-ahead log.
            if not _is_busy(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def connect(folder: Path, url: str | None) -> Database:
    """Without any check or upgrade."""
    if url:
        return _postgres(url)
    return Database(URL.create("sqlite", database=str(folder / DATABASE_FILE)))


def existing_database(folder: Path, url: str | None) -> Database | None:
    """For a look at it: nothing is made or upgraded."""
    if not url:
        if not (folder / DATABASE_FILE).exists():
            return None
        _check_file(folder / DATABASE_FILE, is_new=(folder / BEING_MADE).exists())
    return connect(folder, url)


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _try_writing(folder)
    except OSError as error:
        why = "it is a file" if folder.is_file() else (error.strerror or str(error)).lower()
        raise StorageError(
            f"Golf Learn cannot write to the data folder {folder} ({why}), "
            "so choose another with --data."
        ) from error


def _try_writing(folder: Path) -> None:
    if sys.platform == "win32":
        # There tempfile takes a denial for a name in use, and goes on trying others for hours.
        os.close(os.open(folder / secrets.token_hex(8), os.O_CREAT | os.O_WRONLY | os.O_TEMPORARY))
    else:
        tempfile.TemporaryFile(dir=folder).close()


def _open(folder: Path, url: str | None) -> Database:
    database = connect(folder, url)
    try:
        if database.file and database.file.exists():
            _check_file(database.file, is_new=(folder / BEING_MADE).exists())
        elif database.file:
            with suppress(OSError):  # SQLite will say what is wrong with the disk
                (folder / BEING_MADE).touch()
        with database.read() as db:
            revision = schema.checked_revision(db, database.name)
        if revision != schema.revisions()[-1]:
            _upgrade(database, folder)
        database.empty_log()  # in case Golf Learn was stopped before it could
        if database.file:
            with suppress(OSError):  # Windows refuses while another start is removing it
                (folder / BEING_MADE).unlink()
    except BaseException:
        database.close()
        raise
    return database


def _postgres(text_url: str) -> Database:
    try:
        url = make_url(text_url)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise StorageError(
            "The database address must look like postgresql://user:password@host/name."
        )
    try:
        return Database(url.set(drivername="postgresql+psycopg"))
    except ImportError as error:
        raise StorageError(
            "PostgreSQL needs the postgres extra: "
            'run pip install ".[postgres]" in the project folder.'
        ) from error


def _check_file(file: Path, *, is_new: bool) -> None:
    """Look without writing, so that a file we refuse stays exactly as it was."""
    if not is_new and _is_cut(file):
        raise schema.damaged(str(file), "it has been cut short")
    try:
        with closing(sqlite3.connect(file_uri(file, "ro"), uri=True)) as db:
            db.execute("BEGIN")
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            revision = None
            if "alembic_version" in tables:
                (revision,) = db.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    except sqlite3.OperationalError as error:
        raise StorageError(f"The database {file} cannot be opened: {error}.") from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        verdict = str(error)
    if verdict != "ok":
        raise schema.damaged(str(file), verdict.splitlines()[-1])
    if not (tables or is_new):
        raise schema.damaged(str(file), "it has been emptied")
    schema.check(revision, tables, str(file))


def _is_cut(file: Path) -> bool:
    """SQLite reads a missing end as zeros. It takes an empty file for new, and deletes its log."""
    size, log = file.stat().st_size, file.with_name(f"{file.name}-wal")
    # A full disk can leave part of a page, which the log then still holds whole.
    return size < _PAGE_BYTES or bool(size % _PAGE_BYTES and not _size(log))


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def _upgrade(database: Database, folder: Path) -> None:
    with schema.altering(database) as db:
        revision = schema.checked_revision(db, database.name)
        if revision == schema.revisions()[-1]:
            return  # another Golf Learn was first
        if revision is None:
            schema.create(db)
            return

        from golf_learn.records import backups, copies

        with backups.snapshot(database) as still:  # an older server may be writing
            copies.keep(still, folder, "before-upgrade")
        schema.migrate(db)
        if table := schema.table_with_orphans(db):
            raise schema.damaged(database.name, f"some {table} belong to nobody")


def _is_busy(error: StorageError) -> bool:
    cause = getattr(error.__cause__, "orig", error.__cause__)
    return getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")
