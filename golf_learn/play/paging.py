"""Long lists come a page at a time, because a child's screen never scrolls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from golf_learn.activities.scene import Taps
from golf_learn.play.places import Classes, Course, Names, PickSeat, Place, Who
from golf_learn.play.visit import Visit

T = TypeVar("T")


def paged(
    visit: Visit, at: Who | Classes | Names | PickSeat | Course, items: Sequence[T], size: int
) -> tuple[Sequence[T], Taps[Place]]:
    """This page's items, and the taps that turn to the pages on either side."""
    last = max(len(items) - 1, 0) // size
    page = min(at.page or 0, last)
    taps: Taps[Place] = {
        action: partial(visit.to, replace(at, page=to))
        for action, to in (("earlier", page - 1), ("later", page + 1))
        if 0 <= to <= last
    }
    return items[page * size : (page + 1) * size], taps
