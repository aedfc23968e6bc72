"""Answers. One row for each question, rewritten as the child climbs the ladder."""

from datetime import datetime

from sqlalchemy import Connection, bindparam

from golf_learn.activities.outcome import Answer
from golf_learn.records.tables import answers

_ADD = answers.insert()
_CHANGE = answers.update().where(
    answers.c.child_id == bindparam("child"), answers.c.id == bindparam("key")
)


def save(db: Connection, answer: Answer, now: datetime) -> None:
    values = {
        **vars(answer),
        "at": now,
        "tries": " ".join(map(str, answer.tries)),
        "supports": " ".join(answer.supports),
    }
    key = {"child_id": values.pop("child_id"), "id": values.pop("id")}
    if not db.execute(_CHANGE, {"child": answer.child_id, "key": answer.id, **values}).rowcount:
        db.execute(_ADD, {**key, **values})
