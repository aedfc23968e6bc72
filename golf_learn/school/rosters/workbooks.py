"""Spreadsheets to rows. Each is measured before it is parsed.

The parser sets memory aside for a sheet's whole rectangle, so a tiny file with one far-off cell
would end the process, and every child's game with it.
"""

import io
import re
import struct
from collections.abc import Iterator
from zipfile import ZipFile

from golf_learn.school.rosters.sheet import (
    MOST_CELLS,
    MOST_ROWS,
    RosterError,
    Sheet,
    sheet_of,
    too_many,
)

_XLSX = re.compile(rb"<(?:\w+:)?(row|c)(\s[^>]*|)>")
_PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d+)""")
_ODS = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^>]*|/|)>")
_REPEATS = re.compile(rb"""-repeated\s*=\s*["'](\d+)""")
_XLS_SIZE = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)


def read_xlsx(data: bytes, archive: ZipFile) -> list[Sheet]:
    _check([_xlsx_reach(archive.read(name)) for name in archive.namelist()])
    return _read(data)


def read_ods(data: bytes, archive: ZipFile) -> list[Sheet]:
    _check(list(_ods_reaches(archive.read("content.xml"))))
    return _read(data)


def read_xls(data: bytes) -> list[Sheet]:
    sizes = (struct.unpack("<IIHH", found) for found in _XLS_SIZE.findall(data))
    _check([(rows, columns) for first, rows, left, columns in sizes if first < rows and left < 256])
    return _read(data)


def _xlsx_reach(xml: bytes) -> tuple[int, int]:
    if b"sheetData" not in xml:
        return 0, 0
    row = column = rows = columns = 0
    for found in _XLSX.finditer(xml):
        place = _PLACE.search(found[2])
        if found[1] == b"row":
            row, column = int(place[2][:12]) if place else row + 1, 0
            continue
        column = _column_number(place[1]) if place else column + 1
        if not found[2].endswith(b"/"):  # an empty cell that only has a colour does not count
            rows, columns = max(rows, int(place[2][:12]) if place else row), max(columns, column)
            if rows > MOST_ROWS:
                break
    return rows, columns


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:12].upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _ods_reaches(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = rows = columns = 0
    for found in _ODS.finditer(xml):
        repeats = _REPEATS.search(found[2])
        count = int(repeats[1][:12]) if repeats else 1
        if found[1] == b"table":
            yield rows, columns
            row = rows = columns = 0
        elif found[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in found[2] or b"formula" in found[2]:
                rows, columns = row, max(columns, column)
    yield rows, columns


def _check(reaches: list[tuple[int, int]]) -> None:
    rows, columns = max(reaches, key=lambda reach: reach[0] * reach[1], default=(0, 0))
    if sum(down * across for down, across in reaches) > MOST_CELLS:
        raise RosterError(
            f"This spreadsheet reaches row {rows:,} and column {columns:,}, which is far too "
            "large for a class list. Copy the names to a new one."
        )
    if any(down > MOST_ROWS for down, _ in reaches):
        raise too_many(f"{MOST_ROWS:,} rows")


def _read(data: bytes) -> list[Sheet]:
    import python_calamine as calamine

    try:
        with calamine.load_workbook(io.BytesIO(data)) as book:
            grids = {
                about.name: book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                for about in book.sheets_metadata
                if about.typ == calamine.SheetTypeEnum.WorkSheet
                and about.visible == calamine.SheetVisibleEnum.Visible
            }
    except calamine.PasswordError as error:
        raise locked() from error
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the parser is not an Exception
        raise unreadable() from error
    return [
        sheet_of(name, ((n, [_text(value) for value in row]) for n, row in enumerate(grid, 1)))
        for name, grid in grids.items()
    ]


def _text(value: object) -> str:
    """A spreadsheet keeps the id 100 as 100.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def locked() -> RosterError:
    return RosterError("This file is locked with a password. Save a copy without one.")


def unreadable() -> RosterError:
    return RosterError(
        "This file is damaged, or is not a spreadsheet. Export the list again as CSV or xlsx."
    )
