"""A file or pasted text to the children in it. Nothing here touches the database."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from golf_learn.people.typed_names import LONGEST, key, name_key, tidy, words
from golf_learn.rosters import spelling
from golf_learn.rosters.columns import ColumnLayout, Picks, heading_place, layout_of
from golf_learn.rosters.files import grids_in
from golf_learn.rosters.grid import MOST_CHILDREN, Grid, GridRow, RosterError, not_a_list, too_many
from golf_learn.rosters.headings import known
from golf_learn.rosters.repeats import once_each
from golf_learn.rosters.rows import ListedChild, Skipped, has_merged_classes, read_rows
from golf_learn.words import listing, translate

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|arkusz|ark|)\d*")


@dataclass(frozen=True)
class Roster:
    children: list[ListedChild]
    skipped: list[Skipped]
    notes: list[str]

    def namesakes(self) -> list[list[ListedChild]]:
        """Each group who share both a name and a class."""
        groups = defaultdict(list)
        for child in self.children:
            groups[name_key(child.name), key(child.class_name or "")].append(child)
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
        named = {key(one.class_name) for one in self.children if one.class_name}
        notes = [translate("rosters.note.one-class", count=len(named), class_name=name)]
        children = [replace(one, class_name=name) for one in self.children]
        return Roster(children, self.skipped, self.notes + (notes if len(named) > 1 else []))


def read(data: bytes, picks: Picks | None = None) -> Roster:
    """Raises RosterError, which is an AmbiguousError when picking the columns would help."""
    return read_grids(*grids_in(data), picks)


def read_grids(grids: list[Grid], notes: list[str], picks: Picks | None = None) -> Roster:
    laid_out, notes = _lay_out(grids if picks else [*map(_upright, grids)], picks, notes)
    children: list[ListedChild] = []
    skipped: list[Skipped] = []
    names = set()
    for grid, layout in laid_out:
        several = len(laid_out) > 1 and grid.name
        named = several and not _UNNAMED_SHEET.fullmatch(key(grid.name))
        if has_merged_classes(grid, layout):
            notes.append(translate("rosters.note.merged-classes"))
        shown = grid.name if several else ""
        for found in read_rows(grid, layout, shown, tidy(grid.name) if named else None):
            if isinstance(found, Skipped):
                skipped.append(found)
                continue
            children.append(found)
            names.add(found.school_id or found.name)
            if len(names) > 2 * MOST_CHILDREN:  # certain enough to stop reading
                raise too_many("children")
    _check_is_list(children, skipped, headed=any(layout.heading for _, layout in laid_out))
    children, repeats, more_notes = once_each(children)
    if len(children) > MOST_CHILDREN:
        raise too_many("children")
    if marked := [f"{one.name} ({one.where})" for one in children if one.has_remark]:
        more_notes.append(translate("rosters.note.remarks", names=listing(marked, most=5)))
    return Roster(children, skipped + repeats, list(dict.fromkeys(notes + more_notes)))


def main_grid(grids: list[Grid]) -> Grid:
    """The one to show when the teacher picks columns."""
    return max(grids, key=lambda one: (not _is_staff(one), heading_place(one) is not None))


def _lay_out(
    grids: list[Grid], picks: Picks | None, notes: list[str]
) -> tuple[list[tuple[Grid, ColumnLayout]], list[str]]:
    """A workbook may also have a cover, notes or a staff list."""
    main = main_grid(grids)
    laid_out, left_out = [], []
    errors: list[RosterError] = []
    promising = [heading_place(one) is not None or _has_names(one) for one in grids]
    for grid, promise in zip(grids, promising, strict=True):
        try:
            if grid is not main and _is_staff(grid):
                raise RosterError(translate("rosters.left-out.staff"))
            if any(promising) and not promise:
                raise RosterError(translate("rosters.left-out.no-names"))
            laid_out.append((grid, layout_of(grid, picks)))
        except RosterError as error:
            errors.insert(0 if grid is main else len(errors), error)
            code = "rosters.left-out.named" if grid.name else "rosters.left-out.unnamed"
            left_out.append(translate(code, name=grid.name, problem=error))
    if not laid_out:
        raise errors[0]
    return laid_out, notes + left_out + [note for _, one in laid_out for note in one.notes]


def _is_staff(grid: Grid) -> bool:
    return bool(known("staff") & set(words(grid.name)[:1]))


def _has_names(grid: Grid) -> bool:
    cells = (cell for row in grid.rows[:50] for cell in row.filled[:5])
    return any(
        spelling.looks_like_name(cell) and set(words(cell)) & known("given_names") for cell in cells
    )


def _upright(grid: Grid) -> Grid:
    """Names typed along one line, as in "Ana, Tom, Zoë", become a column."""
    cells = grid.rows[0].filled
    if len(grid.rows) > 1 or heading_place(grid) is not None:
        return grid
    whole = all(" " in cell and spelling.is_given_name(cell) for cell in cells)
    if not (len(cells) > 2 or whole) or not all(
        spelling.looks_like_name(spelling.bare(cell)) and not re.search(r"\d", spelling.bare(cell))
        for cell in cells
    ):
        return grid
    return Grid(grid.name, tuple(GridRow(grid.rows[0].number, (cell,)) for cell in cells))


def _check_is_list(children: list[ListedChild], skipped: list[Skipped], *, headed: bool) -> None:
    odd = sum(one.reason in ("not-a-name", "too-long") for one in skipped)
    if odd > len(children) or (not headed and odd > 1 and odd > len(children) / 2):
        raise not_a_list("few-names")
    if not children:
        if not skipped:
            raise RosterError(translate("rosters.no-children"))
        [(why, _)] = Counter(one.why for one in skipped).most_common(1)
        raise RosterError(translate("rosters.all-skipped", why=why))
