"""Keeping a sheet under its code, and finding it again."""

from collections.abc import Iterable
from datetime import datetime

from golf_learn.people.names import names_for_grown_ups
from golf_learn.printing.codes import new_code, read_code
from golf_learn.printing.sheet import Handout, from_content, to_content
from golf_learn.records import children, sheets
from golf_learn.records.database import Connection


def unused_code(db: Connection) -> str:
    while sheets.load(db, code := new_code()):
        pass
    return code


def unused_codes(db: Connection, count: int) -> list[str]:
    codes: set[str] = set()
    while len(codes) < count:
        codes.add(unused_code(db))
    return list(codes)


def keep(db: Connection, handouts: Iterable[Handout], now: datetime) -> None:
    """Downloading a sheet twice stores it once."""
    for handout in handouts:
        if handout.child_id and not children.load(db, handout.child_id):
            raise ValueError("A child has been deleted since this was made. Please make it again.")
        content, there = to_content(handout.sheet), sheets.load(db, handout.code)
        if there is None:
            sheets.add(db, sheets.SavedSheet(handout.code, handout.child_id, content, now))
        elif (there.child_id, there.content) != (handout.child_id, content):
            raise ValueError("Another sheet has just taken this code. Please make it again.")


def find(db: Connection, typed: str) -> Handout:
    """Raises ValueError with a sentence for the grown-up."""
    code = read_code(typed)
    stored = sheets.load(db, code)
    if stored is None:
        raise ValueError(
            f"No sheet has the code {code}. Check it against the top of the sheet. "
            "A child's sheets are deleted with them."
        )
    sheet = from_content(stored.content)
    child = children.load(db, stored.child_id) if stored.child_id else None
    if child is None:
        return Handout(sheet, code)
    name = names_for_grown_ups(children.in_class(db, child.class_id))[child.id]
    return Handout(sheet, code, name, child.animal, child.id)
