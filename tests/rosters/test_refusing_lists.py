"""What is no class list, or is too big, is refused with a sentence."""

import io
import struct
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from golf_learn.rosters import files
from golf_learn.rosters.grid import RosterError
from tests.rosters.made_up_lists import LISTS, ods, ods_row, roster, zipped


def far_cell():
    book = Workbook()
    book.active["A1"], book.active["XFD99999"] = "Name", "x"
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def shared_text(cells):
    """An xlsx in which every cell refers to one long text."""
    rows = '<row><c t="s"><v>0</v></c></row>' * cells
    return zipped({
        "xl/workbook.xml": "<workbook/>",
        "xl/sharedStrings.xml": f"<sst><si><t>{'a' * 30_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    })  # fmt: skip


def xls(*records):
    """A compound file of 512-byte sectors: the table of sectors, the listing, then the records."""
    stream = b"".join(struct.pack("<HH", kind, len(body)) + body for kind, body in records)
    end = 0xFFFFFFFE
    header = b"\xd0\xcf\x11\xe0".ljust(30, b"\0") + struct.pack("<H16xI24xI", 9, 1, 0)
    table = struct.pack("<128I", end, end, *range(3, 128), end)
    entry = struct.pack("<128x64s52xII", "Workbook".encode("utf-16-le"), 2, 126 * 512)
    parts = (header.ljust(512, b"\xff"), table, entry.ljust(512, b"\0"), stream)
    return b"".join(parts).ljust(129 * 512, b"\0")


def xls_shared_text(cells):
    texts = struct.pack("<IIHB", cells, 3, 8_001, 0) + b"a" * 8_000
    more = b"\1a\0" + struct.pack("<HB", 30_000, 0) + b"a" * 7_500
    used = [(0xFD, struct.pack("<HHHI", row, 0, 0, 1)) for row in range(cells)]
    return xls((0xFC, texts), (0x3C, more), *[(0x3C, b"\0" + b"a" * 7_500)] * 3, *used)


REFUSED = [
    ("larger than 5 MB", lambda: b"Ana Lee\n" * 700_000),
    ("50 MB once unpacked", lambda: zipped({"xl/workbook.xml": bytes(51 * 2**20)})),
    ("more than 5,000 children", lambda: "\n".join(f"Ana Lee{n}" for n in range(5001))),
    ("more than 100,000 rows", lambda: "a\n" * 2_000_000),
    ("column 16,384", far_cell),
    ("row 65,536", (LISTS / "far-cell.xls").read_bytes),
    ("far too large", lambda: ods(ods_row("x", rows=90_000, columns=9_000))),
    ("far too large", lambda: xls((0x203, struct.pack("<HH10x", 60_000, 60_000)))),
    ("far too large", lambda: ods(ods_row("x", rows="+4000", columns="&#57;000"))),
    ("50,000,000 characters", lambda: ods(ods_row("a" * 30_000, rows=60, columns=30))),
    ("50,000,000 characters", lambda: ods(ods_row('<text:s text:c="60000000"/>'))),
    ("50,000,000 characters", lambda: shared_text(2_000)),
    ("50,000,000 characters", lambda: xls_shared_text(1_800)),
    ("3,000,000 cells", lambda: ("Ana Lee" + "," * 3_999 + "x\n") * 1_000),
    ("1,000 tables", lambda: "<table><tr><td>Ana</table>" * 1_001),
    ("larger than 5 MB", lambda: zipped({"users.csv": "," * 6_000_000})),
    ("several files", lambda: zipped({"2a.csv": "Ana", "2b.csv": "Tom"})),
    ("damaged", lambda: (LISTS / "register.xlsx").read_bytes()[:900]),
    ("damaged", lambda: (LISTS / "register.xls").read_bytes()[:900]),
    ("a PDF", lambda: b"%PDF-1.7"),
    ("no spreadsheet", lambda: zipped({"word/document.xml": "Ana"})),
    ("does not hold text", lambda: bytes(range(256)) * 9),
    ("JSON", lambda: '[{"name": "Ana"}]'),
    ("without a table", lambda: "<!doctype html><p>Sign in"),
    ("not a class list", lambda: "1,2\n3,4"),
    ("not a class list", lambda: "Dear parents\nThe trip is on Friday.\nPlease bring a coat."),
    ("not a class list", lambda: Path(files.__file__).read_bytes()),
    ("not a class list", lambda: "x" * 500_000),
    ("None of the headings", lambda: "Fruit,Cost\nApple,3\nPear,4"),
    ("list of things", lambda: "Name,Price\nApple,3"),
    ("3,000,000 cells", lambda: "<table>" + "<tr><td colspan=999>a" * 5000),
    ("empty", lambda: " \n,,\n"),
    ("no children", lambda: "First name,Last name"),
]


@pytest.mark.parametrize(("why", "make"), REFUSED, ids=[why for why, _ in REFUSED])
def test_refusals_say_why(why, make):
    with pytest.raises(RosterError, match=why):
        roster(make())


_PIECES = [
    "Name",
    "Surname",
    "Id",
    "Class",
    "Ana",
    "é",
    "Total",
    "7",
    "sep=",
    "Jr",
    *',;\t"\n\n (@-',
]


@given(st.binary(max_size=60) | st.lists(st.sampled_from(_PIECES), max_size=30).map("".join))
def test_anything_gives_named_children_or_a_sentence(source):
    with suppress(RosterError):
        assert all(
            listed.given_name and "\0" not in listed.name for listed in roster(source).children
        )
