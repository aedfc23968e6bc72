"""The automatic copies: what the data was before an upgrade or a restore."""

import mmap
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from sqlalchemy import Connection

from golf_learn.records import backups, unpacking
from golf_learn.records.backup_format import BackupError

COPIES_FOLDER = "copies"
SQLITE_PARTS = ("", "-wal", "-shm", "-journal")  # endings of the files that are one database


@dataclass(frozen=True)
class AutomaticCopy:
    file: Path
    made_at: datetime
    size: int


def keep(db: Connection, folder: Path, why: str) -> Path:
    """An ordinary backup, so that `golf-learn restore` can bring it back."""
    file = free_name(folder, why, ".zip")
    backups.save(db, folder, file, private=True)
    return file


def free_name(folder: Path, why: str, suffix: str) -> Path:
    copies = folder / COPIES_FOLDER
    try:
        copies.mkdir(exist_ok=True)
    except OSError as error:
        raise BackupError(
            f"No copy can be kept in {copies} ({backups.reason(error, copies)}), "
            "so nothing was changed."
        ) from error
    stem = f"{why}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
    names = (copies / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(name for name in names if not name.exists())


def listed(folder: Path) -> list[AutomaticCopy]:
    """Newest first."""
    found = []
    for file in (folder / COPIES_FOLDER).glob("*"):
        if file.suffix in (".zip", ".sqlite") and file.is_file():
            facts = file.stat()
            found.append(
                AutomaticCopy(file, datetime.fromtimestamp(facts.st_mtime, UTC), facts.st_size)
            )
    return sorted(found, key=lambda copy: (copy.made_at, copy.file), reverse=True)


def holding(folder: Path, ids: Collection[str]) -> list[AutomaticCopy]:
    """The copies that hold any of these children or classes, or cannot be read to say."""
    return [copy for copy in listed(folder) if _may_hold(copy.file, set(ids))]


def discard(copy: AutomaticCopy) -> None:
    try:
        for part in _parts(copy.file):
            part.unlink()
    except OSError as error:
        raise BackupError(f"The copy was not deleted: {backups.reason(error)}.") from error


def _parts(file: Path) -> list[Path]:
    return [part for end in SQLITE_PARTS if (part := file.with_name(file.name + end)).exists()]


def _may_hold(file: Path, ids: set[str]) -> bool:
    try:
        if file.suffix == ".sqlite":  # damaged, so only its bytes can be searched
            return any(_mentions(part, ids) for part in _parts(file) if part.stat().st_size)
        with unpacking.opened(file) as (archive, manifest):
            return any(
                row["id"] in ids
                for table in ("classes", "children")
                for row in unpacking.rows(archive, manifest, table)
            )
    except (BackupError, OSError, ValueError, LookupError):
        return True


def _mentions(file: Path, ids: set[str]) -> bool:
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return any(data.find(one.encode()) >= 0 for one in ids)
