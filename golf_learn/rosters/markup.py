"""Tables in HTML or in Excel's old XML, which many school systems export under the name .xls."""

from html.parser import HTMLParser

from golf_learn.rosters.grid import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    Grid,
    grid_of,
    too_many,
)

_CELLS = ("td", "th", "cell")


def read_markup(text: str) -> list[Grid]:
    parser = _Tables()
    parser.feed(text)
    return [grid_of(name, enumerate(rows, 1)) for name, rows in parser.tables]


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[tuple[str, list[list[str]]]] = []
        self._name = ""
        self._rows = self._cells = 0
        self._row: list[str] = []
        self._open: int | None = None  # the column that text now belongs to

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name.rpartition(":")[2]: value or "" for name, value in attrs}
        tag = tag.rpartition(":")[2]

        def number(name: str) -> int:
            value = given.get(name, "")[:6]
            return min(int(value), MOST_COLUMNS) if value.isdecimal() else 0

        if tag == "worksheet":
            self._name = given.get("name", "")
        elif tag == "table":
            self.tables.append((self._name, []))
            if len(self.tables) > MOST_SHEETS:
                raise too_many("tables")
        elif tag in ("tr", "row") and self.tables:
            self._rows, self._cells = self._rows + 1, self._cells + len(self._row)
            if self._cells > MOST_CELLS or self._rows > MOST_ROWS:
                raise too_many("rows-or-cells")
            self._row, self._open = [], None
            self.tables[-1][1].append(self._row)
        elif tag in _CELLS and len(self._row) < MOST_COLUMNS:
            self._row += [""] * (number("index") - 1 - len(self._row))
            self._open = len(self._row)
            self._row += [""] * max(number("colspan"), number("mergeacross") + 1)
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag.rpartition(":")[2] in (*_CELLS, "table"):
            self._open = None

    def handle_data(self, data: str) -> None:
        if self._open is not None:
            self._row[self._open] = (self._row[self._open] + data).lstrip()[:LONGEST_CELL]
