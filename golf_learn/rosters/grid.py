"""A list as rows of text, whatever kind of file it came from, and the limits on one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from golf_learn.people.typed_names import tidy
from golf_learn.words import translate

MOST_BYTES = 5 * 2**20
MOST_UNPACKED = 50 * 2**20
MOST_CHILDREN = 5_000
MOST_ROWS = 100_000  # room for each child to be repeated for twenty subjects
MOST_CELLS = 3_000_000
MOST_LETTERS = 50_000_000
MOST_SHEETS = 1_000
MOST_COLUMNS = 1_000  # read from each row. Names are never further right than this.
LONGEST_CELL = 300
TOP = 40  # rows in which to look for the headings


class RosterError(ValueError):
    """The list cannot be imported. The message says why, to a teacher."""


@dataclass(frozen=True)
class GridRow:
    number: int
    cells: tuple[str, ...]  # never empty, and the last is never blank

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    name: str  # empty for a text file
    rows: tuple[GridRow, ...]

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def grid_of(name: str, numbered: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    rows = []
    size = 0
    for number, raw in numbered:
        if not any(raw):
            continue
        cells = [cell and tidy(cell.strip()[:LONGEST_CELL]) for cell in raw[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(GridRow(number, tuple(cells)))
        if len(rows) > MOST_ROWS:
            raise too_many("rows")
        if (size := size + len(raw)) > MOST_CELLS:
            raise too_many("cells")
    return Grid(name, tuple(rows))


def too_many(what: str) -> RosterError:
    """`what` is a key under `too-many` in rosters.toml."""
    problem = translate(
        f"rosters.too-many.{what}",
        children=MOST_CHILDREN,
        rows=MOST_ROWS,
        cells=MOST_CELLS,
        sheets=MOST_SHEETS,
    )
    advice = translate("rosters.too-many.advice", children=MOST_CHILDREN)
    return RosterError(f"{problem} {advice}")


def not_a_list(why: str) -> RosterError:
    """`why` is a key under `not-a-list` in rosters.toml."""
    problem = translate(f"rosters.not-a-list.{why}")
    advice = translate("rosters.not-a-list.advice")
    return RosterError(f"{problem} {advice}")
