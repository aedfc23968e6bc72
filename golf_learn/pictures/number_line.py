"""Number lines with a ball that hops. Each hop stays drawn, with its size."""

from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE, ONES_TEXT, TENS
from golf_learn.pictures.figure import DIGIT_WIDTH, RULE, Box, Figure, figure, lifted, moving
from golf_learn.pictures.ruler import AXIS, HEIGHT, WIDTH, Ruler, ruler_for
from golf_learn.pictures.svg import tag, text
from golf_learn.words import MINUS, number, translate

_FLAG = "#d92d3a"
_TOP_LINE = 26
_NUDGE = 6  # how far at a time a hop's label moves aside, when a neighbour is in its way
_GRIP = 56  # from the ball to the edge of where it can be picked up


class Journey(NamedTuple):
    start: int
    hops: tuple[int, ...]

    @property
    def stops(self) -> tuple[int, ...]:
        return tuple(accumulate(self.hops, initial=self.start))


def number_line(
    now: Journey,
    before: Journey | None = None,
    *,
    holding: Collection[int] = (),
    flag: int | None = None,
    hidden: int | None = None,
    hidden_size: int | None = None,
    strict: bool = False,
    ahead: tuple[int, Literal["landing", "size"]] | None = None,
    written: str = "",
    aside: str = "",
    landings: Collection[int] = (),
    width: int = WIDTH,
    spaced: Collection[int] = (),
    paper: bool = False,
) -> Figure:
    """`hidden` is not named, nor a hop or a count of `hidden_size`. `ahead` is a hop that is asked
    about. `written` goes above. With `strict`, even one of the line's own round numbers is hidden.
    The line gives up its scale, if that is the only way to name all that are to be `spaced`.

    The spots are "ball", which is a lift too, and "at:7" and so on for those `landings` in sight.
    """
    stops = now.stops
    at, flags = stops[-1], [] if flag is None else [flag]
    landing = [at + ahead[0]] if ahead else []
    ruler = ruler_for([*holding, *stops, *landing, *flags], spaced, width)
    parts = list(ruler.axis(paper=paper))
    parts += [_flag(ruler, mark, paper) for mark in flags]
    parts += _top_line(ruler, written, aside)
    came_from = (before or now).stops[-1]
    if ahead:
        label = "?" if ahead[1] == "size" else _signed(ahead[0])
        parts.append(_arc(ruler, at, landing[0], label, dashed=True))
    # Hops of one are numbered as they are counted, unless a hop with its size is drawn beside them.
    counted = ruler.unit > 30 and set(now.hops) in ({1}, {-1}) and not (ahead or spaced)
    moved_from = came_from if before and before != now else None
    arcs, fresh = _arcs(ruler, now, moved_from, counted, hidden_size)
    marks = [*landing, at, stops[0], *flags, *reversed(stops)]
    marks += [0] if ruler.first < 0 <= ruler.last else []
    parts += [*arcs, *ruler.labels(marks, hidden=hidden, ball=None if paper else at, strict=strict)]
    parts.append(tag("circle", cx=ruler.x(stops[0]), cy=AXIS, r=6, fill=INK))
    parts.append(_ball(ruler.x(at), ruler.x(came_from), max(fresh, 1), paper=paper))
    in_sight = (mark for mark in landings if ruler.first <= mark <= ruler.last)
    spots = {f"at:{mark}": _spot(ruler.x(mark), 1) for mark in in_sight}
    return figure(ruler.width, HEIGHT, *parts, spots=spots | {"ball": _spot(ruler.x(at), _GRIP)})


def flag_line(
    low: int, high: int, *, rolled: bool = False, rolling: bool = False, paper: bool = False
) -> Figure:
    """Two numbers to compare. The ball rolls from the low end of the line to the first flag."""
    ruler = Ruler((low - (low != 0), high))
    parts = [*ruler.axis(paper=paper), *(_flag(ruler, mark, paper) for mark in (high, low))]
    parts += ruler.labels((low, high, *([0] if low < 0 < high else [])))
    parts.append(text(f"‹ {translate('ask.board.lower')}", 64, _TOP_LINE, 26))
    parts.append(text(f"{translate('ask.board.higher')} ›", WIDTH - 70, _TOP_LINE, 26))
    x = ruler.x(low) if rolled else 16
    parts.append(_ball(x, 16 if rolling else x, 0, paper=paper))
    spots = {"ball": _spot(_GRIP, _GRIP), "line": Box(2 * _GRIP, AXIS - 30, WIDTH - 2 * _GRIP, 60)}
    return figure(WIDTH, HEIGHT, *parts, spots=spots)


