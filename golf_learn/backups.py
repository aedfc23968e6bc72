"""Backing up a site, adding a backup to it, and saying what a backup holds."""

import io
from collections.abc import Iterator, Mapping, Sequence, Set
from pathlib import Path

from golf_learn.people.names import full_name, names_for_grown_ups
from golf_learn.people.players import relearn
from golf_learn.records import backups, children, classes, merging
from golf_learn.records.backup_format import BackupError, Manifest
from golf_learn.records.children import Child
from golf_learn.records.merging import Merged
from golf_learn.records.merging.tally import Additions
from golf_learn.records.unpacking import BackupFile
from golf_learn.site import Site
from golf_learn.words import listing, translate

MOST_NAMES = 8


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


def add(site: Site, source: BackupFile) -> Merged:
    return merging.add(source, site.folder, site.database, relearn)


def news(site: Site, done: Merged) -> list[str]:
    """Sentences for a grown-up: what was added, and then anything that did not go in as it was."""
    added, kinds = done.added, ("children", "classes", "games", "answers", "flags", "stickers")
    if held := _counted({kind: added.counts[kind] for kind in (*kinds, "sheets", "lessons")}):
        lines = [translate("backups.add.done", contents=held)]
    else:
        lines = [translate("backups.add.caught-up" if added.changed else "backups.add.nothing-new")]
    for kind in ("games-further", "forks", "set-work"):
        if count := added.counts[kind]:
            lines.append(translate(f"backups.add.{kind}", count=count))
    with site.database.read() as db:
        lines += _about_children(children.everyone(db), added)
    for was, now in added.new_class_names.items():
        lines.append(translate("backups.add.new-class-name", was=was, now=now))
    if added.lessons_kept:
        lines.append(translate("backups.add.lessons-kept", files=added.lessons_kept))
    if added.sheets_kept:
        lines.append(translate("backups.add.sheets-kept", codes=added.sheets_kept))
    return lines


def _about_children(everyone: Sequence[Child], added: Additions) -> Iterator[str]:
    names = names_for_grown_ups(everyone)

    def naming(code: str, ids: Set[str]) -> Iterator[str]:
        if some := [name for child_id, name in names.items() if child_id in ids]:
            yield translate(f"backups.add.{code}", names=listing(some, "and", most=MOST_NAMES))

    yield from naming("newcomers", added.children)
    known = {full_name(one).casefold() for one in everyone if one.id not in added.children}
    alike = {one.id for one in everyone if one.given_name and full_name(one).casefold() in known}
    yield from naming("namesakes", alike & added.children)
    for child in everyone:
        if was := added.new_animals.get(child.id):
            was, now = (translate(f"names.{animal}") for animal in (was, child.animal))
            yield translate("backups.add.new-animal", name=child.given_name or was, animal=now)
    yield from naming("settings-kept", added.settings_kept)


def contents(manifest: Manifest) -> str:
    """Such as "3 children, 1 class and 20 games"."""
    counts = {table: manifest.count(table) for table in ("children", "classes", "games", "answers")}
    counts["lessons"] = len(manifest.lessons)
    return _counted(counts, always="children")


def _counted(counts: Mapping[str, int], always: str = "") -> str:
    held = [kind for kind, count in counts.items() if count or kind == always]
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
