"""Ten-frames with counters. A full frame is a ten, so it turns blue."""

from markupsafe import Markup

from golf_learn.pictures.colours import INK, ONES, ONES_TEXT, TENS
from golf_learn.pictures.figure import RULE, Box, Figure, figure, moving, rect
from golf_learn.pictures.svg import tag

_CELL = 50
_GAP = 24
_MARGIN = 12
_ACROSS = 2
_TENS_WASH = "#e3ecff"


def ten_frames(
    filled: int,
    *,
    room: int = 0,
    added: int = 0,
    wanted: int = 0,
    waiting: int | None = None,
    moved: int = 0,
    paper: bool = False,
) -> Figure:
    """Enough frames for `room` counters, `filled` of them in place.

    The last `added` have a dot, to tell them from those that were there first, and the last `moved`
    fly in. `wanted` empty places are ringed. Up to ten `waiting` counters lie in a tray below.
    The spots are "tray" and "next", the frame that takes the next counter.
    """
    count = max(1, -(-max(room, filled + wanted) // 10))
    across, down = min(count, _ACROSS), -(-count // _ACROSS)
    span = across * (5 * _CELL + _GAP) - _GAP
    width = max(span, (waiting or 0) * _CELL) + 2 * _MARGIN
    height = down * (2 * _CELL + _GAP) - _GAP + 2 * _MARGIN
    boxes = [
        Box(
            (width - span) / 2 + index % _ACROSS * (5 * _CELL + _GAP),
            _MARGIN + index // _ACROSS * (2 * _CELL + _GAP),
            5 * _CELL,
            2 * _CELL,
        )
        for index in range(count)
    ]
    parts = [
        frame(box, full=filled >= 10 * (index + 1), paper=paper) for index, box in enumerate(boxes)
    ]
    spots = {"next": boxes[min(filled // 10, count - 1)].grown(6)}
    source = (width / 2, -60.0)
    if waiting is not None:
        tray = Box((width - span) / 2, height + 14, span, _CELL + 12)
        spots["tray"], height = tray, height + _CELL + 40
        source = (width / 2, tray.y + tray.height / 2)
        if waiting and not paper:
            parts.append(rect(tray, 31, fill="#fff3d6"))
        for index in range(waiting):
            x = width / 2 + (index - (waiting - 1) / 2) * (_CELL - 2)
            parts.append(_counter(x, source[1], ten=False, dot=True, paper=paper))
    for index in range(filled + wanted):
        x, y = cell_centre(boxes[index // 10], index % 10)
        if index >= filled:
            ring = {"fill": "none", "stroke": ONES_TEXT, "stroke_dasharray": "5 5"}
            parts.append(tag("circle", cx=x, cy=y, r=18, stroke_width=2, **ring))
            continue
        ten = index < filled - filled % 10
        counter = _counter(x, y, ten=ten, dot=index >= filled - added, paper=paper)
        turn = index - (filled - moved)
        if turn >= 0:
            counter = moving("slide", counter, x=source[0] - x, y=source[1] - y, turn=turn)
        parts.append(counter)
    return figure(width, height, *parts, spots=spots)


def frame(box: Box, *, full: bool = False, paper: bool = False) -> Markup:
    """Two rows of five empty places."""
    cell = box.width / 5
    uprights = "".join(f"M{box.x + cell * n:g} {box.y:g}v{box.height:g}" for n in range(1, 5))
    lines = f"{uprights}M{box.x:g} {box.y + cell:g}h{box.width:g}"
    return tag(
        "g",
        rect(box, 6, fill=_TENS_WASH if full and not paper else "#fff", stroke_width=2.5),
        tag("path", d=lines, stroke_width=1.2),
        stroke=INK if paper else TENS if full else RULE,
    )


def cell_centre(box: Box, index: int) -> tuple[float, float]:
    cell = box.width / 5
    return box.x + (index % 5 + 0.5) * cell, box.y + (index // 5 + 0.5) * cell


def _counter(x: float, y: float, *, ten: bool, dot: bool, paper: bool) -> Markup:
    edge = TENS if ten else ONES_TEXT
    fill = "#fff" if paper else TENS if ten else ONES
    disc = tag("circle", cx=x, cy=y, r=19, fill=fill, stroke=edge, stroke_width=3 if paper else 1.5)
    return disc + tag("circle", cx=x, cy=y, r=6, fill=edge if paper else "#fff") if dot else disc
