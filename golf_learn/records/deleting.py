"""Deleting children and classes, with every row that is theirs."""

from contextlib import closing, suppress
from sqlite3 import Error as SqliteError

from sqlalchemy import Connection, select

from golf_learn.pictures.characters import GUESTS
from golf_learn.records import browsers
from golf_learn.records.database import Database
from golf_learn.records.tables import access, children, classes, games, seats

# The other two guests are Grandma and Grandpa.
_STAND_INS = (*GUESTS[:2], *GUESTS[4:], *GUESTS[2:4])


def delete_child(db: Connection, child_id: str) -> None:
    """Their answers, stickers, lessons and sheets go with their row, by cascade."""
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


def scrub(database: Database) -> None:
    """Empty SQLite's write-ahead log, where deleted rows would otherwise linger."""
    if database.file:
        with suppress(SqliteError), closing(database.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _seat_a_guest(db: Connection, game_id: str, child_id: str) -> None:
    taken = set(db.execute(select(seats.c.face).where(seats.c.game_id == game_id)).scalars())
    face = next(guest for guest in _STAND_INS if guest not in taken)
    db.execute(games.update().where(games.c.id == game_id).values(version=games.c.version + 1))
    db.execute(
        seats.update()
        .where(seats.c.game_id == game_id, seats.c.child_id == child_id)
        .values(child_id=None, face=face)
    )
