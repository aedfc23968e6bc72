"""A zip of CSV files, such as OneRoster, Clever and School Data Sync send."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath
from zipfile import ZipFile

from golf_learn.people.typed_names import key
from golf_learn.rosters import headings
from golf_learn.rosters.grid import Grid, GridRow, not_a_list
from golf_learn.words import translate

Reader = Callable[[bytes], tuple[list[Grid], list[str]]]

_TABLES = (".csv", ".tsv", ".txt")
_EVERYONE = ("users", "user", "people", "persons")
_PERSON_ID = re.compile(r"(user|person)\w*id")
_MOST_FILES = 50
_HEADING_BYTES = 2_000


def read_bundle(archive: ZipFile, read: Reader) -> tuple[list[Grid], list[str]]:
    """The file that is named for pupils, or for everyone, or else the only one."""
    paths = {name: PurePosixPath(name) for name in archive.namelist()}
    stems = {
        name: key(path.stem)
        for name, path in paths.items()
        if path.suffix.lower() in _TABLES and not path.name.startswith(".")
    }
    pupils = [name for name, stem in stems.items() if "pupil" in headings.meaning(stem)]
    everyone = [name for name, stem in stems.items() if stem in _EVERYONE]
    if not stems:
        raise not_a_list("other-zip")
    if len(found := pupils or everyone or list(stems)) > 1:
        raise not_a_list("several-files")
    grids, notes = read(archive.read(found[0]))
    if pupils or not everyone or not grids[0].rows or _column(grids[0], "role") is not None:
        return grids, notes
    others = [name for name in stems if name not in found][:_MOST_FILES]
    if roles := _roles(archive, others, read):
        return [_with_roles(grids[0], roles)], notes
    return grids, [*notes, translate("rosters.note.no-roles")]


def _roles(archive: ZipFile, names: list[str], read: Reader) -> dict[str, set[str]]:
    """By person's id. The smallest file that gives them is the one meant for it."""
    roles = defaultdict(set)
    for name in sorted(names, key=lambda name: archive.getinfo(name).file_size):
        with archive.open(name) as stream:
            if b"rol" not in stream.readline(_HEADING_BYTES).lower():
                continue
        grid = read(archive.read(name))[0][0]
        titles = map(key, _titles(grid))
        person = next((n for n, title in enumerate(titles) if _PERSON_ID.fullmatch(title)), None)
        if person is not None and (role := _column(grid, "role")) is not None:
            for row in grid.rows[1:]:
                roles[row.cell(person)].add(row.cell(role))
        if roles:
            break
    return roles


def _with_roles(grid: Grid, roles: dict[str, set[str]]) -> Grid:
    """Parents often have no role at all."""
    top, *rows = grid.rows
    ids = max(range(len(top.cells)), key=lambda n: sum(row.cell(n) in roles for row in rows))
    labels = ["Role", *(" ".join(sorted(roles.get(row.cell(ids), {"other"}))) for row in rows)]
    pairs = zip(labels, grid.rows, strict=True)
    return Grid(grid.name, tuple(GridRow(row.number, (label, *row.cells)) for label, row in pairs))


def _column(grid: Grid, kind: str) -> int | None:
    return next((n for n, t in enumerate(_titles(grid)) if kind in headings.meaning(t)), None)


def _titles(grid: Grid) -> tuple[str, ...]:
    return grid.rows[0].cells if grid.rows else ()
