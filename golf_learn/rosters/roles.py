"""Cells that say whether a row is a pupil or a grown-up."""

from collections.abc import Sequence

from golf_learn.people.typed_names import key, words
from golf_learn.rosters.grid import GridRow
from golf_learn.rosters.headings import known, meaning


def are_roles(cells: list[str]) -> bool:
    """For a column that has no heading to say so."""
    return any(map(_is_childs, cells)) and sum(map(_is_role, cells)) > len(cells) / 2


def without_roles(rows: Sequence[GridRow]) -> list[list[str]]:
    """The word Student is no heading in a column that goes on Student, Teacher."""
    wide = list({row.cells: row for row in rows if len(row.filled) > 1}.values())
    columns = {n for row in wide for n, cell in enumerate(row.cells) if cell and _is_role(cell)}
    roles = {n for n in columns if len(wide) > 1 and are_roles([row.cell(n) for row in wide])}
    return [
        [cell for n, cell in enumerate(row.cells) if not (n in roles and _is_role(cell))]
        for row in rows
    ]


def staff_among(roles: set[str]) -> set[str]:
    """Once some rows are marked as pupils, any other role is a grown-up's."""
    staff = {role for role in roles if known("staff") & set(words(role))}
    pupils = {role for role in roles if any("pupil" in meaning(word) for word in words(role))}
    return staff | (roles - pupils if pupils else set())


def is_filed_as_staff(status: str, class_name: str) -> bool:
    """As "Teaching assistant" or "Staff". Not as "Awaiting a parent", or in a class called TA."""
    said, group = words(status), key(class_name)
    marks = {*(said[-1:] if len(said) <= 2 else ()), group if len(group) > 2 else ""}
    return bool(marks & known("staff"))


def _is_role(cell: str) -> bool:
    return _is_childs(cell) or key(cell) in known("staff")


def _is_childs(cell: str) -> bool:
    return key(cell) in known("members") or "pupil" in meaning(cell)
