"""What classmates are called where anyone in the room can look: as little as tells them apart."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from golf_learn.people.naming import told_apart
from golf_learn.people.players import name_of
from golf_learn.records.children import Child


class NameTag(NamedTuple):
    child: Child
    name: str


def name_tags(classmates: Sequence[Child]) -> list[NameTag]:
    """In alphabetical order. Two Mias become Mia B and Mia K, or Mia Ba and Mia Br."""
    namesakes: dict[str, set[str]] = {}
    for child in classmates:
        namesakes.setdefault(name_of(child), set()).add(child.family_name)
    short = {child.id: _tag(child, namesakes[name_of(child)]) for child in classmates}
    names = told_apart(classmates, short)
    tags = [NameTag(child, names[child.id]) for child in classmates]
    return sorted(tags, key=lambda tag: unicodedata.normalize("NFKD", tag.name).casefold())


def _tag(child: Child, families: set[str]) -> str:
    family, others = child.family_name, families - {child.family_name}
    starts = (family[:letters] for letters in range(len(family)))
    start = next((s for s in starts if not any(other.startswith(s) for other in others)), family)
    return f"{name_of(child)} {start}".strip()
