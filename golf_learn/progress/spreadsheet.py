"""CSV that a spreadsheet opens correctly, and the cells that every export shares."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo

from golf_learn.people.names import names_for_grown_ups, own_name
from golf_learn.records import classes
from golf_learn.records.children import Child, in_class
from golf_learn.records.database import Connection
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question
from golf_learn.words import say

CsvValue = str | int | None

WHO = ("class", "given_name", "family_name", "school_id", "child_id")


def to_csv(columns: Sequence[str], rows: Iterable[Sequence[CsvValue]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def named(
    db: Connection, children: Sequence[Child]
) -> Iterator[tuple[Child, tuple[CsvValue, ...], str]]:
    titles = {one.id: one.name for one in classes.everyone(db)}
    listed = {
        id: names_for_grown_ups(in_class(db, id)) for id in {child.class_id for child in children}
    }
    for child in children:
        title = titles.get(child.class_id or "")
        who = (title, own_name(child), child.family_name, child.school_id, child.id)
        yield child, who, listed[child.class_id][child.id]


def as_seen(question: Question | None, answer: int) -> CsvValue:
    """A choice is stored as a number, but is written out as the child saw it."""
    seen = question.named(answer) if question and answer in question.choices else answer
    return say(seen) if isinstance(seen, Message) else seen


def local_time(moment: datetime, zone: tzinfo | None) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M:%S}"


def _inert(cell: CsvValue) -> CsvValue:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if not isinstance(cell, str):
        return cell
    opening = unicodedata.normalize("NFKC", cell.lstrip()[:1])
    return f"'{cell}" if opening in ("=", "+", "-", "@") else cell
