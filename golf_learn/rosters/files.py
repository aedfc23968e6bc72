"""A file to grids. Its first bytes say what it is, since its name so often does not."""

import io
import re
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from golf_learn.rosters import workbooks
from golf_learn.rosters.bundles import read_bundle
from golf_learn.rosters.decoding import decode
from golf_learn.rosters.grid import MOST_BYTES, MOST_UNPACKED, Grid, RosterError, not_a_list
from golf_learn.rosters.markup import read_markup
from golf_learn.rosters.text import read_text
from golf_learn.words import translate

# By their first bytes, with their keys under `not-a-list` in rosters.toml.
_OTHER_FILES = {
    b"%PDF": "pdf",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"GIF8": "picture",
    b"{\\rtf": "document",
    b"SQLite format": "database",
    b"\x1f\x8b": "compressed",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|!--|html|head|meta|body|style|div|table)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*["{\[\]\d])')


def load(file: Path) -> bytes:
    """No more of the file than it takes to see that it is too large."""
    try:
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        code = "rosters.file.is-a-folder" if file.is_dir() else "rosters.file.unreadable"
        reason = (error.strerror or str(error)).lower()
        raise RosterError(translate(code, file=file, reason=reason)) from error


def grids_in(data: bytes) -> tuple[list[Grid], list[str]]:
    """The sheets that hold anything, and notes for the teacher."""
    _check_size(data)
    grids, notes = _read(data)
    if not (grids := [grid for grid in grids if grid.rows]):
        raise RosterError(translate("rosters.file.empty"))
    return grids, notes


def _check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise RosterError(translate("rosters.file.too-large"))


def _read(data: bytes) -> tuple[list[Grid], list[str]]:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        try:
            with ZipFile(io.BytesIO(data)) as archive:
                return _read_zip(data, archive)
        except RosterError:
            raise
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
            raise workbooks.unreadable() from error
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise workbooks.locked()
        return workbooks.read_xls(data), []
    for start, what in _OTHER_FILES.items():
        if data.startswith(start):
            raise not_a_list(what)
    return _read_text(data)


def _read_text(data: bytes) -> tuple[list[Grid], list[str]]:
    _check_size(data)  # again, for a file out of a zip
    text, notes = decode(data)
    if _JSON.match(text):
        raise not_a_list("json")
    if not _MARKUP.match(text):
        return [read_text(text)], notes
    if not (tables := read_markup(text)):
        raise not_a_list("no-table")
    return tables, notes


def _read_zip(data: bytes, archive: ZipFile) -> tuple[list[Grid], list[str]]:
    items = archive.infolist()
    if sum(item.file_size for item in items) > MOST_UNPACKED:
        raise RosterError(translate("rosters.file.too-large-unpacked"))
    if any(item.flag_bits & 1 for item in items):
        raise workbooks.locked()
    if archive.testzip():  # which also catches a part that is larger than it says
        raise workbooks.unreadable()
    names = archive.namelist()
    if "xl/workbook.xml" in names:
        return workbooks.read_xlsx(data, archive), []
    if "content.xml" in names and "mimetype" in names and b"spread" in archive.read("mimetype"):
        return workbooks.read_ods(data, archive), []
    return read_bundle(archive, _read_text)
