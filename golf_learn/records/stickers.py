"""Each child's sticker book. Stickers are only ever added."""

from datetime import datetime

from sqlalchemy import Connection, func, select

from golf_learn.pictures.stickers import STICKERS
from golf_learn.records.tables import stickers


def give(db: Connection, child_id: str, reason: str, now: datetime) -> None:
    """Add the next sticker of the set, so that a book fills before any sticker repeats."""
    count = db.execute(select(func.count()).where(stickers.c.child_id == child_id)).scalar_one()
    sticker = STICKERS[count % len(STICKERS)]
    db.execute(
        stickers.insert(),
        {"child_id": child_id, "number": count, "sticker": sticker, "reason": reason, "at": now},
    )


def book(db: Connection, child_id: str) -> list[str]:
    """Oldest first."""
    query = select(stickers.c.sticker).where(stickers.c.child_id == child_id)
    return list(db.execute(query.order_by(stickers.c.number)).scalars())
