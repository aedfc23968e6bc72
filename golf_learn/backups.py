"""Backing up and restoring a site, and saying what a backup holds."""

import io
from collections.abc import Set
from pathlib import Path

from golf_learn.people.names import names_for_grown_ups
from golf_learn.records import backups, children, classes
from golf_learn.records.backup_format import BackupError, Manifest
from golf_learn.site import Site
from golf_learn.words import listing, translate


def save(site: Site, file: Path) -> Manifest:
    with backups.snapshot(site.database) as db:
        return backups.save(db, site.folder, file)


def as_bytes(site: Site) -> bytes:
    stream = io.BytesIO()
    try:
        with backups.snapshot(site.database) as db:
            backups.write(db, site.folder, stream)
    except OSError as error:
        raise BackupError(translate("backups.not-made", reason=backups.reason(error))) from error
    return stream.getvalue()


def contents(manifest: Manifest) -> str:
    """Such as "3 children, 1 class and 20 games"."""
    counts = {table: manifest.count(table) for table in ("children", "classes", "games", "answers")}
    counts["lessons"] = len(manifest.lessons)
    held = [kind for kind, count in counts.items() if count or kind == "children"]
    return listing([translate(f"backups.count.{kind}", count=counts[kind]) for kind in held], "and")


def whose_cards(site: Site, child_ids: Set[str]) -> list[str]:
    """A line for each class that has any of these children."""
    lines = []
    with site.database.read() as db:
        for group in classes.with_children(db):
            members = children.in_class(db, group.id)
            names = names_for_grown_ups(members)
            if some := [names[child.id] for child in members if child.id in child_ids]:
                code = "everyone" if len(some) == len(names) > 1 else "some"
                class_name = group.name or translate("grown_ups.no-class")
                lines.append(translate(f"backups.cards.{code}", class_name=class_name, names=some))
    return lines
