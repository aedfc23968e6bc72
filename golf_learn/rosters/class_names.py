"""A class that is named once, for all the children below it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from golf_learn.people.typed_names import words
from golf_learn.rosters import spelling
from golf_learn.rosters.headings import known

_LABELLED = re.compile(
    r"(?:class|klasse|classe|clase|klas|groep|grupo|turma|klasa|form|reg group|homeroom)"
    r"(?: list)?(?:\s*:\s*([^,;:]{1,30})$|\s+(\d{1,2}[º°]?[^\W\d]{0,3})\b)",
    re.IGNORECASE,
)
_CODE = re.compile(r"\d{1,2}[º°ª]?([^\W\d]{1,3}| [A-Z])|(Y|C[EM])\d\w?")
_NUMBERED = re.compile(r"(year|grade) \d{1,2}[^\W\d]{0,3}\b", re.IGNORECASE)
_WORDED = re.compile(
    r"(?:class|year|grade) (\w+(?: \w+)?)|([\w']+(?: [\w']+)?) class|(\d\w\w) grade", re.IGNORECASE
)


def labelled(text: str) -> tuple[str, str] | None:
    """The class in a line such as "Class 2B" or "Class: Oak", and the words that name it."""
    found = _LABELLED.match(text)
    return (found[1] or found[2], found[0]) if found else None


def implied(text: str) -> str | None:
    """The class in a line such as "2C", "Year 3" or "Oak Class", but not "Class register"."""
    text = text.rstrip(": ")
    if _CODE.fullmatch(text):
        return text
    if (found := _WORDED.fullmatch(text)) and not spelling.is_given_name(text):
        others = known("title") | known("summary") | known("staff") | {"name", "names", "of"}
        if others.isdisjoint(words("".join(found.groups("")))):
            return text
    return found[0] if (found := _NUMBERED.match(text)) else None  # "Year 3 (Mrs Doe)"


def are_merged(cells: Sequence[str]) -> bool:
    """Whether a column names each class once, on its first row, as merged cells are exported."""
    below = [(cell, under) for cell, under in pairwise([*cells, "end"]) if cell]
    return (
        cells.count("") > 1
        and bool(cells[0])
        and all(cell != under for cell, under in below)
        and sum(not under for _, under in below) > len(below) / 2
    )
