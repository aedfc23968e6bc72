"""One sticker book from two. A sticker is known by when and why it was earned."""

from collections import Counter

from sqlalchemy import Connection

from golf_learn.records.merging.tally import Additions
from golf_learn.records.tables import stickers


def add(db: Connection, new: Connection, child_id: str, added: Additions) -> None:
    book = stickers.select().where(stickers.c.child_id == child_id).order_by(stickers.c.number)
    ours = db.execute(book).all()
    unmatched = Counter((row.at, row.reason) for row in ours)
    fresh: list[dict[str, object]] = []
    for row in new.execute(book).mappings():
        unmatched[row["at"], row["reason"]] -= 1
        if unmatched[row["at"], row["reason"]] < 0:
            fresh.append({**row, "number": len(ours) + len(fresh)})
    if fresh:
        db.execute(stickers.insert(), fresh)
    added.count("stickers", len(fresh))
