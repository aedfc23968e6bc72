"""A file or pasted text to the children in it. Nothing here touches the database."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from golf_learn.people.typed_names import LONGEST, key, name_key, tidy, words
from golf_learn.rosters import spelling
from golf_learn.rosters.columns import ColumnLayout, Picks, heading_place, layout_of
from golf_learn.rosters.files import sheets_in
from golf_learn.rosters.grid import MOST_CHILDREN, Grid, GridRow, RosterError, not_a_list, too_many
from golf_learn.rosters.headings import known
from golf_learn.rosters.repeats import once_each
from golf_learn.rosters.rows import ListedChild, Skipped, has_merged_classes, read_rows
from golf_learn.words import listing, translate

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|arkusz|ark|)\d*")


@dataclass(frozen=True)
class Roster:
    pupils: list[ListedChild]
    skipped: list[Skipped]
    notes: list[str]

    def namesakes(self) -> list[list[ListedChild]]:
        """Each group who share both a name and a class."""
        groups = defaultdict(list)
        for pupil in self.pupils:
            groups[name_key(pupil.name), key(pupil.class_name or "")].append(pupil)
        return [group for group in groups.values() if len(group) > 1]

    def namesake_notes(self) -> list[str]:
        return [
            translate(
                "rosters.note.namesakes",
                count=len(group),
                name=group[0].name,
                rows=[one.where for one in group[:5]],
            )
            for group in self.namesakes()
        ]

    def in_class(self, name: str) -> "Roster":
        """With everyone in that class, whatever the list says. A blank name changes nothing."""
        if not (name := tidy(name)):
            return self
        if len(name) > LONGEST:
            raise RosterError(translate("rosters.class-name-too-long", longest=LONGEST))
        named = {key(one.class_name) for one in self.pupils if one.class_name}
        notes = [translate("rosters.note.one-class", count=len(named), class_name=name)]
        pupils = [replace(one, class_name=name) for one in self.pupils]
        return Roster(pupils, self.skipped, self.notes + (notes if len(named) > 1 else []))


def read(data: bytes, picks: Picks | None = None) -> Roster:
    """Raises RosterError, which is an AmbiguousError when picking the columns would help."""
    return read_sheets(*sheets_in(data), picks)


def read_sheets(sheets: list[Grid], notes: list[str], picks: Picks | None = None) -> Roster:
    laid_out, notes = _lay_out(sheets if picks else [*map(_upright, sheets)], picks, notes)
    pupils: list[ListedChild] = []
    skipped: list[Skipped] = []
    names = set()
    for sheet, layout in laid_out:
        several = len(laid_out) > 1 and sheet.name
        named = several and not _UNNAMED_SHEET.fullmatch(key(sheet.name))
        if has_merged_classes(sheet, layout):
            notes.append(translate("rosters.note.merged-classes"))
        shown = sheet.name if several else ""
        for found in read_rows(sheet, layout, shown, tidy(sheet.name) if named else None):
            if isinstance(found, Skipped):
                skipped.append(found)
                continue
            pupils.append(found)
            names.add(found.school_id or found.name)
            if len(names) > 2 * MOST_CHILDREN:  # certain enough to stop reading
                raise too_many("children")
    _check_is_list(pupils, skipped, headed=any(layout.heading for _, layout in laid_out))
    pupils, repeats, more_notes = once_each(pupils)
    if len(pupils) > MOST_CHILDREN:
        raise too_many("children")
    if marked := [f"{one.name} ({one.where})" for one in pupils if one.has_remark]:
        more_notes.append(translate("rosters.note.remarks", names=listing(marked, most=5)))
    return Roster(pupils, skipped + repeats, list(dict.fromkeys(notes + more_notes)))


def main_sheet(sheets: list[Grid]) -> Grid:
    """The one to show when the teacher picks columns."""
    return max(sheets, key=lambda one: (not _is_staff(one), heading_place(one) is not None))


def _lay_out(
    sheets: list[Grid], picks: Picks | None, notes: list[str]
) -> tuple[list[tuple[Grid, ColumnLayout]], list[str]]:
    """A workbook may also have a cover, notes or a staff list."""
    main = main_sheet(sheets)
    laid_out, left_out = [], []
    errors: list[RosterError] = []
    promising = [heading_place(one) is not None or _has_names(one) for one in sheets]
    for sheet, promise in zip(sheets, promising, strict=True):
        try:
            if sheet is not main and _is_staff(sheet):
                raise RosterError(translate("rosters.left-out.staff"))
            if any(promising) and not promise:
                raise RosterError(translate("rosters.left-out.no-names"))
            laid_out.append((sheet, layout_of(sheet, picks)))
        except RosterError as error:
            errors.insert(0 if sheet is main else len(errors), error)
            code = "rosters.left-out.named" if sheet.name else "rosters.left-out.unnamed"
            left_out.append(translate(code, name=sheet.name, problem=error))
    if not laid_out:
        raise errors[0]
    return laid_out, notes + left_out + [note for _, one in laid_out for note in one.notes]


def _is_staff(sheet: Grid) -> bool:
    return bool(known("staff") & set(words(sheet.name)[:1]))


def _has_names(sheet: Grid) -> bool:
    cells = (cell for row in sheet.rows[:50] for cell in row.filled[:5])
    return any(
        spelling.looks_like_name(cell) and set(words(cell)) & known("given_names") for cell in cells
    )


def _upright(sheet: Grid) -> Grid:
    """Names typed along one line, as in "Ana, Tom, Zoë", become a column."""
    cells = sheet.rows[0].filled
    if len(sheet.rows) > 1 or heading_place(sheet) is not None:
        return sheet
    whole = all(" " in cell and spelling.is_given_name(cell) for cell in cells)
    if not (len(cells) > 2 or whole) or not all(
        spelling.looks_like_name(spelling.bare(cell)) and not re.search(r"\d", spelling.bare(cell))
        for cell in cells
    ):
        return sheet
    return Grid(sheet.name, tuple(GridRow(sheet.rows[0].number, (cell,)) for cell in cells))


def _check_is_list(pupils: list[ListedChild], skipped: list[Skipped], *, headed: bool) -> None:
    odd = sum(one.reason in ("not-a-name", "too-long") for one in skipped)
    if odd > len(pupils) or (not headed and odd > 1 and odd > len(pupils) / 2):
        raise not_a_list("few-names")
    if not pupils:
        if not skipped:
            raise RosterError(translate("rosters.no-children"))
        [(why, _)] = Counter(one.why for one in skipped).most_common(1)
        raise RosterError(translate("rosters.all-skipped", why=why))
