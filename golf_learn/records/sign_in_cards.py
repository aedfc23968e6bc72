"""Keeping printed sign-in cards working through a restore, although backups hold no pictures."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, select

from golf_learn.records import children, copies, tables, unpacking
from golf_learn.records.backup_format import BackupError, Manifest


def recover(db: Connection, manifest: Manifest, folder: Path) -> frozenset[str]:
    """Give restored children their pictures from the newest automatic copy that has them.

    Returns the ids of those who may hold a card, but whose pictures are in none.
    """
    column = tables.children.c
    lacking = set(db.scalars(select(column.id).where(column.picture_password.is_(None))))
    for source in (*_newest_first(folder), manifest):
        for child_id, pictures in (source.pictures or {}).items():
            if pictures and child_id in lacking:
                children.change(db, child_id, picture_password=pictures)
                lacking.remove(child_id)
    if manifest.pictures is None:  # it does not say who had any, but a family has no classes
        return frozenset(lacking if manifest.count("classes") else ())
    return frozenset(lacking & manifest.pictures.keys())


def _newest_first(folder: Path) -> Iterator[Manifest]:
    for copy in copies.listed(folder):
        with suppress(BackupError):
            yield unpacking.describe(copy.file)
