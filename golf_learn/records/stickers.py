"""Each child's sticker book. Stickers are only ever added."""

from datetime import datetime

from sqlalchemy import Connection, func, select

from golf_learn.pictures.stickers import STICKERS
from golf_learn.records.tables import stickers

_FOR_FINISHING = ("game", "lesson", "practice", "puzzles", "check-up")


def give(db: Connection, child_id: str, reason: str, now: datetime) -> None:
    """Add the first that they have fewest of, so that a book fills before any sticker repeats."""
    owned = book(db, child_id)
    count, sticker = len(owned), min(STICKERS, key=owned.count)
    db.execute(
        stickers.insert(),
        {"child_id": child_id, "number": count, "sticker": sticker, "reason": reason, "at": now},
    )


def book(db: Connection, child_id: str) -> list[str]:
    """Oldest first."""
    query = select(stickers.c.sticker).where(stickers.c.child_id == child_id)
    return list(db.execute(query.order_by(stickers.c.number)).scalars())


def finishes(db: Connection, child_id: str) -> int:
    """How many games, lessons and rounds they have finished. Each earned one sticker."""
    earned = (stickers.c.child_id == child_id, stickers.c.reason.in_(_FOR_FINISHING))
    return db.execute(select(func.count()).where(*earned)).scalar_one()
