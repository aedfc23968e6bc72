"""What a column's heading means, and the other words that class lists use."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from golf_learn.people.typed_names import key, words

NAME_KINDS = ("given", "nickname", "family", "name", "full", "reversed", "pupil")
Meaning = dict[str, int]  # each kind of column that a heading may be, with its rank
_WORKED_OUT = 10


@cache
def known(group: str) -> frozenset[str]:
    return frozenset(_keys(_vocabulary()["words"][group]))


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Meaning:
    if len(heading) > 80:
        return {}
    if known("private") & set(words(heading)):
        return {"private": 0}
    # Kolibri adds a code in brackets, and PowerSchool puts a table's name or number in front.
    inside = re.findall(r"\(([A-Z_]+)\)", heading)
    outside = re.sub(r"\(.*?\)|\[.*?\]|\b20\d\d[/-]\d{2,4}", " ", heading)  # or a school year
    for text in (*inside, heading, outside):
        if found := _table().get(key(text.strip())):
            return found
    return _put_together(words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", outside)))


def score(cells: Sequence[str]) -> int:
    """How many headings are known, or 0 for a row that heads no column of names."""
    meanings = [found for cell in cells[:200] if (found := meaning(cell.strip()))]
    return len(meanings) if any(kind in one for one in meanings for kind in NAME_KINDS) else 0


def _put_together(parts: list[str]) -> Meaning:
    """Such as "Pupil's surname", "Nom de la classe" or "Surname, Forename"."""
    table = _table()
    parts = [
        part
        for part in parts
        if part not in known("linking") and not _is_pupil(part) and not _is_pupil(part, "l")
    ]
    if found := table.get("".join(parts)):
        return found
    parts = [part for part in parts if part not in known("padding")]
    if found := table.get("".join(parts)):
        return _worse(found)
    named = "".join(part for part in parts if not _is_label(part))
    if "class" in table.get(named, {}):
        return _worse({"class": table[named]["class"]})
    for cut in range(1, len(parts)):
        first, second = (table.get("".join(half), {}) for half in (parts[:cut], parts[cut:]))
        if _are_halves(first, second):
            return {"full": 0}
        if _are_halves(second, first):
            return {"reversed": 0}
    return {}


def _worse(found: Meaning) -> Meaning:
    """A heading that is known as it stands comes before one that had to be worked out."""
    return {kind: rank + _WORKED_OUT for kind, rank in found.items()}


def _is_label(word: str) -> bool:
    """What may stand beside the word for a class: "Class name", "Year/Class"."""
    kinds = _table().get(word, {}).keys()
    return word in known("labels") or bool(kinds & {"name", "year"})


def _is_pupil(word: str, article: str = "") -> bool:
    return "pupil" in _table().get(word.removeprefix("del").removeprefix(article), {})


def _are_halves(given: Meaning, family: Meaning) -> bool:
    if "given" in given:
        return "family" in family or "name" in family
    return "name" in given and "family" in family


@cache
def _table() -> dict[str, Meaning]:
    table: dict[str, Meaning] = {}
    for kind, ranks in _vocabulary()["headings"].items():
        for rank, headings in enumerate(ranks):
            for heading in _keys(headings):
                table.setdefault(heading, {}).setdefault(kind, rank)
    return table


def _keys(listed: str) -> list[str]:
    return [key(one.strip()) for one in listed.split(",")]


@cache
def _vocabulary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))
