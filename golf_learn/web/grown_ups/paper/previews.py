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
    handouts: list[Handout]
    file_name: str
    pdf: bytes | None = None  # a pack is built already


_previews: OrderedDict[str, tuple[float, Preview]] = OrderedDict()
_lock = threading.Lock()


def hold(place: str, preview: Preview) -> None:
    """Each open page has one place, so that trying many options pushes out nobody else's sheet."""
    now = time.monotonic()
    with _lock:
        _previews[place] = now, preview
        _previews.move_to_end(place)
        while len(_previews) > _MOST_HELD or next(iter(_previews.values()))[0] < now - _SECONDS:
            _previews.popitem(last=False)


def fetch(place: str, code: str) -> Preview:
    with _lock:
        _, preview = _previews.get(place, (0.0, None))
    if preview is None or preview.handouts[0].code != code:
        raise ValueError(translate("print.make.expired"))
    return preview
