"""One sheet's rows to children, setting aside titles, staff and totals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from golf_learn.people.typed_names import LONGEST, key, words
from golf_learn.rosters import class_names, headings, spelling
from golf_learn.rosters.columns import NAME_COLUMNS, ColumnLayout
from golf_learn.rosters.grid import Grid, GridRow
from golf_learn.rosters.headings import known
from golf_learn.rosters.roles import is_filed_as_staff, staff_among
from golf_learn.words import translate

_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_DATE_FORMAT = re.compile(r"[dmyjat]{2,4}([/.-][dmyjat]{2,4}){2}", re.IGNORECASE)
_TEST_STUDENTS = ("teststudent", "studenttest")  # Canvas adds one to every course
_NOT_ENROLLED = ("2", "3", "4")  # PowerSchool's transferred, graduated and historical


@dataclass(frozen=True)
class ListedChild:
    given_name: str
    family_name: str
    school_id: str | None = None
    class_name: str | None = None
    where: str = ""
    subject: str = ""  # only to tell a repeated child from a namesake, and never stored
    has_contact: bool = False  # likewise: the row names a parent, and a child may have two
    has_remark: bool = False  # something other than the name was written with it

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()


@dataclass(frozen=True)
class Skipped:
    where: str
    text: str  # only what stood in the place of a name
    reason: str  # a key under `skipped` in rosters.toml
    repeats: str = ""  # where the same child was first listed

    @property
    def why(self) -> str:
        return translate(f"rosters.skipped.{self.reason}", where=self.repeats)


def has_merged_classes(grid: Grid, layout: ColumnLayout) -> bool:
    named = (r for r in grid.rows[layout.start :] if any(layout.value(r, k) for k in NAME_COLUMNS))
    return class_names.are_merged([layout.value(row, "class") for row in named])


def read_rows(
    grid: Grid, layout: ColumnLayout, sheet_name: str, class_name: str | None
) -> Iterator[ListedChild | Skipped]:
    """`class_name` is the sheet's own, which holds until a row names another.

    `sheet_name` is empty unless there are several sheets to tell apart.
    """
    staff_roles = staff_among({layout.value(r, "role") for r in grid.rows[layout.start :]} - {""})
    titles = layout.heading.cells if layout.heading else ()
    contacts = any(known("contacts") & set(words(title)) for title in titles)
    merged = has_merged_classes(grid, layout)
    just_named = bool(class_name)  # "Year 2" straight under "Class 2C" only describes that class
    where_code = "rosters.row-of-sheet" if sheet_name else "rosters.row"
    for place, row in enumerate(grid.rows):
        where = translate(where_code, name=sheet_name, number=row.number)
        if row is layout.heading:
            continue
        cells = _own_cells(row, layout)
        if len(cells) <= 2 and (found := class_names.labelled(" ".join(cells))):
            class_name, just_named = found[0], True
            yield Skipped(where, found[1], "class-name")
        elif len(cells) == 1 and (implied := class_names.implied(cells[0])):
            class_name = class_name if just_named else implied
            yield Skipped(where, implied, "title" if just_named else "class-name")
        elif place < layout.start:
            yield Skipped(where, _shown(row.filled[0]), "title")
        else:
            row = _rejoined(row, layout)
            given, family, written = _name(row, layout)
            why = _why_not(row, layout, given, written, staff_roles)
            if merged and why != "headings" and not _is_total(row):
                class_name = _class(row, layout) or class_name
            if why:
                yield Skipped(where, _shown(row.filled[0] if _is_total(row) else written), why)
                continue
            subject = "|".join(map(row.cell, layout.columns.get("subject", ())))
            in_class = _class(row, layout) or class_name
            remark = any(spelling.has_remark(layout.value(row, kind)) for kind in NAME_COLUMNS)
            school_id, just_named = _school_id(row, layout), False
            yield ListedChild(given, family, school_id, in_class, where, subject, contacts, remark)


def _own_cells(row: GridRow, layout: ColumnLayout) -> list[str]:
    """Where classes stand side by side, only the title above the chosen column counts."""
    if len(row.filled) > 1 and all(map(class_names.implied, row.filled)):
        return [layout.value(row, "full") or layout.value(row, "reversed") or row.filled[0]]
    return row.filled


def _rejoined(row: GridRow, layout: ColumnLayout) -> GridRow:
    """ "Peña, Ana" without its quotation marks spills into the next column."""
    column = layout.first("full" if "full" in layout.columns else "reversed")
    if column is None or not layout.heading or len(row.cells) != len(layout.heading.cells) + 1:
        return row
    family, given = row.cell(column), row.cell(column + 1)
    last = column == len(layout.heading.cells) - 1
    if "," in family or not (spelling.is_given_name(given) or (last and " " not in family)):
        return row
    if not spelling.looks_like_name(given):
        return row
    return GridRow(
        row.number, (*row.cells[:column], f"{family}, {given}", *row.cells[column + 2 :])
    )


def _name(row: GridRow, layout: ColumnLayout) -> tuple[str, str, str]:
    """The given name, the family name, and the two as they were written."""
    written = [spelling.bare(layout.value(row, kind)) for kind in ("given", "family")]
    given, family = ("" if spelling.is_placeholder(half) else half for half in written)
    if " " in given and (family == given or key(family) in known("stand_ins")):
        family = ""
    if given and family:
        particle = layout.value(row, "particle")
        family = " ".join(filter(None, (particle, family, layout.value(row, "second_family"))))
        return *spelling.recased(given, family), f"{given} {family}"
    whole = given or family or layout.value(row, "full") or layout.value(row, "reversed")
    if set(words(whole)) < set(words(spare := layout.value(row, "spare"))):
        given, whole = "", spare
    name = spelling.bare(whole)[: LONGEST + 1]
    if layout.given_before_comma:
        name = ",".join(name.split(",", 1)[::-1])
    # Beside a blank, a given name stands alone. Beside a placeholder, it holds the whole name.
    if given and not written[1]:
        return *spelling.recased(name, ""), whole
    halves = spelling.halves(name, family_first="reversed" in layout.columns)
    return *spelling.recased(*halves), whole


def _why_not(
    row: GridRow, layout: ColumnLayout, given: str, written: str, staff_roles: set[str]
) -> str | None:
    """The `Skipped.reason`, or None for a row that is a child."""
    if layout.heading and _repeats(row, layout.heading):
        return "headings"
    said = words(written)
    asides = re.findall(r"(?:\(| [-–—] )([^)]*)", written)
    bracketed = {word for aside in asides for word in words(aside)}
    labelled = set(words(written.partition(":")[0])) if ": " in written else set()
    role, status, group = (layout.value(row, kind) for kind in ("role", "status", "class"))
    by_role = role in staff_roles or is_filed_as_staff(status, group)
    if by_role or (bracketed | labelled) & known("staff") or _has_title(given, written):
        return "staff"
    coded = layout.heading and "enrollstatus" in key(layout.heading.cell(layout.first("status")))
    if key(status) in known("left") or (coded and status in _NOT_ENROLLED):
        return "left"
    if _is_summary(said, row) or (not written and _is_total(row)):
        return "total"
    if not given:
        return "no-name"
    if _is_instruction(row, layout):
        return "instruction"
    if "".join(said) in _TEST_STUDENTS:
        return "test-account"
    if len(written) > LONGEST:
        return "too-long"
    name = spelling.bare(written)
    if not (spelling.may_be_name if layout.heading else spelling.looks_like_name)(name):
        return "not-a-name"
    if written.startswith("#") and key(written) in known("nothing"):
        return "not-a-name"
    if len(row.filled) == 1 and _is_remark(name, said, layout):
        return "remark"
    return None


def _is_instruction(row: GridRow, layout: ColumnLayout) -> bool:
    names = (layout.value(row, kind) for kind in NAME_COLUMNS)
    if any(map(spelling.is_instruction, filter(None, names))):
        return True
    # A real child's birthday may have been left as the form had it.
    alike = layout.value(row, "given") == layout.value(row, "family") != ""
    return alike and any(map(_DATE_FORMAT.fullmatch, row.cells))


def _repeats(row: GridRow, heading: GridRow) -> bool:
    return row.cells == heading.cells or headings.score(row.cells) > max(1, len(row.filled) / 2)


def _has_title(given: str, written: str) -> bool:
    firsts = (words(text)[:1] for text in (given, written))
    return " " in written and any(set(first) & known("titles") for first in firsts)


def _is_total(row: GridRow) -> bool:
    return _is_summary(words(row.filled[0]), row)


def _is_summary(said: list[str], row: GridRow) -> bool:
    """Every word must fit, so that Total Jones and Rosa Count stay children."""
    plain = {word for word in said if not word[0].isdigit()}
    marks = known("summary")
    if len(row.filled) > 1 or len(plain) < len(said):
        figures = all(re.fullmatch(r"[\d.,% ]+", cell) for cell in row.filled[1:])
        marks = marks | known("maybe_summary") if figures else marks
    return bool(plain & marks) and plain <= marks | known("counted")


def _is_remark(text: str, said: list[str], layout: ColumnLayout) -> bool:
    if spelling.is_given_name(text) or any(map(spelling.is_given_name, text.split(",")[1:])):
        return False
    in_a_table = sum(map(len, layout.columns.values())) > 1
    titled = [word in known("title") for word in said]
    could_be_a_child = layout.heading and not in_a_table and len(said) == 2 and text.istitle()
    return (
        (titled[0] if could_be_a_child else any(titled))
        or bool(re.search(r"\w:( |$)", text))
        or (in_a_table and not spelling.looks_like_name(text))
    )


def _school_id(row: GridRow, layout: ColumnLayout) -> str | None:
    # Excel users write ="007" or '007 to keep the zeros.
    text = re.sub(r"""^="(.*)"$|^'|[.,]0+$""", r"\1", row.cell(layout.first("id")))
    unusable = key(text) in known("nothing") or _ROUNDED.fullmatch(text) or "@" in text
    return text if words(text) and not unusable and len(text) <= LONGEST else None


def _class(row: GridRow, layout: ColumnLayout) -> str | None:
    name, year = layout.value(row, "class"), layout.value(row, "year")
    if len(name) == 1 and name.isalpha() and year != name:
        name = year + name
    return name[:LONGEST] if words(name) and key(name) not in known("nothing") else None


def _shown(text: str) -> str:
    text = spelling.bare(text) if "@" in text else text
    return text if len(text) <= 60 else f"{text[:59]}…"
