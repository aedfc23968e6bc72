"""One running Golf Learn: its data, and how it is being served."""

from dataclasses import dataclass, field
from pathlib import Path

from golf_learn.records.database import Database
from golf_learn.records.opening import open_database


@dataclass(frozen=True)
class Site:
    folder: Path
    database: Database
    url: str | None = field(default=None, repr=False)  # of PostgreSQL; it may hold a password
    demo: bool = False  # made-up children: no PIN, this computer only, and labelled everywhere
    classroom: bool = False  # children sign in with pictures, and cannot make profiles
    share: bool = False  # serve the home network this time, whatever the remembered switch says
    public_url: str | None = None  # the only origin answered, when a proxy stands in front

    def __post_init__(self) -> None:
        if self.demo and (self.share or self.public_url):
            raise ValueError("A demo has no PIN, so it serves this computer only.")
        if self.public_url and not self.classroom:
            raise ValueError("Behind a proxy every visitor looks local, so it needs a classroom.")


def open_site(folder: Path, url: str | None = None) -> Site:
    """Raises StorageError, with a sentence for a grown-up, when the data cannot be used."""
    return Site(folder, open_database(folder, url), url)
