"""Backing up and restoring a site, and saying what a backup holds."""

import io
from pathlib import Path

from golf_learn.records import backups
from golf_learn.records.backup_format import BackupError, Manifest
from golf_learn.school.people import count_of
from golf_learn.school.site import Site


def save(site: Site, file: Path) -> Manifest:
    with backups.snapshot(site.database) as db:
        return backups.save(db, site.folder, file)


def as_bytes(site: Site) -> bytes:
    stream = io.BytesIO()
    try:
        with backups.snapshot(site.database) as db:
            backups.write(db, site.folder, stream)
    except OSError as error:
        raise BackupError(f"The backup was not made: {backups.reason(error)}.") from error
    return stream.getvalue()


def contents(manifest: Manifest) -> str:
    counts = (
        (manifest.count("classes"), "class", "classes"),
        (manifest.count("games"), "game", "games"),
        (manifest.count("answers"), "answer", "answers"),
        (len(manifest.lessons), "lesson file", "lesson files"),
    )
    parts = [f"{count:,} {one if count == 1 else many}" for count, one, many in counts if count]
    *first, last = (count_of(manifest.count("children")), *parts)
    return f"{', '.join(first)} and {last}" if first else last
