"""What a child is called, which depends on who is looking."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection

from golf_learn.records.children import Child
from golf_learn.words import translate


def own_name(child: Child) -> str:
    """On the child's own screens: their animal, until someone names them."""
    return child.given_name or translate(f"names.{child.animal}")


def full_name(child: Child) -> str:
    """For a grown-up, where the child stands alone and need not be told from a namesake."""
    return f"{own_name(child)} {child.family_name}".strip()


def names_for_grown_ups(children: Collection[Child]) -> dict[str, str]:
    """A different full name for each child, by id, in alphabetical order."""
    return _told_apart(children, {child.id: full_name(child) for child in children})


def names_for_classmates(children: Collection[Child]) -> dict[str, str]:
    """The same where anyone in the room can look, so with as little as tells them apart.

    Two Mias become Mia B and Mia K, or Mia Ba and Mia Br.
    """
    families = defaultdict(set)
    for child in children:
        families[own_name(child)].add(child.family_name)
    names = {child.id: _shortest(child, families[own_name(child)]) for child in children}
    return _told_apart(children, names)


def _shortest(child: Child, families: set[str]) -> str:
    family, others = child.family_name, families - {child.family_name}
    starts = (family[:letters] for letters in range(len(family)))
    start = next((s for s in starts if not any(other.startswith(s) for other in others)), family)
    return f"{own_name(child)} {start}".strip()


def _told_apart(children: Collection[Child], names: dict[str, str]) -> dict[str, str]:
    """Two children of one name are told apart by their animals, and failing that by a number."""
    for child in _sharing(children, names):
        if child.given_name:
            names[child.id] += f" ({translate(f'names.{child.animal}')})"
    taken = {name.casefold() for name in names.values()}
    for child in sorted(_sharing(children, names), key=lambda child: (child.created_at, child.id)):
        number = 1
        while (name := f"{names[child.id]} {number}").casefold() in taken:
            number += 1
        names[child.id] = name
        taken.add(name.casefold())
    # Always alphabetical: no page puts children in order of how well they do.
    in_order = sorted(names, key=lambda id: unicodedata.normalize("NFKD", names[id]).casefold())
    return {id: names[id] for id in in_order}


def _sharing(children: Collection[Child], names: dict[str, str]) -> list[Child]:
    counts = Counter(name.casefold() for name in names.values())
    return [child for child in children if counts[names[child.id].casefold()] > 1]
