"""Deleting children and classes, with every row that is theirs."""

import logging
from pathlib import Path

from sqlalchemy import Connection, select

from golf_learn.pictures.characters import GUESTS
from golf_learn.records import browsers, schema, staging
from golf_learn.records.database import Database
from golf_learn.records.errors import StorageError
from golf_learn.records.tables import access, children, classes, games, seats

log = logging.getLogger(__name__)

# The other two guests are Grandma and Grandpa.
_STAND_INS = (*GUESTS[:2], *GUESTS[4:], *GUESTS[2:4])


def delete_child(db: Connection, child_id: str) -> None:
    """Their answers, stickers, lessons, set work and sheets go with their row, by cascade."""
    theirs = select(seats.c.game_id).where(seats.c.child_id == child_id)
    others = seats.alias()
    shared = select(others.c.game_id).where(
        others.c.game_id.in_(theirs), others.c.child_id != child_id
    )
    for game_id in set(db.execute(shared).scalars()):
        _seat_a_guest(db, game_id, child_id)
    db.execute(games.delete().where(games.c.id.in_(theirs)))
    browsers.sign_out(db, child_id)
    db.execute(access.delete().where(access.c.name.endswith(f":{child_id}")))  # wrong tries
    db.execute(children.delete().where(children.c.id == child_id))


def delete_class(db: Connection, class_id: str) -> None:
    in_class = select(children.c.id).where(children.c.class_id == class_id)
    for child_id in db.execute(in_class).scalars().all():
        delete_child(db, child_id)
    db.execute(classes.delete().where(classes.c.id == class_id))


def scrub(database: Database, folder: Path) -> None:
    """Clear the places where the names of the deleted would otherwise linger."""
    staging.sweep(folder)
    if database.file:
        try:
            _rewrite_names(database)
        except StorageError as error:  # the deleting itself is done
            log.warning("Traces of a deleted name may stay until the next is deleted. %s", error)
        database.empty_log()


def _rewrite_names(database: Database) -> None:
    """SQLite overwrites a deleted row, but not the copies left when it moved between pages."""
    with schema.altering(database) as db:  # where deleting does not cascade
        for table in (classes, children):
            db.exec_driver_sql(f"CREATE TEMP TABLE kept AS SELECT * FROM {table.name}")
            db.execute(table.delete())
            db.exec_driver_sql(f"INSERT INTO {table.name} SELECT * FROM kept")
            db.exec_driver_sql("DROP TABLE kept")


def _seat_a_guest(db: Connection, game_id: str, child_id: str) -> None:
    taken = set(db.execute(select(seats.c.face).where(seats.c.game_id == game_id)).scalars())
    face = next(guest for guest in _STAND_INS if guest not in taken)
    db.execute(games.update().where(games.c.id == game_id).values(version=games.c.version + 1))
    db.execute(
        seats.update()
        .where(seats.c.game_id == game_id, seats.c.child_id == child_id)
        .values(child_id=None, face=face)
    )
