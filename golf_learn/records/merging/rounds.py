"""Where a child has got to in each lesson and in practice, when both sides have a place."""

from sqlalchemy import Connection, select

from golf_learn.records import activities, tables
from golf_learn.records.activities import SavedRound
from golf_learn.records.merging.forks import original
from golf_learn.records.merging.tally import Additions


def add(db: Connection, new: Connection, child_id: str, added: Additions) -> None:
    """Call it once the answers have been added."""
    table = tables.activities
    for row in new.execute(table.select().where(table.c.child_id == child_id)).mappings().all():
        ours, theirs = (activities.load(side, child_id, row["kind"]) for side in (db, new))
        if ours == theirs or _worth(db, child_id, theirs) <= _worth(db, child_id, ours):
            continue
        db.execute(table.delete().where(table.c.child_id == child_id, table.c.kind == row["kind"]))
        db.execute(table.insert(), dict(row))
        added.count("rounds")


def _worth(db: Connection, child_id: str, saved: SavedRound) -> tuple[bool, bool, int]:
    """A round that the other side took further would write over its answers. Else most taps win."""
    state, answers = saved.round, tables.answers.c
    if state is None:
        return saved.version > 0, False, 0
    done = db.scalars(
        select(answers.id).where(
            answers.child_id == child_id, answers.solved, answers.id.startswith(f"{state.id}-")
        )
    )
    asked = state.at + bool(state.attempt and state.attempt.solved)
    behind = {state.answer_id(at) for at in range(asked)}
    return True, set(map(original, done)) <= behind, saved.version
