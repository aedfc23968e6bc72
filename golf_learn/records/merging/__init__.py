"""Adding a backup's children and their work to the data: all of it, or none of it.

The two sides may share a past and have both moved on. Nothing records where they parted, so each
kind of row is compared by what it holds. That also makes adding a file twice harmless.
"""

import filecmp
import shutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, select

from golf_learn.records import children, copies, file_names, restoring, sign_in_cards, tables
from golf_learn.records.backup_format import LESSONS
from golf_learn.records.database import Database
from golf_learn.records.merging import answers, games, people, rounds, set_work, stickers
from golf_learn.records.merging.tally import Additions
from golf_learn.records.unpacking import BackupFile

Relearn = Callable[[Connection, children.Child], None]


@dataclass(frozen=True)
class Merged:
    added: Additions
    copy: Path | None  # of the data as it was; None if it had no child, or is unchanged
    cards_lost: frozenset[str]  # the ids of new children whose sign-in cards do not work here


def add(source: BackupFile, folder: Path, database: Database, relearn: Relearn) -> Merged:
    """`relearn` works a child's ratings out afresh, when each side had answers of its own."""
    added = Additions()
    # The undo outlives the transaction, so that the lessons go again if the commit fails.
    with restoring.unpacked(source, folder) as staged, ExitStack() as undo:
        with database.write() as db, staged.database.write() as new:
            if not database.file:
                restoring.shut_out_writers(db, tables.metadata.sorted_tables)
            copy = copies.keep(db, folder, "before-restore") if children.everyone(db) else None
            if copy:
                undo.callback(copy.unlink)
            cards_lost = sign_in_cards.recover(new, staged.manifest, folder)
            _add_rows(db, new, added, relearn)
            _add_lessons(staged.folder / LESSONS, folder / LESSONS, added, undo)
        if added.changed:
            undo.pop_all()
    return Merged(added, copy if added.changed else None, cards_lost & added.children)


def _add_rows(db: Connection, new: Connection, added: Additions, relearn: Relearn) -> None:
    everyone = children.everyone(new)
    # Asked first, since the answer changes as rows arrive.
    played_last = {child.id for child in everyone if people.played_last(db, new, child.id)}
    people.add_newcomers(db, new, everyone, added)
    renamed = games.add(db, new, added)
    for child in everyone:
        brought, lacks_some = answers.add(db, new, child.id, renamed, added)
        stickers.add(db, new, child.id, added)
        rounds.add(db, new, child.id, added)
        set_work.add(db, new, child.id, added)
        if child.id in added.children:
            continue
        people.combine(db, child, added, theirs_lead=child.id in played_last, rated=bool(brought))
        if brought and lacks_some and (both := children.load(db, child.id)):
            relearn(db, both)
    _add_sheets(db, new, added)
    if added.changed:
        # A tap that was made on a page from before must not land on what has taken its place.
        db.execute(tables.browsers.update().values(version=tables.browsers.c.version + 1))


def _add_sheets(db: Connection, new: Connection, added: Additions) -> None:
    sheets = tables.sheets
    for row in new.execute(sheets.select()).mappings():
        ours = db.execute(select(sheets.c.content).where(sheets.c.code == row["code"])).first()
        if ours is None:
            db.execute(sheets.insert(), dict(row))
            added.count("sheets")
        elif ours.content != row["content"]:
            added.sheets_kept.append(row["code"])


def _add_lessons(theirs: Path, ours: Path, added: Additions, undo: ExitStack) -> None:
    for file in sorted(path for path in theirs.rglob("*") if path.is_file()):
        name = file.relative_to(theirs)
        target = ours / name
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            undo.callback(target.unlink, missing_ok=True)
            shutil.move(file, target)
            added.count("lessons")
        elif not filecmp.cmp(file, target, shallow=False):
            added.lessons_kept.append(file_names.as_text(name.as_posix()))
