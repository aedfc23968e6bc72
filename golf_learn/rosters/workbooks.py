"""Spreadsheets to rows. Each is measured before it is parsed."""

import io
import struct
from collections.abc import Callable
from xml.parsers.expat import ExpatError
from zipfile import ZipFile

from golf_learn.rosters.grid import Grid, RosterError, grid_of
from golf_learn.rosters.measuring import measure_ods, measure_xlsx
from golf_learn.rosters.measuring_xls import measure_xls
from golf_learn.words import translate


def read_xlsx(data: bytes, archive: ZipFile) -> list[Grid]:
    return _read(data, lambda: measure_xlsx(archive))


def read_ods(data: bytes, archive: ZipFile) -> list[Grid]:
    return _read(data, lambda: measure_ods(archive))


def read_xls(data: bytes) -> list[Grid]:
    return _read(data, lambda: measure_xls(data))


def _read(data: bytes, measure: Callable[[], None]) -> list[Grid]:
    import python_calamine as calamine

    try:
        measure()
    except (ExpatError, struct.error, LookupError) as error:
        raise unreadable() from error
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
        grid_of(name, ((n, [_text(value) for value in row]) for n, row in enumerate(grid, 1)))
        for name, grid in grids.items()
    ]


def _text(value: object) -> str:
    """A spreadsheet keeps the id 100 as 100.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def locked() -> RosterError:
    return RosterError(translate("rosters.file.locked"))


def unreadable() -> RosterError:
    return RosterError(translate("rosters.file.damaged"))
