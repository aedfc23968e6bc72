"""Backing up and restoring a site, and saying what a backup holds."""

import io
from collections.abc import Set
from pathlib import Path

from golf_learn.people.names import count_of, names_for_grown_ups
from golf_learn.records import backups, children, registers
from golf_learn.records.backup_format import BackupError, Manifest
from golf_learn.site import Site

PRINT_AGAIN = (
    "A backup holds no picture passwords, so these children get new ones. "
    "If you use sign-in cards, print theirs again:"
)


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


def whose_cards(site: Site, child_ids: Set[str]) -> list[str]:
    """A line for each class that has any of these children."""
    lines = []
    with site.database.read() as db:
        for group in registers.classes_with_children(db):
            members = children.in_class(db, group.id)
            names = names_for_grown_ups(members)
            if some := [names[child.id] for child in members if child.id in child_ids]:
                who = "everyone" if len(some) == len(names) > 1 else ", ".join(some)
                lines.append(f"{group.name or 'No class'}: {who}")
    return lines
