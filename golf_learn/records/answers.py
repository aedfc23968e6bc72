"""Answers. One row for each question, rewritten as the child climbs the ladder."""

from datetime import datetime

from sqlalchemy import Connection, bindparam

from golf_learn.activities.outcome import NewAnswer, TrueAnswer
from golf_learn.records.tables import answers

_ADD = answers.insert()
_WHICH = (answers.c.child_id == bindparam("child"), answers.c.id == bindparam("key"))
_CHANGE = answers.update().where(*_WHICH)


def save(db: Connection, answer: NewAnswer, now: datetime) -> None:
    values = {
        **vars(answer),
        "at": now,
        "tries": " ".join(map(str, answer.tries)),
        "supports": " ".join(answer.supports),
    }
    key = {"child_id": values.pop("child_id"), "id": values.pop("id")}
    if not db.execute(_CHANGE, {"child": answer.child_id, "key": answer.id, **values}).rowcount:
        db.execute(_ADD, {**key, **values})


def withdraw_if_wronged(db: Connection, true: TrueAnswer) -> bool:
    """Take a question off the record if the true answer was given to it, and marked wrong."""
    which = {"child": true.child_id, "key": true.id}
    row = db.execute(answers.select().where(*_WHICH), which).first()
    if row is None:
        return False
    tries = row.tries.split()
    wronged = str(true.value) in (tries[:-1] if row.solved else tries)
    if wronged:
        db.execute(answers.delete().where(*_WHICH), which)
    return wronged
