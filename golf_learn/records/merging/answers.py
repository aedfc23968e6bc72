"""One child's answers from both sides.

An id says only where in a game or a round a question came. If both sides played on from there, one
id stands for two answers, so an answer is known by its question and its time as well.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from golf_learn.records.merging.forks import forked, original
from golf_learn.records.merging.tally import Additions
from golf_learn.records.tables import answers

_Row = dict[str, Any]


def add(
    db: Connection, new: Connection, child_id: str, games: Mapping[str, str], added: Additions
) -> tuple[int, bool]:
    """Gives how many were brought over, and whether the backup lacks any that are here.

    `games` gives the id here of each of the backup's games that has another.
    """
    ours, theirs = _rows(db, child_id), _rows(new, child_id)
    taken = {row["id"] for row in ours}
    # A sheet is marked as a whole, and corrected in place, so the marks here stand.
    marked = {row["source_id"] for row in ours if row["source"] == "paper"}
    alike = defaultdict(list)
    for row in ours:
        alike[_place(row)].append(row)
    fresh, further, covered = [], 0, set()
    for row in theirs:
        others = alike[_place(row)]
        if same := next((one for one in others if _leads_to(row, one)), None):
            covered |= {same["id"]} if _leads_to(same, row) else set()
            continue
        if row["source"] == "paper" and row["source_id"] in marked:
            continue
        moved = row["source_id"] in games
        row |= {"source_id": games[row["source_id"]]} if moved else {}
        if begun := next((one for one in others if _leads_to(one, row)), None):
            begun |= row | {"id": begun["id"]}
            which = (answers.c.child_id == child_id) & (answers.c.id == begun["id"])
            db.execute(answers.update().where(which), begun)
            covered.add(begun["id"])
            further += 1
            continue
        # The game that has this id here may yet come to the same place, and write over it.
        if moved or row["id"] in taken:
            row["id"] = forked(row["id"], (row["id"], row["at"], row["question"]))
        fresh.append(row)
    if fresh:
        db.execute(answers.insert(), fresh)
    added.count("answers", len(fresh) + further)
    return len(fresh) + further, covered != taken


def _rows(db: Connection, child_id: str) -> list[_Row]:
    query = answers.select().where(answers.c.child_id == child_id).order_by(answers.c.at)
    return [dict(row) for row in db.execute(query).mappings()]


def _place(row: _Row) -> tuple[str, str, str]:
    return original(row["id"]), row["kind"], row["question"]


def _leads_to(earlier: _Row, later: _Row) -> bool:
    """Whether they are one go at a question. Its row is rewritten at each try until it is right."""
    tries, more = earlier["tries"].split(), later["tries"].split()
    if earlier["at"] == later["at"]:
        return bool(tries == more and earlier["solved"] == later["solved"])
    return not earlier["solved"] and earlier["at"] < later["at"] and more[: len(tries)] == tries
