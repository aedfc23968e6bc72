"""Putting a checked backup in place of the data: all of it, or none of it."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, Table, inspect, select
from sqlalchemy.exc import OperationalError

from golf_learn.records import children as stored_children
from golf_learn.records import copies, opening, sign_in_cards, staging, unpacking
from golf_learn.records.backup_format import LESSONS, BackupError, Manifest
from golf_learn.records.backups import BATCH, reason
from golf_learn.records.browsers import Browser
from golf_learn.records.database import Database
from golf_learn.records.errors import DamagedError, StorageError
from golf_learn.records.tables import access, browsers, children, metadata
from golf_learn.records.unpacking import BackupFile

_LOCK_TRIES = 100


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    copy: Path  # of what was replaced
    cards_lost: frozenset[str]  # the ids of the children whose sign-in cards no longer work
    pin_lost: bool


@dataclass(frozen=True)
class Staged:
    """The backup, unpacked beside the real data."""

    folder: Path
    database: Database
    manifest: Manifest


def restore(source: BackupFile, folder: Path, database: Database) -> Restored:
    """Into a database that is open. Children may be playing on it, here or on another server."""
    with unpacked(source, folder) as staged:
        return _replace_rows(staged, folder, database)


def restore_unopened(
    source: BackupFile, folder: Path, url: str | None, is_served: Callable[[], bool]
) -> Restored:
    """Into a database that may be missing or damaged."""
    unpacking.describe(source)  # a wrong file should not even create the data folder
    opening.prepare_folder(folder)
    with unpacked(source, folder) as staged:
        try:
            database = opening.open_database(folder, url)
        except DamagedError as error:
            if url:
                with closing(opening.connect(folder, url)) as database:
                    return _replace_rows(staged, folder, database, rebuild=True)
            if is_served():
                raise StorageError(
                    "The database is damaged and Golf Learn still has it open; "
                    "stop Golf Learn, then restore again."
                ) from error
            return _replace_file(staged, folder)
        with closing(database):
            return _replace_rows(staged, folder, database)


@contextmanager
def unpacked(source: BackupFile, folder: Path) -> Iterator[Staged]:
    try:
        staging.sweep(folder)
        with (
            staging.new_folder(folder) as staged,
            closing(opening.connect(staged, None)) as database,
        ):
            yield Staged(staged, database, unpacking.unpack(source, database, staged))
    except OSError as error:
        raise BackupError(f"Nothing was restored: {reason(error)}.") from error


def _replace_rows(
    staged: Staged, folder: Path, database: Database, *, rebuild: bool = False
) -> Restored:
    # The undo outlives the transaction, so that the lessons go back if the commit fails.
    with ExitStack() as undo:
        with database.write() as db, staged.database.write() as new:
            present = inspect(db).get_table_names()
            tables = [table for table in metadata.sorted_tables if table.name in present]
            if not database.file:
                shut_out_writers(db, tables)
            # Made while nobody can write, so that the last answer before the restore is in it.
            copy = copies.keep(db, folder, "before-restore")
            undo.callback(copy.unlink)
            for table in (access, browsers, children):
                if table in tables:
                    _carry_over(table, db, new)
            cards_lost = sign_in_cards.recover(new, staged.manifest, folder)
            for table in reversed(tables):
                db.execute(table.delete())
            if rebuild:
                metadata.drop_all(db, tables)
                metadata.create_all(db)
            for table in metadata.sorted_tables:
                for rows in new.execute(table.select()).mappings().partitions(BATCH):
                    db.execute(table.insert(), [dict(row) for row in rows])
            _swap_lessons(staged, folder, staged.folder / "replaced", undo)
        undo.pop_all()
    database.empty_log()
    return Restored(staged.manifest, copy, cards_lost, pin_lost=access not in tables)


def _replace_file(staged: Staged, folder: Path) -> Restored:
    """A damaged file cannot be trusted to take new rows, so it is moved aside exactly as it is."""
    copy = copies.free_name(folder, "damaged", ".sqlite")
    salvaged = _salvage(staged, folder)
    with staged.database.write() as new:
        cards_lost = sign_in_cards.recover(new, staged.manifest, folder)
    staged.database.close()
    file = folder / opening.DATABASE_FILE
    with ExitStack() as undo:
        for end in copies.SQLITE_PARTS:
            if (part := file.with_name(file.name + end)).exists():
                _move(part, copy.with_name(copy.name + end), undo)
        _move(staged.folder / opening.DATABASE_FILE, file, undo)
        _swap_lessons(staged, folder, copy.with_name(f"{copy.stem}-{LESSONS}"), undo)
        undo.pop_all()
    return Restored(staged.manifest, copy, cards_lost, pin_lost=access not in salvaged)


def _salvage(staged: Staged, folder: Path) -> list[Table]:
    """Reads from a copy, because even opening a damaged file may change it."""
    wreck = staged.folder / "damaged"
    wreck.mkdir()
    for part in folder.glob(f"{opening.DATABASE_FILE}*"):
        if part.name.removeprefix(opening.DATABASE_FILE) in ("", "-wal"):
            shutil.copy(part, wreck)
    salvaged = []
    with closing(opening.connect(wreck, None)) as database:
        for table in (access, browsers, children):
            with (
                suppress(StorageError, ValueError, TypeError),
                database.read() as db,
                staged.database.write() as new,
            ):
                _carry_over(table, db, new)
                salvaged.append(table)
    return salvaged


def _carry_over(table: Table, old: Connection, new: Connection) -> None:
    """Keep what a backup leaves out: the PIN, paired devices and picture passwords."""
    if table is children:
        for child_id, pictures in old.execute(select(table.c.id, table.c.picture_password)):
            stored_children.change(new, child_id, picture_password=pictures)
        return
    for row in old.execute(table.select()).mappings():
        values = dict(row)
        if table is browsers:
            # A new version makes every tap stale that was made on a page from before.
            place = row["place"] if Browser(**values).is_whiteboard else {}
            values |= {"child_id": None, "place": place, "version": row["version"] + 1}
        new.execute(table.insert(), values)


def shut_out_writers(db: Connection, tables: list[Table]) -> None:
    """A tap may hold one table and want another, so let go and try again rather than deadlock."""
    names = ", ".join(f'"{table.name}"' for table in tables)
    for _ in range(_LOCK_TRIES):
        with suppress(OperationalError), db.begin_nested():
            db.exec_driver_sql("SET LOCAL lock_timeout = '200ms'")
            db.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            db.exec_driver_sql("SET LOCAL lock_timeout = DEFAULT")
            return
    raise StorageError("The database stayed busy, so nothing was restored; try again.")


def _swap_lessons(staged: Staged, folder: Path, aside: Path, undo: ExitStack) -> None:
    """Moves what is in the folder, since the folder itself may be one that servers share."""
    lessons = folder / LESSONS
    for source, target in ((lessons, aside), (staged.folder / LESSONS, lessons)):
        for path in list(source.glob("*")):
            target.mkdir(exist_ok=True)
            _move(path, target / path.name, undo, shutil.move)


def _move(
    source: Path, target: Path, undo: ExitStack, how: Callable[[Path, Path], object] = Path.rename
) -> None:
    how(source, target)
    undo.callback(how, target, source)
