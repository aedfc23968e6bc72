"""The games of both sides. One that was played on in two ways becomes two games."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, select

from golf_learn.activities.golf.state import HoleRecord
from golf_learn.records import stored
from golf_learn.records.merging.forks import forked, original
from golf_learn.records.merging.tally import Additions
from golf_learn.records.tables import games, seats

_Row = dict[str, Any]


def add(db: Connection, new: Connection, added: Additions) -> dict[str, str]:
    """Gives the id here of each of the backup's games that has another."""
    family = defaultdict(list)
    for game_id in db.scalars(select(games.c.id).order_by(games.c.id)):
        family[original(game_id)].append(game_id)
    renamed = {}
    for game_id in new.scalars(select(games.c.id).order_by(games.c.id)).all():
        theirs, sitting = _game(new, game_id), _seats(new, game_id)
        ids = sorted(family[original(game_id)], key=lambda one: one != game_id)
        ours = next((one for id in ids if _are_one(one := _game(db, id), theirs)), None)
        if ours is None:
            here = forked(game_id, (game_id, theirs["holes"])) if game_id in ids else game_id
            db.execute(games.insert(), theirs | {"id": here})
            for seat in sitting:
                db.execute(seats.insert(), seat | {"game_id": here})
            added.count("games")
            added.count("forks", bool(ids))
        else:
            here = ours["id"]
            if _how_far(theirs) > _how_far(ours):
                db.execute(games.update().where(games.c.id == here), theirs | {"id": here})
                added.count("games-further")
            _seat_again(db, here, sitting, added)
        if here != game_id:
            renamed[game_id] = here
    return renamed


def _game(db: Connection, game_id: str) -> _Row:
    return dict(db.execute(games.select().where(games.c.id == game_id)).mappings().one())


def _seats(db: Connection, game_id: str) -> list[_Row]:
    rows = db.execute(seats.select().where(seats.c.game_id == game_id)).mappings()
    return [dict(row) for row in rows]


def _seat_again(db: Connection, game_id: str, sitting: list[_Row], added: Additions) -> None:
    """A child who was deleted here, and is now back, takes their seat from the guest."""
    for seat in sitting:
        if seat["child_id"] in added.children:
            which = (seats.c.game_id == game_id) & (seats.c.number == seat["number"])
            db.execute(seats.update().where(which), seat | {"game_id": game_id})


def _holes(game: _Row) -> tuple[HoleRecord, ...]:
    try:
        return stored.load(tuple[HoleRecord, ...], game["holes"])
    except ValueError:
        return ()  # so a copy that can be read takes its place


def _are_one(one: _Row, other: _Row) -> bool:
    """Whether either could have been played on into the other."""
    if one["holes"] == other["holes"]:
        return True
    behind, ahead = sorted((one, other), key=_how_far)
    if ahead["status"] == "finished" and _scored(behind) > _scored(ahead):
        return False  # finished early on one side, and played on for longer on the other
    return all(map(_agree, _holes(behind), _holes(ahead)))


def _agree(one: HoleRecord, other: HoleRecord) -> bool:
    if one.deck or other.deck:
        same_moves = all(map(str.__eq__, one.moves.split(), other.moves.split()))
        return one.deck == other.deck and same_moves
    # With real cards, some hands may have been corrected. A hole played twice differs in them all.
    both = [pair for pair in zip(one.hands, other.hands, strict=False) if None not in pair]
    return len(both) < len(one.hands) or any(ours == theirs for ours, theirs in both)


def _scored(game: _Row) -> int:
    return sum(bool(hole.hands) and None not in hole.hands for hole in _holes(game))


def _how_far(game: _Row) -> tuple[Any, ...]:
    holes = _holes(game)
    played = sum(
        len(hole.moves.split()) + len(hole.hands) - hole.hands.count(None) for hole in holes
    )
    finished = bool(holes) and game["status"] == "finished"
    return finished, len(holes), played, game["version"], game["played_at"]
