"""Opening the data folder: check the database, keep a copy, then bring it up to date."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, make_url, text
from sqlalchemy.exc import ArgumentError

from golf_learn.records.database import Database
from golf_learn.records.errors import DamagedError, StorageError

DATABASE_FILE = "golf-learn.sqlite"
COPIES_FOLDER = "copies"
_UPGRADE_LOCK = 0x676F6C66  # any number that every server agrees on
MIGRATIONS = Path(__file__).parent / "migrations"


def open_database(folder: Path, url: str | None = None) -> Database:
    """The SQLite file in the folder, or the PostgreSQL database at `url`."""
    prepare_folder(folder)
    database = _postgres(url) if url else _sqlite(folder / DATABASE_FILE)
    try:
        _upgrade(database, folder)
    except BaseException:
        database.close()
        raise
    return database


def _sqlite(file: Path) -> Database:
    if file.exists():
        _check_file(file)
    return Database(URL.create("sqlite", database=str(file)))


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
            'PostgreSQL needs the postgres extra: run pip install ".[postgres]" in the project folder.'
        ) from error


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        why = "it is a file" if folder.is_file() else (error.strerror or str(error)).lower()
        raise StorageError(
            f"Golf Learn cannot write to the data folder {folder} ({why}), "
            "so choose another with --data."
        ) from error


def revisions() -> list[str]:
    """Read from the file names, so that an ordinary start does not import Alembic."""
    return sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("0*.py"))


def _check_file(file: Path) -> None:
    """Look without writing, so that a file we refuse stays exactly as it was."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as db:
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            if "alembic_version" in tables:
                for (revision,) in db.execute("SELECT version_num FROM alembic_version"):
                    _check_revision(revision, str(file))
            elif tables:
                raise StorageError(
                    f"The database {file} is not Golf Learn's, so it was left alone."
                )
    except sqlite3.OperationalError as error:
        raise StorageError(f"The database {file} cannot be opened: {error}.") from error
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise DamagedError(
            f"The database {file} is damaged ({verdict.splitlines()[-1]}) and was left untouched; "
            "bring back a backup with golf-learn restore FILE."
        )


def _check_revision(revision: str | None, name: str) -> None:
    if revision is not None and revision not in revisions():
        raise StorageError(
            f"The database {name} comes from a newer Golf Learn and was left untouched; "
            "install the newer release to open it."
        )


def _revision(db: Connection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    return db.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _upgrade(database: Database, folder: Path) -> None:
    with database.read() as db:
        revision = _revision(db)
    _check_revision(revision, database.name)
    if revision == revisions()[-1]:
        return
    if revision and database.file:
        _keep_copy(database.file, folder / COPIES_FOLDER)

    from alembic import command
    from alembic.config import Config

    with database.write() as db:
        if not database.file:
            # Servers that start together take turns, and the later ones find nothing to do.
            db.execute(text(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"))
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _keep_copy(file: Path, copies: Path) -> None:
    copies.mkdir(exist_ok=True)
    copy = copies / f"before-upgrade-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite"
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
