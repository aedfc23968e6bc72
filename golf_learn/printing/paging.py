"""Which questions go on which row and page. All lengths are in millimetres."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from golf_learn.printing.forms import OWN_ROOM, Room, room_for
from golf_learn.printing.sheet import FamilyNote, Paper, Scaffolding, Sheet, SheetItem
from golf_learn.tutor.questions import Missing, Question, Unknown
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


def sheet_pages(sheet: Sheet) -> list[list[PageRow]]:
    return pages(sheet.items, sheet.support, sheet.paper, taken_on(sheet))


def pages(
    items: Sequence[SheetItem], support: Scaffolding, paper: Paper, taken: float = EXAMPLE
) -> list[list[PageRow]]:
    made: list[list[PageRow]] = [[]]
    section: Sequence[SheetItem] = ()
    free = free_height(paper, 0, taken)
    for row in _rows(items, support):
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
    room = room_for(drawn_as(first), skills, "some" if first.says else first.support(support))
    # A warm-up is one row, so it needs no gap beneath.
    return room._replace(height=room.height - 3) if first.warm_up else room


def drawn_as(item: SheetItem) -> Form:
    """A row takes any kind, and a hand is its cards wherever it is set."""
    return "hands" if item.form == "row" and item.question.hand else item.form


def task_of(question: Question, form: Form) -> str:
    """Questions with different tasks never share a heading."""
    if form not in ("row", "frames", "line") or question.hand:
        return ""
    return Missing.kind if isinstance(question, Unknown) else question.kind


def section_of(item: SheetItem) -> Hashable:
    return item.warm_up, item.challenge, drawn_as(item), task_of(item.question, item.form)


def _rows(items: Sequence[SheetItem], support: Scaffolding) -> Iterator[PageRow]:
    for _, group in groupby(enumerate(items, 1), lambda pair: section_of(pair[1])):
        cells: list[Cell] = []
        for number, item in group:
            if not (item.carries_on and cells):
                cells.append([])
            cells[-1].append((number, item))
        section = [item for cell in cells for _, item in cell]
        room = room_of(section, support)
        for start in range(0, len(cells), room.across):
            yield PageRow(cells[start : start + room.across], room, () if start else section)
