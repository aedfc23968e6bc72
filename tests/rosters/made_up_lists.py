"""Class lists in several formats, made on the spot."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from golf_learn.rosters.reading import read

LISTS = Path(__file__).parent / "lists"
THREE = [("Ana", "Peña"), ("Zoë", "O'Brien"), ("Tom", "van der Berg")]


def roster(source, picks=None):
    return read(source.encode() if isinstance(source, str) else source, picks)


def names(source, picks=None):
    return [(one.given_name, one.family_name) for one in roster(source, picks).children]


def listing(top, row, bottom=""):
    """`row` has {g} for the given name, {f} for the family name, {G} and {F} in capitals."""
    rows = [
        row.format(g=g, f=f, G=g.upper(), F=f.upper(), n=n) for n, (g, f) in enumerate(THREE, 1)
    ]
    return "\n".join([top, *rows, bottom])


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with ZipFile(stream := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def ods(rows):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{one}="{space}:{one}:1.0"' for one in ("office", "table", "text"))
    return zipped({
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>",
    })  # fmt: skip


def ods_row(*texts, rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"'
    filled = cell + ' office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cells = "".join(filled.format(text) if text else f"{cell}/>" for text in texts)
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'
