"""Which column holds what: by the headings, by the look of the cells, or as the teacher says."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from golf_learn.people.typed_names import key, words
from golf_learn.rosters import headings, spelling
from golf_learn.rosters.grid import TOP, Grid, GridRow, RosterError, not_a_list
from golf_learn.rosters.headings import NAME_KINDS
from golf_learn.rosters.roles import are_roles, without_roles
from golf_learn.words import translate

NAME_COLUMNS = ("given", "family", "full", "reversed")
PICKABLE = (*NAME_COLUMNS, "id", "class")
_SAMPLE = 200
_MOST_OFFERED = 60
_CLASS = re.compile(
    r"\d{1,2}\s?[º°ª./-]?\s?[^\W\d]{1,3}|(Y|Year |Grade |Class |Room |C[PEM])\w{1,4}"
)
_DATE = re.compile(r"\d+[/.-]\w+[/.-]\d+|^(19|20)\d\d[01]\d[0-3]\d$")
_NO_CLASS = re.compile(rf"{_DATE.pattern}|\d{{5}}|(?i:^(yes|no|true|false)$)")


class AmbiguousError(RosterError):
    """The teacher can settle it by picking the columns."""


@dataclass(frozen=True)
class Picks:
    kinds: tuple[str, ...]  # for each column, one of PICKABLE, or empty to leave it out
    heading: bool | None = None  # whether the table's first row is one. None leaves that to us.


@dataclass(frozen=True)
class OfferedColumn:
    number: int
    heading: str
    samples: list[str]
    kind: str  # our own guess


@dataclass(frozen=True)
class ColumnLayout:
    start: int  # the place in `Grid.rows` of the first row below any headings
    columns: dict[str, list[int]]  # for each kind, best first
    heading: GridRow | None = None
    notes: list[str] = field(default_factory=list)
    given_before_comma: bool = False

    def first(self, kind: str) -> int | None:
        return self.columns[kind][0] if kind in self.columns else None

    def value(self, row: GridRow, kind: str) -> str:
        """A preferred name that is blank, or only a dash, gives way to the legal one."""
        cells = [cell for column in self.columns.get(kind, ()) if (cell := row.cell(column))]
        return min(cells, key=spelling.is_placeholder) if len(cells) > 1 else "".join(cells)


def heading_place(grid: Grid) -> int | None:
    """A title such as "Pupils" is a heading too, so the row with most headings wins."""
    scores = [headings.score(cells) for cells in without_roles(grid.rows[:TOP])]
    scores = [0 if one == 1 and not _heads_alone(grid, n) else one for n, one in enumerate(scores)]
    return scores.index(max(scores)) if any(scores) else None


def layout_of(grid: Grid, picks: Picks | None = None) -> ColumnLayout:
    place = heading_place(grid)
    if picks:
        return _picked(grid, picks, place)
    return _ordered(grid, _guessed(grid) if place is None else _headed(grid, place))


def table_start(grid: Grid) -> int:
    """The first row that is as wide as most: those above it are titles."""
    usual = Counter(len(row.filled) for row in grid.rows[:_SAMPLE] if len(row.filled) > 1)
    wide = sum(usual.values()) > len(grid.rows[:_SAMPLE]) / 3
    return next(n for n, row in enumerate(grid.rows) if len(row.filled) > 1) if wide else 0


def offered(grid: Grid, *, heading: bool) -> list[OfferedColumn]:
    """The columns that a teacher may pick. Birthdays, emails and passwords are not even shown."""
    top = heading_place(grid) or table_start(grid)
    titles = grid.rows[top] if heading else GridRow(0, ())
    try:
        guessed = {found[0]: kind for kind, found in layout_of(grid).columns.items()}
    except RosterError:
        guessed = {}
    offers = []
    for number in range(min(grid.width, _MOST_OFFERED)):
        cells = [cell for row in grid.rows[top + heading :][:20] if (cell := row.cell(number))]
        if cells and not _is_private(titles.cell(number), cells):
            kind = guessed[number] if guessed.get(number) in PICKABLE else ""
            offers.append(OfferedColumn(number, titles.cell(number), cells[:2], kind))
    return offers


def _is_private(heading: str, values: Sequence[str]) -> bool:
    return "private" in headings.meaning(heading) or any(
        "@" in value or _DATE.search(value[:40]) for value in values
    )


def _heads_alone(grid: Grid, place: int) -> bool:
    """One known word is not enough lower down, where it may be a child called Kid or Ad."""
    *above, row = grid.rows[: place + 1]
    if any(spelling.is_given_name(cell) for one in (*above, row) for cell in one.filled[:3]):
        return False
    long = any(len(cell) > 3 and headings.meaning(cell) for cell in row.filled)
    return long or not above or bool(headings.known("title") & set(words(above[0].filled[0])))


def _ordered(grid: Grid, layout: ColumnLayout) -> ColumnLayout:
    """Whole names are not always the usual way round."""
    body = grid.rows[layout.start : layout.start + _SAMPLE]
    names = [spelling.bare(layout.value(row, "full")) for row in body]
    if spelling.family_first(names):
        columns = {kind.replace("full", "reversed"): n for kind, n in layout.columns.items()}
        note = translate("rosters.note.family-first")
        return replace(layout, columns=columns, notes=[*layout.notes, note])
    if spelling.given_before_comma(names):
        note = translate("rosters.note.given-before-comma")
        return replace(layout, given_before_comma=True, notes=[*layout.notes, note])
    return layout


def _headed(grid: Grid, place: int) -> ColumnLayout:
    heading, body = grid.rows[place], grid.rows[place + 1 : place + 1 + _SAMPLE]
    ranked: dict[str, list[tuple[int, int]]] = {}
    for column, text in enumerate(heading.cells):
        if any(row.cell(column) for row in body):
            for kind, rank in headings.meaning(text).items():
                ranked.setdefault(kind, []).append((rank, column))
    columns = {kind: [column for _, column in sorted(found)] for kind, found in ranked.items()}
    columns.pop("private", None)
    for kind in NAME_KINDS:
        found = columns.get(kind, [])
        twins = [n for n in found if key(heading.cell(n)) == key(heading.cell(found[0]))]
        if any(len({row.cell(n) for n in twins}) > 1 for row in body):
            raise AmbiguousError(
                translate("rosters.columns.same-heading", heading=heading.cell(twins[0]))
            )
    if headings.known("goods") & set(map(key, heading.cells)) and "family" not in columns:
        raise AmbiguousError(translate("rosters.columns.things"))
    unknown = [n for n, text in enumerate(heading.cells[:_SAMPLE]) if _is_unknown(text)]
    cells = {n: [cell for row in body if (cell := row.cell(n))] for n in range(len(heading.cells))}
    if "role" not in columns and (roles := [n for n in unknown if are_roles(cells[n])]):
        columns["role"] = roles[:1]
    # "Registration" may as well head dates, numbers or ticks.
    if groups := [n for n in columns.pop("class", []) if not all(map(_NO_CLASS.search, cells[n]))]:
        columns["class"] = groups
    _settle_names(columns, body)
    if body and not columns.keys() & {"given", "full", "reversed"}:
        raise AmbiguousError(translate("rosters.columns.no-given-names"))
    layout = ColumnLayout(place + 1, columns, heading)
    _check_family_names(layout, body, {heading.cell(n): cells[n] for n in unknown})
    return layout


def _check_family_names(
    layout: ColumnLayout, body: Sequence[GridRow], unknown: dict[str, list[str]]
) -> None:
    """Asks, rather than take logins for them or leave them behind under an unknown heading."""
    if (column := layout.first("family")) is not None:
        pairs = [(row.cell(column), layout.value(row, "given")) for row in body]
        small = sum(family.islower() and given.istitle() for family, given in pairs)
        if small > max(1, len(body) / 2) or _are_logins(column, layout.columns["given"], body):
            raise AmbiguousError(translate("rosters.columns.logins", number=column + 1))
        return
    whole = sum(any(" " in layout.value(row, kind) for kind in NAME_COLUMNS) for row in body)
    if whole >= len(body) / 2:
        return
    for heading, cells in unknown.items():
        if _kind_of(cells) == "name" and len(set(cells)) > max(1, len(body) * 0.7):
            raise AmbiguousError(translate("rosters.columns.no-family-names", heading=heading))


def _is_unknown(heading: str) -> bool:
    """Whether it might head anything about the child. "Mother's job" cannot."""
    adults = headings.known("staff") | headings.known("contacts")
    return not (headings.meaning(heading) or adults.intersection(words(heading)))


def _are_logins(column: int, names: list[int], body: Sequence[GridRow]) -> bool:
    """`names` are columns that do hold names, or might."""
    beside = [(row, " ".join(row.cell(n) for n in names if n != column)) for row in body]
    found = [spelling.is_login(row.cell(column), name) for row, name in beside if name.strip()]
    return sum(found) > len(found) / 2


def _settle_names(columns: dict[str, list[int]], body: Sequence[GridRow]) -> None:
    """ "Name" is the family name beside "Vorname", and the given name beside "Surname"."""
    name, nickname, pupil = (columns.pop(kind, []) for kind in ("name", "nickname", "pupil"))
    given, family = columns.get("given", []), columns.get("family", [])
    name = [n for n in name if not _are_logins(n, given + family + columns.get("full", []), body)]
    if name and (given or family):
        whole = sum(
            any(_contains(row.cell(name[0]), row.cell(n)) for n in given + family) for row in body
        )
        if whole <= len(body) / 2:
            # It is the half that is missing, or else fills the gaps in the emptier one.
            half = min(("family", "given"), key=lambda kind: _filled(columns.get(kind, []), body))
            columns[half] = [*columns.get(half, []), name.pop(0)]
    if "family" in columns and nickname and not (name or pupil or "full" in columns):
        columns["given"] = columns.get("given", []) + nickname
    if columns.keys() >= {"given", "family"}:
        columns.pop("reversed", None)
        if spare := columns.pop("full", []) + name:
            columns["spare"] = spare  # whole names, for a row that lacks its family name
        return
    # A column headed "Student" may hold numbers.
    pupil = [n for n in pupil if sum(spelling.may_be_name(row.cell(n)) for row in body) > 0]
    whole_names = columns.pop("full", []) + name + pupil
    if "reversed" in columns or whole_names:
        if "reversed" not in columns:
            columns["full"] = whole_names[:1]
        columns.pop("given", None)
        columns.pop("family", None)
    elif nickname and "given" not in columns:
        columns["full"] = nickname[:1]


def _filled(columns: list[int], body: Sequence[GridRow]) -> int:
    return sum(any(map(row.cell, columns)) for row in body)


def _contains(whole: str, half: str) -> bool:
    return "," in whole or (bool(half) and set(words(half)) < set(words(whole)))


def _guessed(grid: Grid) -> ColumnLayout:
    start = table_start(grid)
    body = grid.rows[start : start + _SAMPLE]
    values = [[cell for row in body if (cell := row.cell(n))] for n in range(grid.width)]
    full = [n for n, cells in enumerate(values) if len(cells) > len(body) / 3]
    kinds = {n: _kind_of(values[n]) for n in full}
    names = [n for n in full if kinds[n] == "name"]
    names = [n for n in names if not _are_logins(n, names, body)]
    if not names:
        raise not_a_list("no-names")
    # Beside a complete name, a word that keeps coming back is a class such as Oak.
    if len(names) > 2 or (len(names) == 2 and all(" " in cell for cell in values[names[0]])):
        last = values[names[-1]]
        if len(set(last)) <= len(last) / 3:
            kinds[names.pop()] = "class"
    if _has_unknown_heading(body, [n for n in full if n not in names]):
        raise AmbiguousError(translate("rosters.columns.unknown-headings"))
    if len(names) > 2:
        raise AmbiguousError(translate("rosters.columns.several-of-names", count=len(names)))
    columns, notes = {"full": names}, []
    if len(names) == 2:
        pairs = [(row.cell(names[0]), row.cell(names[1])) for row in body]
        if spelling.are_both_whole(pairs):
            raise AmbiguousError(translate("rosters.columns.two-of-whole-names"))
        evidence = spelling.given_first(pairs)
        given, family = names if evidence >= 0 else names[::-1]
        columns = {"given": [given], "family": [family]}
        notes.append(translate("rosters.note.no-headings", given=given + 1, family=family + 1))
    if roles := [n for n in full if kinds[n] == "role"]:
        columns["role"] = roles[:1]
    # A number after the names is as likely to be a mark or a password as an id.
    for kind, found in (("id", [n for n in full if n < names[0]]), ("class", full)):
        if len(fitting := [n for n in found if kinds[n] == kind]) == 1:
            columns[kind] = fitting
            notes.append(translate(f"rosters.note.column.{kind}", number=fitting[0] + 1))
    return ColumnLayout(start, columns, notes=notes)


def _kind_of(cells: list[str]) -> str:
    def most(matching: list[bool]) -> bool:
        return sum(matching) > len(cells) / 2

    if are_roles(cells):
        return "role"
    if most([bool(_CLASS.fullmatch(cell)) for cell in cells]):
        return "class"
    if most([bool(re.fullmatch(r"[A-Z]{0,2}\d{3,}[A-Z]?", cell)) for cell in cells]):
        return "" if _is_private("", cells) else "id"
    named = [spelling.looks_like_name(spelling.bare(cell)) and len(cell) > 1 for cell in cells]
    coded = [bool(re.fullmatch(r"[a-z.]+\d+|(?i:male|female|yes|no|true|false)", c)) for c in cells]
    blank = [spelling.is_placeholder(cell) for cell in cells]
    return "name" if most(named) and not most(coded) and not most(blank) else ""


def _has_unknown_heading(body: Sequence[GridRow], others: list[int]) -> bool:
    top, below = body[0], body[1:]
    known = [cell for cell in without_roles(body[:TOP])[0] if headings.meaning(cell)]
    if len(known) > len(top.filled) / 3:
        return len(top.filled) > 1 and not any(map(spelling.is_given_name, top.filled))
    return len(below) > 0 and any(
        re.fullmatch(r"[^\d@]{2,}", top.cell(n))
        and all(re.search(r"[\d@]", row.cell(n) or "0") for row in below)
        for n in others
    )


def _picked(grid: Grid, picks: Picks, place: int | None) -> ColumnLayout:
    columns = {kind: [column] for column, kind in enumerate(picks.kinds) if kind}
    if len(columns) < len([kind for kind in picks.kinds if kind]):
        raise AmbiguousError(translate("rosters.columns.picked-twice"))
    named = columns.keys() & set(NAME_COLUMNS)
    if named not in ({"given"}, {"given", "family"}, {"full"}, {"reversed"}):
        raise AmbiguousError(translate("rosters.columns.pick-names"))
    if max(found[0] for found in columns.values()) >= grid.width:
        raise AmbiguousError(translate("rosters.columns.picked-too-many", count=grid.width))
    top = table_start(grid) if place is None else place
    if not (starts_with_heading(grid) if picks.heading is None else picks.heading):
        return ColumnLayout(top, columns)
    for column, text in enumerate(grid.rows[top].cells):
        for kind in headings.meaning(text).keys() & {"role", "status", "subject"}:
            if column not in (found[0] for found in columns.values()):
                columns[kind] = [column]
    return ColumnLayout(top + 1, columns, grid.rows[top])


def starts_with_heading(grid: Grid) -> bool:
    body = grid.rows[(start := table_start(grid)) : start + _SAMPLE]
    numbers = [n for n in range(grid.width) if any(row.cell(n) for row in body[1:])]
    return heading_place(grid) is not None or _has_unknown_heading(body, numbers)
