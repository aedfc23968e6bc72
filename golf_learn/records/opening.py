"""Opening the data folder: check the database, keep a copy, then bring it up to date."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, text

from golf_learn.records.database import Database
from golf_learn.records.errors import DamagedError, StorageError

DATABASE_FILE = "golf-learn.sqlite"
COPIES_FOLDER = "copies"
MIGRATIONS = Path(__file__).parent / "migrations"


def open_database(folder: Path) -> Database:
    prepare_folder(folder)
    file = folder / DATABASE_FILE
    if file.exists():
        _check_file(file)
    database = Database(URL.create("sqlite", database=str(file)))
    _upgrade(database, folder)
    return database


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
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _keep_copy(file: Path, copies: Path) -> None:
    copies.mkdir(exist_ok=True)
    copy = copies / f"before-upgrade-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite"
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
