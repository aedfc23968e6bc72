"""One running Golf Learn: its data, and how it is being served."""

from dataclasses import dataclass
from pathlib import Path

from golf_learn.records.database import Database
from golf_learn.records.opening import open_database


@dataclass(frozen=True)
class Site:
    folder: Path
    database: Database


def open_site(folder: Path, url: str | None = None) -> Site:
    """Raises StorageError, with a sentence for a grown-up, when the data cannot be used."""
    return Site(folder, open_database(folder, url))
