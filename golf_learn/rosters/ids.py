"""How much a school id says. Many are only a child's place in one list."""

import re
from collections.abc import Iterable

from golf_learn.people.typed_names import key


def id_key(school_id: str | None) -> str:
    """A spreadsheet drops the zeros from 007 as soon as it is opened."""
    return key(school_id).lstrip("0") or "0" if school_id else ""


def is_long(school_id: str | None) -> bool:
    """Too long to be a row's number."""
    return len(id_key(school_id)) > 3


def count_from_one(school_ids: Iterable[str]) -> bool:
    """Whether a class's ids are a register's numbers, such as 5A01, 5A02 or 2024001, 2024002."""
    keys = sorted(map(id_key, school_ids))
    return len({one[:-2] for one in keys}) == 1 and bool(re.search(r"[\D0]1$", keys[0]))
