"""Which questions go on which row and page. All lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golf_learn.printing.forms import Room, room_for
from golf_learn.printing.sheet import Paper, Scaffolding, SheetItem
from golf_learn.tutor.skills import skill_of

# Inside the margins that templates/style.typ sets.
BODY: dict[Paper, float] = {"a4": 269, "letter": 251}
MASTHEAD = 31
EXAMPLE = 45
LATER_MASTHEAD = 13
HEADING = 10

Cell = list[tuple[int, SheetItem]]  # one question and its number, or the few on one scorecard


class PageRow(NamedTuple):
    cells: list[Cell]
    room: Room
    opens: Sequence[SheetItem] = ()  # the whole section, if its heading stands over this row

    @property
    def height(self) -> float:
        return self.room.height + (HEADING if self.opens else 0)


def free_height(paper: Paper, page: int) -> float:
    return BODY[paper] - (LATER_MASTHEAD if page else MASTHEAD + EXAMPLE)


def pages(items: Sequence[SheetItem], support: Scaffolding, paper: Paper) -> list[list[PageRow]]:
    made: list[list[PageRow]] = [[]]
    section: Sequence[SheetItem] = ()
    for row in _rows(items, support):
        section = row.opens or section
        if sum(above.height for above in made[-1]) + row.height > free_height(paper, len(made) - 1):
            made.append([])
            row = row._replace(opens=section)
        made[-1].append(row)
    return made


def _rows(items: Sequence[SheetItem], support: Scaffolding) -> Iterator[PageRow]:
    numbered = enumerate(items, 1)
    for (_, form), group in groupby(numbered, lambda pair: (pair[1].warm_up, pair[1].form)):
        cells: list[Cell] = []
        for number, item in group:
            if not (item.carries_on and cells):
                cells.append([])
            cells[-1].append((number, item))
        section = [item for cell in cells for _, item in cell]
        skills = {skill_of(item.question) for item in section}
        room = room_for(form, skills, section[0].support(support))
        for start in range(0, len(cells), room.across):
            yield PageRow(cells[start : start + room.across], room, () if start else section)
