"""Ten-frames with counters. A full frame is a ten, so it turns blue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from golf_learn.pictures.colours import INK, ONES, ONES_TEXT, TENS
from golf_learn.pictures.figure import RULE, Box, Figure, figure, lifted, rect, sliding
from golf_learn.pictures.svg import tag, text

_CELL = 50
_GAP = 36
_MARGIN = 8
_CAPTION = 52
_ACROSS = 2
_TENS_WASH = "#e3ecff"

# A counter's mark. From 1 to 3 they are shapes, which tell apart the numbers that they came from.
PLAIN, DOTTED, RING, CROSSED = 0, 1, -1, -2
MARKS = 4  # the plain one and the shapes


class Counters(NamedTuple):
    frames: tuple[tuple[int, ...], ...]  # of marks
    tray: tuple[int, ...] = ()  # below the frames


def in_frames(marks: Sequence[int], room: int = 0) -> tuple[tuple[int, ...], ...]:
    """Frame after frame, with enough for `room` counters."""
    return tuple(tuple(marks[n : n + 10]) for n in range(0, max(len(marks), room, 1), 10))


def paper_frames(
    filled: int, *, room: int = 0, added: int = 0, wanted: int = 0, gone: int = 0
) -> Figure:
    """The last `added` have a dot, or the last `gone` a cross. `wanted` places are ringed."""
    marks = [PLAIN] * (filled - added - gone) + [DOTTED] * added + [CROSSED] * gone
    return ten_frames(Counters(in_frames(marks + [RING] * wanted, room)), paper=True)


def ten_frames(
    now: Counters,
    before: Counters | None = None,
    *,
    captions: Sequence[str] = (),
    paper: bool = False,
) -> Figure:
    """The spots are "frame-0" and so on, and "tray". Each is also the lift of its last counter."""
    count, below = len(now.frames), _CAPTION if captions else _GAP / 2
    span = min(count, _ACROSS) * (5 * _CELL + _GAP) - _GAP
    boxes = [
        Box(
            _MARGIN + index % _ACROSS * (5 * _CELL + _GAP),
            _MARGIN + index // _ACROSS * (2 * _CELL + below + 6),
            5 * _CELL,
            2 * _CELL,
        )
        for index in range(count)
    ]
    foot = boxes[-1].y + 2 * _CELL + (_CAPTION if captions else 0)
    spots = {f"frame-{index}": box.grown(6) for index, box in enumerate(boxes)}
    parts = [
        frame(box, full=_held(marks) == 10 and not paper, colour=INK if paper else None)
        for box, marks in zip(boxes, now.frames, strict=True)
    ]
    if now.tray:
        rows = -(-len(now.tray) // (5 * min(count, _ACROSS)))
        spots["tray"] = tray = Box(_MARGIN, foot + 22, span, max(rows * _CELL + 16, 84))
        parts.append(rect(tray, 24, fill="#efe9db", stroke=RULE))
        foot = tray.y + tray.height
    parts += _captions(captions, boxes)
    parts += _counters(now, before or now, [*boxes, spots.get("tray")], paper)
    return figure(span + 2 * _MARGIN, foot + _MARGIN, *parts, spots=spots)


def frame(box: Box, *, full: bool = False, colour: str | None = None) -> Markup:
    """Two rows of five empty places."""
    cell = box.width / 5
    uprights = "".join(f"M{box.x + cell * n:g} {box.y:g}v{box.height:g}" for n in range(1, 5))
    lines = f"{uprights}M{box.x:g} {box.y + cell:g}h{box.width:g}"
    return tag(
        "g",
        rect(box, 6, fill=_TENS_WASH if full else "#fff", stroke_width=2.5),
        tag("path", d=lines, stroke_width=1.2),
        stroke=colour or (TENS if full else RULE),
    )


def _captions(captions: Sequence[str], boxes: Sequence[Box]) -> Iterator[Markup]:
    """With a plus before each but the first, so that they read as one sum."""
    for index, (caption, box) in enumerate(zip(captions, boxes, strict=False)):
        if not caption:
            continue
        line = box.y + box.height + 45
        follows, beside = any(captions[:index]), index % _ACROSS and captions[index - 1]
        yield text(f"+ {caption}" if follows and not beside else caption, box.centre[0], line, 32)
        if beside:
            yield text("+", box.x - _GAP / 2, line, 32)


def _held(marks: Sequence[int]) -> int:
    return sum(mark != RING for mark in marks)


def _cell(holder: Box, index: int, count: int, *, tray: bool) -> Box:
    across = min(int(holder.width // _CELL), count) if tray else 5
    left = holder.centre[0] - across * _CELL / 2
    top = holder.centre[1] - -(-count // across) * _CELL / 2 if tray else holder.y
    return Box(left + index % across * _CELL, top + index // across * _CELL, _CELL, _CELL)


def _counters(
    now: Counters, before: Counters, holders: Sequence[Box | None], paper: bool
) -> Iterator[Markup]:
    heaps = [
        (marks, _held(was), holder, index == len(now.frames))
        for index, (marks, was, holder) in enumerate(
            zip((*now.frames, now.tray), (*before.frames, before.tray), holders, strict=True)
        )
        if holder
    ]
    emptied = [
        _cell(holder, index, len(marks), tray=in_tray)
        for marks, had, holder, in_tray in heaps
        for index in range(_held(marks), had)
    ]
    # Counters that come from no frame come from the pot, if there is one.
    pot = holders[-1] and _cell(holders[-1], 0, 1, tray=True)
    turn = 0
    for number, (marks, had, holder, in_tray) in enumerate(heaps):
        for index, mark in enumerate(marks):
            cell = _cell(holder, index, len(marks), tray=in_tray)
            drawn = _counter(cell, mark, ten=_held(marks) == 10 and not in_tray, paper=paper)
            if had <= index < _held(marks):
                drawn = sliding(drawn, emptied.pop() if emptied else pot, cell, 2 * turn)
                turn += 1
            last = index == _held(marks) - 1 and not paper
            yield lifted(drawn, "tray" if in_tray else f"frame-{number}") if last else drawn


def _counter(cell: Box, mark: int, *, ten: bool, paper: bool) -> Markup:
    x, y = cell.centre
    edge = TENS if ten else ONES_TEXT
    if mark == RING:
        dashes = {"stroke_width": 2, "stroke_dasharray": "5 5"}
        return tag("circle", cx=x, cy=y, r=18, fill="none", stroke=ONES_TEXT, **dashes)
    fill, ink = ("#fff", edge) if paper else (TENS if ten else ONES, "#fff")
    disc = tag("circle", cx=x, cy=y, r=19, fill=fill, stroke=edge, stroke_width=3 if paper else 1.5)
    if mark == CROSSED:
        cross = f"M{x:g} {y:g}m-18-18l36 36m0-36l-36 36"
        return disc + tag("path", d=cross, stroke=INK, stroke_width=4, stroke_linecap="round")
    if mark == PLAIN:
        return disc
    shape = ("m-7 0a7 7 0 0 0 14 0 7 7 0 0 0-14 0", "m0-10 9 16h-18z", "m-7-7h14v14h-14z")[mark - 1]
    return disc + tag("path", d=f"M{x:g} {y:g}{shape}", fill=ink)