def marked_line(
    marks: range, named: Collection[int], at: int, came_from: int, *, counting: bool
) -> Figure:
    """A line with most of its numbers left off. While `counting`, the ball's is over it.

    The spots are "ball", and "mark-0" and so on.
    """

    def x(mark: int) -> float:
        return 44 + (WIDTH - 88) * marks.index(mark) / (len(marks) - 1)

    middle = marks[len(marks) // 2]
    reaches = {mark: 24 if mark in (marks[0], middle, marks[-1]) else 14 for mark in marks}
    ticks = "".join(f"M{x(mark):.1f} {AXIS - reach}v{2 * reach}" for mark, reach in reaches.items())
    parts = [
        tag(
            "path",
            d=f"M8 {AXIS}H{WIDTH - 8}{ticks}",
            stroke=INK,
            stroke_width=3.5,
            stroke_linecap="round",
        )
    ]
    labels = dict.fromkeys([at] * counting, AXIS - 42) | dict.fromkeys(named, AXIS + 62)
    parts += [
        text(number(mark), x(mark), y, 36, fill=NEGATIVE if mark < 0 else INK)
        for mark, y in labels.items()
    ]
    parts.append(_ball(x(at), x(came_from), 1, paper=False))
    spots = {f"mark-{place}": _spot(x(mark), 1) for place, mark in enumerate(marks)}
    return figure(WIDTH, HEIGHT, *parts, spots=spots | {"ball": _spot(x(at), _GRIP)})


def _spot(x: float, reach: float) -> Box:
    return Box(x - reach, AXIS - reach, 2 * reach, 2 * reach)


def _signed(hop: int) -> str:
    return f"{'+' if hop > 0 else MINUS}{abs(hop)}"


def _top_line(ruler: Ruler, written: str, aside: str) -> Iterator[Markup]:
    room = ruler.width - 16 - 26 * DIGIT_WIDTH * len(aside)
    # Spaces and signs are narrower than digits.
    size = min(30, room / (0.56 * max(len(written), 1)))
    if written or aside:
        ruler.claim(Box(0, 0, ruler.width, _TOP_LINE + 4))
    if written:
        yield text(written, 8, _TOP_LINE, size, text_anchor="start")
    if aside:
        yield text(aside, ruler.width - 8, _TOP_LINE, 26, text_anchor="end", fill=RULE)


def _arcs(
    ruler: Ruler, now: Journey, came_from: int | None, counted: bool, hidden_size: int | None
) -> tuple[list[Markup], int]:
    """And how many are new since the ball was at `came_from`."""
    stops = now.stops
    earlier = [index for index, stop in enumerate(stops[:-1]) if stop == came_from]
    first_new = earlier[-1] if earlier else len(stops)
    arcs = []
    # The latest first, since it has first claim on the room for a label.
    for index, (start, end) in reversed(list(enumerate(pairwise(stops)))):
        size = index + 1 if counted else end - start
        label = "?" if size == hidden_size else number(size) if counted else _signed(size)
        arc = _arc(ruler, start, end, label)
        arcs.append(moving("trail", arc, turn=index - first_new) if index >= first_new else arc)
    return arcs, len(stops) - 1 - first_new


def _arc(ruler: Ruler, start: int, end: int, label: str, *, dashed: bool = False) -> Markup:
    left, right = ruler.x(start), ruler.x(end)
    rise, middle, foot = min(52, 20 + abs(right - left) * 0.25), (left + right) / 2, AXIS - 8
    colour = NEGATIVE if end < start else TENS if (end - start) % 10 == 0 else ONES_TEXT
    curve = tag(
        "path",
        d=f"M{left:.1f} {foot}Q{middle:.1f} {foot - 2 * rise:.1f} {right:.1f} {foot}",
        fill="none",
        stroke=colour,
        stroke_width=3.5,
        stroke_linecap="round",
        stroke_dasharray="2 8" if dashed else None,
    )
    heights = [foot - rise - 9 - 7 * tier for tier in range(7)]
    # A white edge keeps a label clear where a longer hop passes behind it.
    edge = {"stroke": "#fff", "stroke_width": 5, "paint_order": "stroke"}
    # It stays over its own hop, or it would be read as the next one's.
    nudges = range(4 if abs(right - middle) > _NUDGE else 3)
    across = dict.fromkeys(middle + way * count * _NUDGE for count in nudges for way in (-1, 1))
    written = (ruler.write(label, x, heights, 26, fill=colour, **edge) for x in across)
    return curve + next(filter(None, written), Markup())


def _ball(x: float, came_from: float, hops: int, *, paper: bool) -> Markup:
    ball = tag("circle", cx=x, cy=AXIS, r=14, fill="#fff", stroke=INK, stroke_width=3)
    dimples = f"M{x - 5:.1f} {AXIS - 4}h.1m9 -1h.1m-4 7h.1m7 3h.1m-13 0h.1"
    ball += tag("path", d=dimples, stroke="#94a3b8", stroke_width=3, stroke_linecap="round")
    if came_from != x:
        ball = moving(
            "glide", moving("hop", ball) if hops else ball, x=came_from - x, hops=hops or 3
        )
    return ball if paper else lifted(ball, "ball")


def _flag(ruler: Ruler, mark: int, paper: bool) -> Markup:
    x = ruler.x(mark)
    ruler.claim(Box(x - 2, AXIS - 64, 30, 64))
    outline = f"M{x:.1f} {AXIS}v-62l26 11l-26 11"
    fill = "#fff" if paper else _FLAG
    return tag("path", d=outline, fill=fill, stroke=INK, stroke_width=2.5, stroke_linejoin="round")
