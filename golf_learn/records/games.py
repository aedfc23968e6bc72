"""Games and their seats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, select

from golf_learn.activities.golf.state import Agenda, Game, GameMode, HoleRecord, Seat
from golf_learn.records import agendas, stored
from golf_learn.records.errors import StaleError
from golf_learn.records.lookup import Lookup
from golf_learn.records.tables import games, seats


@dataclass(frozen=True)
class SavedGame:
    game: Game
    version: int
    status: str
    started_at: datetime
    played_at: datetime


_ROWS = (
    select(games, seats.c.child_id, seats.c.bot_level, seats.c.face)
    .join_from(games, seats)
    .order_by(games.c.started_at.desc(), games.c.id, seats.c.number)
)
_LOAD = Lookup(_ROWS.where(games.c.id == bindparam("key")))
_SAVE = games.update().where(games.c.id == bindparam("key"), games.c.version == bindparam("was"))
_OF_CHILD = (
    select(games.c.id, games.c.mode)
    .join_from(seats, games)
    .where(seats.c.child_id == bindparam("child"))
)
_PLAYING = _OF_CHILD.where(games.c.status == "playing").order_by(games.c.played_at)
_LAST_FINISHED = (
    _OF_CHILD.where(games.c.status == "finished", games.c.mode == bindparam("kind"))
    .order_by(games.c.started_at.desc())
    .limit(1)
)


def add(db: Connection, game: Game, now: datetime) -> None:
    fixed = {"id": game.id, "mode": game.mode, "rules": game.rules, "started_at": now}
    options = {"memory": game.memory, "open_hands": game.open_hands}
    db.execute(games.insert(), {**fixed, **options, **_changing(game, now), "version": 1})
    db.execute(
        seats.insert(),
        [{"game_id": game.id, "number": n, **vars(seat)} for n, seat in enumerate(game.seats)],
    )


def load(db: Connection, game_id: str) -> SavedGame | None:
    """Raises ValueError when the stored game cannot be read."""
    rows = _LOAD.rows(db, game_id)
    return _saved(rows) if rows else None


def save(db: Connection, game: Game, was: int, now: datetime) -> None:
    """Raises StaleError unless the stored game is still at version `was`."""
    values = {"key": game.id, "was": was, "version": was + 1, **_changing(game, now)}
    if not db.execute(_SAVE, values).rowcount:
        raise StaleError


def set_aside(db: Connection, game_id: str, why: Literal["left", "unreadable"]) -> None:
    """Keep a game, but stop offering to carry on with it."""
    db.execute(
        games.update()
        .where(games.c.id == game_id, games.c.status == "playing")
        .values(status=why, version=games.c.version + 1)
    )


def playing(db: Connection, child_id: str) -> dict[GameMode, str]:
    """The id of the child's latest unfinished game in each mode."""
    return {row.mode: row.id for row in db.execute(_PLAYING, {"child": child_id})}


def last_finished(db: Connection, child_id: str, mode: GameMode) -> str | None:
    return db.execute(_LAST_FINISHED, {"child": child_id, "kind": mode}).scalar()


def played_by(db: Connection, child_id: str, most: int) -> list[SavedGame]:
    """The child's latest games, newest first, without any that cannot be read."""
    latest = (
        select(games.c.id)
        .join_from(seats, games)
        .where(seats.c.child_id == child_id)
        .order_by(games.c.started_at.desc())
        .limit(most)
    )
    ids = db.execute(latest).scalars().all()
    return _readable(db.execute(_ROWS.where(games.c.id.in_(ids))))


def finished_by(
    db: Connection, child_id: str, length: int, rules: str | None = None
) -> list[SavedGame]:
    """Of that many holes. With `rules`, only the games of that rule set, whatever their options."""
    found = select(seats.c.game_id).where(seats.c.child_id == child_id)
    wanted = [games.c.id.in_(found), games.c.status == "finished", games.c.length == length]
    if rules:
        wanted.append((games.c.rules == rules) | games.c.rules.startswith(f"{rules}+"))
    return _readable(db.execute(_ROWS.where(*wanted)))


def _readable(rows: Iterable[Row[Any]]) -> list[SavedGame]:
    found = []
    for _, of_one_game in groupby(rows, lambda row: row.id):
        try:
            found.append(_saved(list(of_one_game)))
        except ValueError:
            continue
    return found


def _changing(game: Game, now: datetime) -> dict[str, object]:
    return {
        "length": game.length,
        "holes": stored.dump(tuple[HoleRecord, ...], game.holes),
        "step": stored.dump(Agenda, game.agenda),
        "status": "finished" if game.finished else "playing",
        "played_at": now,
    }


def _saved(rows: Sequence[Row[Any]]) -> SavedGame:
    row = rows[0]
    holes = stored.load(tuple[HoleRecord, ...], row.holes)
    agenda = agendas.load(row.step, holes)
    sitting = tuple(Seat(seat.face, seat.child_id, seat.bot_level) for seat in rows)
    game = Game(
        row.id, row.mode, row.rules, row.length, sitting, row.memory, row.open_hands, holes, agenda
    )
    return SavedGame(game, row.version, row.status, row.started_at, row.played_at)
