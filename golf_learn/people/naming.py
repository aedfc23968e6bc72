"""What grown-ups call each child, and which animal a new one gets."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from golf_learn.people.players import name_of
from golf_learn.pictures.characters import ANIMALS
from golf_learn.records.children import Child, in_class
from golf_learn.records.database import Connection
from golf_learn.words import translate


def full_name(child: Child) -> str:
    return f"{name_of(child)} {child.family_name}".strip()


def listed_names(children: Iterable[Child]) -> dict[str, str]:
    """A different name for each child, by id, in the order given."""
    listed = list(children)
    return told_apart(listed, {child.id: full_name(child) for child in listed})


def listed_name(db: Connection, child: Child) -> str:
    """As their class's list has it."""
    return listed_names(in_class(db, child.class_id))[child.id]


def told_apart(listed: Sequence[Child], names: Mapping[str, str]) -> dict[str, str]:
    """Two children of one name are told apart by their animals, and failing that by a number."""
    names = dict(names)
    for child in _sharing(listed, names):
        if child.given_name:
            names[child.id] += f" ({translate(f'names.{child.animal}')})"
    taken = {name.casefold() for name in names.values()}
    for child in sorted(_sharing(listed, names), key=lambda child: (child.created_at, child.id)):
        number = 1
        while (name := f"{names[child.id]} {number}").casefold() in taken:
            number += 1
        names[child.id] = name
        taken.add(name.casefold())
    return names


def count_of(children: int) -> str:
    return "1 child" if children == 1 else f"{children:,} children"


def next_animal(taken: Iterable[str]) -> str:
    """The rarest in the class, since a child who cannot read looks for their animal."""
    return min(ANIMALS, key=Counter(taken).__getitem__)


def _sharing(children: Sequence[Child], names: dict[str, str]) -> list[Child]:
    counts = Counter(name.casefold() for name in names.values())
    return [child for child in children if counts[names[child.id].casefold()] > 1]
