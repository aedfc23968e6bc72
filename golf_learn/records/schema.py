"""Which revision a database is at, and moving it to a later one."""

import re
import sqlite3
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, event, inspect, text

from golf_learn.records.database import Database
from golf_learn.records.errors import DamagedError, NewerError, StorageError
from golf_learn.records.tables import metadata

MIGRATIONS = Path(__file__).parent / "migrations"
_UPGRADE_LOCK = 0x676F6C66  # any number that every server agrees on
_alembic = threading.Lock()  # it keeps the connection in a global


def revisions() -> list[str]:
    """Read from the file names, so that an ordinary start does not import Alembic."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("0*.py"))


def checked_revision(db: Connection, name: str) -> str | None:
    """None for a database that is still empty. Raises StorageError for one we must not touch."""
    tables = inspect(db).get_table_names()
    revision = stored_revision(db) if "alembic_version" in tables else None
    # A server's database may hold the tables of an extension. Only a clash of names matters.
    check(revision, [table for table in tables if table in metadata.tables], name)
    return revision


def stored_revision(db: Connection) -> str | None:
    return db.execute(text("SELECT version_num FROM alembic_version")).scalar()


def check(revision: str | None, tables: Collection[str], name: str) -> None:
    if revision is None and not tables:
        return
    if revision is None or ("children" not in tables and not re.fullmatch(r"\d{4}", revision)):
        raise StorageError(f"The database {name} is not Golf Learn's, so it was left alone.")
    if revision not in revisions():
        raise NewerError(
            f"The database {name} comes from a newer Golf Learn and was left untouched; "
            "install the newer release to open it."
        )
    if revision == revisions()[-1] and (missing := set(metadata.tables) - set(tables)):
        raise damaged(name, f"it has no table {min(missing)}")


def damaged(name: str, how: str) -> DamagedError:
    return DamagedError(
        f"The database {name} is damaged ({how}) and was left untouched; "
        "bring back a backup with golf-learn restore FILE."
    )


@contextmanager
def altering(database: Database) -> Iterator[Connection]:
    """One transaction in which tables may change. Programs that start together take turns."""
    own = Database(database.engine.url)
    if own.file:
        # SQLite alters a table by dropping it, which would cascade to every child's answers.
        event.listen(own.engine, "connect", _without_foreign_keys)
    try:
        with own.write() as db:
            if not own.file:
                db.execute(text("SET LOCAL lock_timeout = 0"))  # another's upgrade may be long
                db.execute(text(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"))
            yield db
    finally:
        own.close()


def create(db: Connection) -> None:
    """Today's tables in an empty database, as the migrations would leave them.

    Without Alembic, which is slow to load, so that the very first start is as quick as any.
    """
    metadata.create_all(db)
    db.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"))
    db.execute(text("INSERT INTO alembic_version VALUES (:latest)"), {"latest": revisions()[-1]})


def migrate(db: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _alembic:
        command.upgrade(config, revision)


def table_with_orphans(db: Connection) -> str | None:
    """The check that `altering` puts off. PostgreSQL makes it for itself as rows change."""
    if db.dialect.name != "sqlite":
        return None
    return db.exec_driver_sql("PRAGMA foreign_key_check").scalar()


def _without_foreign_keys(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys=OFF")
