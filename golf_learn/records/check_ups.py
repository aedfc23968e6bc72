"""Answers to check-ups. A child has one place for each question, whether on screen or on paper."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from golf_learn.activities.check_up import ANSWER_PREFIX, answer_id
from golf_learn.records.tables import answers
from golf_learn.tutor.check_ups import CheckUp


class Taken(NamedTuple):
    """One child's answers to one form, as far as they have got."""

    given: dict[int, int | None]
    at: datetime  # of the last
    on_paper: bool


def taken(db: Connection, check_up: CheckUp, child_ids: Sequence[str]) -> dict[str, Taken]:
    """For those who have answered any."""
    numbers = _numbers(check_up)
    query = select(
        answers.c.child_id, answers.c.id, answers.c.tries, answers.c.at, answers.c.source
    )
    query = query.where(answers.c.child_id.in_(child_ids), answers.c.id.in_(numbers))
    found: dict[str, Taken] = {}
    for child_id, key, tries, at, source in db.execute(query.order_by(answers.c.at)):
        given = found[child_id].given if child_id in found else {}
        given[numbers[key]] = int(tries) if tries else None
        found[child_id] = Taken(given, at, source == "paper")
    return found


def units_begun(db: Connection, child_ids: Sequence[str]) -> list[str]:
    """The check-ups in which any of them has an answer, the latest first."""
    theirs = answers.c.child_id.in_(child_ids), answers.c.id.startswith(ANSWER_PREFIX)
    query = select(answers.c.source_id).where(*theirs).group_by(answers.c.source_id)
    names = db.scalars(query.order_by(func.max(answers.c.at).desc()))
    return list(dict.fromkeys(name.partition(" ")[0] for name in names))


def clear(db: Connection, check_up: CheckUp, child_id: str) -> None:
    """Along with any second set of answers that a backup has brought."""
    theirs = answers.c.child_id == child_id, answers.c.id.startswith(ANSWER_PREFIX)
    db.execute(answers.delete().where(*theirs, answers.c.source_id == check_up.name))


def _numbers(check_up: CheckUp) -> dict[str, int]:
    return {answer_id(check_up, asked): asked.number for asked in check_up.questions}
