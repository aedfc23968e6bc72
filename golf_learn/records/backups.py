"""Writing a backup. Rows are streamed, so a school of any size needs little memory."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection, Table, inspect, select

from golf_learn.records import backup_format, file_names, schema
from golf_learn.records.backup_format import LESSONS, MANIFEST, BackupError, Listing, Manifest
from golf_learn.records.database import Database
from golf_learn.records.tables import children, metadata

BATCH = 2000
_encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=backup_format.written_time
).encode


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """Every table as it was at one moment, without holding up children who are playing."""
    with database.read() as db:
        if not database.file:
            db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield db


def save(db: Connection, folder: Path, file: Path, *, private: bool = False) -> Manifest:
    """Never over an existing file, and leaving nothing behind if it fails."""
    try:
        if file.resolve().is_relative_to((folder / LESSONS).resolve()):
            raise BackupError("A backup holds the lessons folder, so save it somewhere else.")
        with _new_file(file) as stream:
            return write(db, folder, stream, private=private)
    except OSError as error:
        if file.is_dir():
            raise BackupError(f"{file} is a folder; give the backup a file name.") from error
        if isinstance(error, FileExistsError):
            raise BackupError(
                f"{file} already exists, and a backup never overwrites; choose another name."
            ) from error
        raise BackupError(f"The backup {file} was not made: {reason(error, file)}.") from error


def write(db: Connection, folder: Path, stream: IO[bytes], *, private: bool = False) -> Manifest:
    """A private one stays in the data folder, so it may hold the picture passwords too."""
    lessons = folder / LESSONS
    files = sorted(path for path in lessons.rglob("*") if path.is_file())
    with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive:
        manifest = Manifest(
            release=version("golf-learn"),
            revision=schema.stored_revision(db) or "",
            made_at=datetime.now(UTC),
            tables={table.name: _write_table(db, table, archive) for table in _ours(db)},
            lessons=file_names.portable(path.relative_to(lessons).as_posix() for path in files),
            pictures={child: pictures if private else None for child, pictures in _pictures(db)},
        )
        listed = manifest.model_dump_json(indent=1).encode()
        if len(listed) > backup_format.LONGEST_LINE:
            raise BackupError(
                f"A backup cannot list the {len(files):,} files in {lessons}; "
                "move out those that are not lessons."
            )
        for path, name in zip(files, manifest.lessons, strict=True):
            archive.write(path, f"{LESSONS}/{name}")
        archive.writestr(MANIFEST, listed)
    return manifest


def reason(error: OSError, known: Path | None = None) -> str:
    why = (error.strerror or str(error)).lower()
    return f"{why} ({error.filename})" if error.filename not in (None, str(known)) else why


def _ours(db: Connection) -> list[Table]:
    """An older database may have a table that has since gone, so there all of them are kept."""
    older = schema.stored_revision(db) != schema.revisions()[-1]
    return [one for one in backup_format.tables_in(db) if older or one.name in metadata.tables]


def _pictures(db: Connection) -> list[tuple[str, str]]:
    if not inspect(db).has_table(children.name):  # the copy of a damaged database
        return []
    pictures = children.c.picture_password
    rows = db.execute(select(children.c.id, pictures).where(pictures.is_not(None)))
    return [(row.id, row.picture_password) for row in rows]


def _write_table(db: Connection, table: Table, archive: ZipFile) -> Listing:
    columns = backup_format.columns_of(table)
    query = select(*columns).execution_options(yield_per=BATCH)
    count = 0
    with (
        archive.open(backup_format.entry(table.name), "w", force_zip64=True) as lines,
        db.execute(query) as result,
    ):
        for rows in result.partitions():
            lines.write("".join(f"{_encode(tuple(row))}\n" for row in rows).encode())
            count += len(rows)
    return Listing(columns=[column.name for column in columns], rows=count)


@contextmanager
def _new_file(file: Path) -> Iterator[IO[bytes]]:
    file.touch(mode=0o600, exist_ok=False)
    try:
        with file.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
    except BaseException:
        file.unlink(missing_ok=True)
        raise
