"""Checking a backup by unpacking it into a staging folder, and upgrading it there."""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError
from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import IntegrityError

from golf_learn.pictures.characters import ANIMALS
from golf_learn.records import backup_format, file_names, schema
from golf_learn.records.backup_format import LESSONS, LONGEST_LINE, MANIFEST, BackupError, Manifest
from golf_learn.records.backup_zip import BackupZip
from golf_learn.records.backups import BATCH, reason
from golf_learn.records.database import Database
from golf_learn.records.tables import children, classes

BackupFile = Path | IO[bytes]

ALWAYS_FITS = 50_000_000
MOST_GROWTH = 200  # rows unpack to about ten times their size


class _FaultError(Exception):
    """Something wrong inside the zip, in words that follow "is damaged"."""


@contextmanager
def opened(source: BackupFile) -> Iterator[tuple[BackupZip, Manifest]]:
    """Any fault found in the zip, now or inside the block, becomes a BackupError."""
    name = str(source) if isinstance(source, Path) else "That file"
    if isinstance(source, Path) and os.path.isdir(source):  # noqa: PTH112 (Path's may raise)
        raise BackupError(f"{name} is a folder. If it is a backup that was unpacked, zip it again.")
    try:
        file = ZipFile(source)
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise BackupError(
            f"{name} is not a Golf Learn backup, or only part of it was copied."
        ) from error
    except OSError as error:
        why = (error.strerror or str(error)).lower()
        raise BackupError(f"{name} cannot be read: {why}.") from error
    try:
        with file:
            archive = BackupZip(file)
            manifest = _manifest(archive, name)
            _check_entries(archive, manifest)
            yield archive, manifest
    except (_FaultError, BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise BackupError(f"{name} is damaged ({error}), so nothing was restored.") from error


def describe(source: BackupFile) -> Manifest:
    with opened(source) as (_, manifest):
        return manifest


def unpack(source: BackupFile, database: Database, folder: Path) -> Manifest:
    """Fill an empty database and folder. Migrations bring an older backup up to date."""
    with opened(source) as (archive, manifest), schema.altering(database) as db:
        needed = 3 * sum(item.file_size for item in archive.entries.values())
        if needed > shutil.disk_usage(folder).free:
            raise BackupError(
                f"Restoring needs about {needed // 10**6 + 1:,} MB free in {folder.parent}, "
                "so nothing was restored."
            )
        schema.migrate(db, manifest.revision)
        for table in backup_format.tables_in(db):
            _fill(db, table, archive, manifest)
        if orphans := schema.table_with_orphans(db):
            raise _FaultError(f"some {orphans} belong to nobody")
        schema.migrate(db)
        _check_people(db)
        _unpack_lessons(archive, manifest, folder / LESSONS)
        return manifest


def rows(archive: BackupZip, manifest: Manifest, table: str) -> Iterator[dict[str, Any]]:
    """Raises ValueError for a line that is not a row of that table."""
    columns = manifest.tables[table].columns
    with archive.open(backup_format.entry(table)) as lines:
        while line := lines.readline(LONGEST_LINE):
            values = json.loads(line.decode())
            if not isinstance(values, list) or len(values) != len(columns):
                raise ValueError("it does not have one value for each column")
            yield dict(zip(columns, values, strict=True))


def _manifest(archive: BackupZip, name: str) -> Manifest:
    if any(item.flag_bits & 1 for item in archive.entries.values()):
        raise BackupError(f"{name} is locked with a password, which a Golf Learn backup never is.")
    try:
        with archive.open(MANIFEST) as stream:
            raw = json.loads(stream.read(LONGEST_LINE))
    except (KeyError, ValueError, RecursionError):
        raw = None
    if not isinstance(raw, dict) or raw.get("format") != backup_format.FORMAT:
        raise BackupError(f"{name} is not a Golf Learn backup.")
    # Asked before the rest is read, since a later release may lay the rest out differently.
    if raw.get("version") != backup_format.VERSION or raw.get("revision") not in schema.revisions():
        raise BackupError(
            f"{name} comes from a newer Golf Learn; install the newer release to restore it."
        )
    try:
        return Manifest.model_validate(raw)
    except ValidationError as error:
        raise _FaultError(f"{MANIFEST} has no proper {error.errors()[0]['loc'][0]}") from error


def _check_entries(archive: BackupZip, manifest: Manifest) -> None:
    lessons = [f"{LESSONS}/{name}" for name in manifest.lessons]
    for name in (*archive.entries, *lessons):
        if re.search(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)|//|\x00", name):
            raise _FaultError(f"the path {name!r} leads outside the backup")
    if missing := {*lessons, *map(backup_format.entry, manifest.tables)} - {*archive.entries}:
        raise _FaultError(f"{min(missing)} is missing")
    # Any file may lie among the lessons, and pack however well. The free space limits those.
    own = set(lessons)
    rest = [item for name, item in archive.entries.items() if name not in own]
    packed = sum(item.compress_size for item in rest)
    unpacked = sum(item.file_size for item in rest)
    if unpacked > max(ALWAYS_FITS, MOST_GROWTH * packed):
        raise _FaultError(f"it would unpack to {unpacked // 10**6:,} MB, far more than it can hold")


def _fill(db: Connection, table: Table, archive: BackupZip, manifest: Manifest) -> None:
    readers = {one.name: backup_format.reader(one) for one in backup_format.columns_of(table)}
    listing = manifest.tables.get(table.name)
    if listing is None or sorted(listing.columns) != sorted(readers):
        raise _FaultError(f"the table {table.name} is missing or has the wrong columns")
    count = 0

    def checked() -> Iterator[dict[str, Any]]:
        nonlocal count
        try:
            for row in rows(archive, manifest, table.name):
                yield {name: readers[name](value) for name, value in row.items()}
                count += 1
        except (ValueError, OverflowError, RecursionError) as error:
            raise _FaultError(f"row {count + 1} of {table.name}: {error}") from error

    stream = checked()
    try:
        while batch := list(islice(stream, BATCH)):
            db.execute(table.insert(), batch)
    except (IntegrityError, UnicodeEncodeError) as error:
        raise _FaultError(f"a row of {table.name} is repeated or unreadable") from error
    if count != listing.rows:
        raise _FaultError(f"{table.name} has {count:,} rows instead of {listing.rows:,}")


def _check_people(db: Connection) -> None:
    """The first screen draws every child, so one bad row here would lock everybody out."""
    if db.execute(select(children.c.id).where(children.c.animal.not_in(ANIMALS))).first():
        raise _FaultError("a child has an unknown animal")
    for table in (children, classes):
        if not all(isinstance(one, dict) for one in db.execute(select(table.c.settings)).scalars()):
            raise _FaultError(f"some settings of {table.name} cannot be read")


def _unpack_lessons(archive: BackupZip, manifest: Manifest, lessons: Path) -> None:
    lessons.mkdir()
    for name, portable in zip(manifest.lessons, file_names.portable(manifest.lessons), strict=True):
        target = lessons / file_names.on_disk(portable)
        if not target.resolve().is_relative_to(lessons.resolve()):
            raise _FaultError(f"the path {name!r} leads outside the backup")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(f"{LESSONS}/{name}") as packed, target.open("xb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
        except OSError as error:
            raise BackupError(
                f"The lesson {name} cannot be saved here ({reason(error, target)}), "
                "so nothing was restored."
            ) from error
