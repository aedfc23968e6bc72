"""Sheets that have been shown but not yet downloaded.

A child's sheet depends on their answers, which may change at any moment. So the download takes
the very sheet that was shown from here. Nothing reaches the database until then.
"""

import threading
import time
from collections import OrderedDict
from typing import NamedTuple

from golf_learn.printing.sheet import Handout
from golf_learn.words import translate

_MOST_HELD = 40
_SECONDS = 2 * 3600


class Preview(NamedTuple):
    copies: list[Handout]
    file_name: str
    pdf: bytes | None = None  # a pack is built already


_held: OrderedDict[str, tuple[float, Preview]] = OrderedDict()
_lock = threading.Lock()


def hold(place: str, waiting: Preview) -> None:
    """Each open page has one place, so that trying many options pushes out nobody else's sheet."""
    now = time.monotonic()
    with _lock:
        _held[place] = now, waiting
        _held.move_to_end(place)
        while len(_held) > _MOST_HELD or next(iter(_held.values()))[0] < now - _SECONDS:
            _held.popitem(last=False)


def fetch(place: str, code: str) -> Preview:
    with _lock:
        _, waiting = _held.get(place, (0.0, None))
    if waiting is None or waiting.copies[0].code != code:
        raise ValueError(translate("print.make.expired"))
    return waiting
