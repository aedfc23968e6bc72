"""How much a workbook's parser would hold in memory, found without parsing it.

The parser sets memory aside for a sheet's whole rectangle, and gives every cell its own copy of a
shared or repeated text. So a tiny file could end the process, and every child's game with it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_letters, digits
from xml.parsers import expat
from zipfile import ZipFile

from golf_learn.rosters.grid import (
    MOST_CELLS,
    MOST_LETTERS,
    MOST_ROWS,
    MOST_SHEETS,
    RosterError,
    too_many,
)
from golf_learn.words import translate

_ODS_CELLS = ("table-cell", "covered-table-cell")


@dataclass
class SizeCheck:
    """Refuses the workbook as soon as it passes a limit."""

    sheets: int = 0
    earlier_cells: int = 0
    rows: int = 0
    columns: int = 0
    letters: int = 0

    def next_sheet(self) -> None:
        self.earlier_cells += self.rows * self.columns
        self.sheets, self.rows, self.columns = self.sheets + 1, 0, 0
        if self.sheets > MOST_SHEETS:
            raise too_many("sheets")

    def reach(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)
        if self.earlier_cells + self.rows * self.columns > MOST_CELLS:
            raise RosterError(
                translate("rosters.file.too-wide", row=self.rows, column=self.columns)
            )
        if self.rows > MOST_ROWS:
            raise too_many("rows")

    def text(self, letters: int) -> None:
        self.letters += letters
        if self.letters > MOST_LETTERS:
            raise RosterError(translate("rosters.file.too-much-text", most=MOST_LETTERS))


def measure_xlsx(archive: ZipFile) -> None:
    """Parts are known by what they hold, since a workbook may call them anything."""
    parts = [archive.read(name) for name in archive.namelist()]
    measure = _Xlsx(SizeCheck())
    for root in (rb"<(\w+:)?sst[\s>]", rb"<(\w+:)?sheetData[\s>]"):
        for part in parts:
            if re.search(root, part):
                _walk(part, measure.start, measure.text)


def measure_ods(archive: ZipFile) -> None:
    measure = _Ods(SizeCheck())
    _walk(archive.read("content.xml"), measure.start, measure.text)


def _walk(
    xml: bytes, start: Callable[[str, dict[str, str]], None], text: Callable[[str], None]
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, given: start(tag.rpartition(":")[2], given)
    parser.CharacterDataHandler = text
    parser.Parse(xml.lstrip(), True)


def _count(text: str) -> int:
    """What is not a number, the parser refuses."""
    text = text.strip().lstrip("+0")
    return int(text[:12]) if text.isdecimal() else 0


@dataclass
class _Xlsx:
    tally: SizeCheck
    lengths: list[int] = field(default_factory=list)  # of the shared texts
    inside: str = ""
    row: int = 0
    column: int = 0
    cell: dict[str, str] | None = None

    def start(self, tag: str, given: dict[str, str]) -> None:
        if tag == "si":
            self.inside = "text"
            self.lengths.append(0)
        elif tag == "sst":  # the parser makes room for as many texts as this claims
            self.tally.text(_count(given.get("uniqueCount", "")))
        elif tag == "sheetData":
            self.tally.next_sheet()
            self.inside, self.row, self.cell = "", 0, None
        elif tag == "row":
            self.row, self.column = _count(given.get("r", "")) or self.row + 1, 0
        elif tag == "c":
            self.inside, self.cell = "", given
            self.column = _column_number(given.get("r", "")) or self.column + 1
        elif tag in ("v", "is") and self.cell is not None:  # not a cell that only has a colour
            row = _count(self.cell.get("r", "").lstrip(ascii_letters))
            self.tally.reach(row or self.row, self.column)
            self.inside = "index" if self.cell.get("t") == "s" else ""

    def text(self, text: str) -> None:
        if self.inside == "text":
            self.lengths[-1] += len(text)
        elif self.inside == "index" and text.strip() and _count(text) < len(self.lengths):
            self.tally.text(self.lengths[_count(text)])


def _column_number(place: str) -> int:
    number = 0
    for letter in place.rstrip(digits)[:12].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


@dataclass
class _Ods:
    tally: SizeCheck
    row: int = 0
    column: int = 0
    down: int = 1  # how often this row is repeated
    copies: int = 0  # of this cell

    def start(self, tag: str, given: dict[str, str]) -> None:
        if tag == "table":
            self.tally.next_sheet()
            self.row = self.copies = 0
        elif tag == "table-row":
            self.down = _count(given.get("table:number-rows-repeated", "")) or 1
            self.row, self.column, self.copies = self.row + self.down, 0, 0
        elif tag in _ODS_CELLS:
            across = _count(given.get("table:number-columns-repeated", "")) or 1
            self.column += across
            held = [text for name, text in given.items() if "value" in name or "formula" in name]
            self.copies = self.down * across if held else 0
            if held:
                self.tally.reach(self.row, self.column)
                self.text("".join(held))
        else:  # a line break, or a run of spaces
            self.tally.text(self.copies * (_count(given.get("text:c", "")) or 1))

    def text(self, text: str) -> None:
        self.tally.text(self.copies * len(text))
