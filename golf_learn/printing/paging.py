"""Which questions go on which row and page. All lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from golf_learn.printing.forms import OWN_ROOM, Room, room_for
from golf_learn.printing.sheet import FamilyNote, Paper, Scaffolding, Sheet, SheetItem
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.skills.skill import Form

# Inside the margins that templates/style.typ sets.
BODY: dict[Paper, float] = {"a4": 269, "letter": 251}
MASTHEAD = 31
EXAMPLE = 45
LATER_MASTHEAD = 13
HEADING = 10
_NOTE, _NOTE_LINE, _LETTERS_A_LINE = 12, 4.2, 96

Cell = list[tuple[int, SheetItem]]  # one question and its number, or the few on one scorecard


class PageRow(NamedTuple):
    cells: list[Cell]
    room: Room
    opens: Sequence[SheetItem] = ()  # the whole section, if its heading stands over this row

    @property
    def height(self) -> float:
        return self.room.height + (HEADING if self.opens else 0)


def free_height(paper: Paper, page: int, taken: float = EXAMPLE) -> float:
    """`taken` is what the example and any note take from the first page."""
    return BODY[paper] - (LATER_MASTHEAD if page else MASTHEAD + taken)


def taken_on(sheet: Sheet) -> float:
    return (EXAMPLE if sheet.example else 0) + note_height(sheet.note)


def note_height(note: FamilyNote | None) -> float:
    """Each part follows a label of about 24 letters. The template shrinks a note that overruns."""
    if note is None:
        return 0
    return _NOTE + _NOTE_LINE * sum(
        ceil((len(part) + 24) / _LETTERS_A_LINE) for part in note if part
    )


def sheet_pages(sheet: Sheet, *, by_task: bool = False) -> list[list[PageRow]]:
    return pages(sheet.items, sheet.support, sheet.paper, taken_on(sheet), by_task=by_task)


def pages(
    items: Sequence[SheetItem],
    support: Scaffolding,
    paper: Paper,
    taken: float = EXAMPLE,
    *,
    by_task: bool = False,
) -> list[list[PageRow]]:
    """With `by_task`, no heading has to speak for two kinds of question."""
    made: list[list[PageRow]] = [[]]
    section: Sequence[SheetItem] = ()
    free = free_height(paper, 0, taken)
    for row in _rows(items, support, by_task):
        section = row.opens or section
        if row.height > free:
            made.append([])
            row, free = row._replace(opens=section), free_height(paper, 1)
        made[-1].append(row)
        free -= row.height
    return made


def room_of(section: Sequence[SheetItem], support: Scaffolding) -> Room:
    """For one of its questions."""
    first = section[0]
    if first.form == "row" and first.question.kind in OWN_ROOM:
        return OWN_ROOM[first.question.kind]
    skills = {skill_of(item.question) for item in section}
    return room_for(drawn_as(first), skills, first.support(support))


def drawn_as(item: SheetItem) -> Form:
    """A row takes any kind, and a hand is its cards wherever it is set."""
    return "hands" if item.form == "row" and item.question.hand else item.form


def _section(item: SheetItem, by_task: bool) -> object:
    kind = item.question.kind
    return (
        item.warm_up,
        item.challenge,
        drawn_as(item),
        kind if item.form == "row" and (by_task or kind in OWN_ROOM) else "",
    )


def _rows(items: Sequence[SheetItem], support: Scaffolding, by_task: bool) -> Iterator[PageRow]:
    for _, group in groupby(enumerate(items, 1), lambda pair: _section(pair[1], by_task)):
        cells: list[Cell] = []
        for number, item in group:
            if not (item.carries_on and cells):
                cells.append([])
            cells[-1].append((number, item))
        section = [item for cell in cells for _, item in cell]
        room = room_of(section, support)
        for start in range(0, len(cells), room.across):
            yield PageRow(cells[start : start + room.across], room, () if start else section)
