"""The line itself, to scale unless it is an open one, and finding room for its labels."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, pairwise

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE, NEGATIVE_WASH
from golf_learn.pictures.figure import DIGIT_WIDTH, RULE, Box, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import number, translate

WIDTH, HEIGHT = 640, 224
NARROW = 440  # for half a wall: with less line across it, the numbers come out larger
AXIS = 136
_MARGIN = 34
_SIZE, _LEAST_SIZE = 27, 23
_ROWS = (AXIS + 46, AXIS + 80)  # where labels stand
_BALL_ON = "#fff0b3"


class Ruler:
    """A stretch of line that holds some numbers. It remembers what room its labels have taken."""

    def __init__(self, holding: Collection[int], width: int = WIDTH) -> None:
        low, high = min(holding), max(holding)
        span = high - low
        if span <= 12:
            gaps = max(8, span + 2)
            first = low - (gaps - span) // 2
        else:
            # Rounded outwards, so that an end of the line is no clue to the answer.
            step = 5 if span <= 60 else 10 if span <= 200 else 50
            first = (low - 1) // step * step
            gaps = (high // step + 1) * step - first
        # A child who has not gone below zero is not shown what lies there.
        self.first = max(first, 0) if low >= 0 else first
        self.last = self.first + gaps
        # A short line names every number, so it is made no narrower than they need.
        each = _LEAST_SIZE * DIGIT_WIDTH * self._letters + 5
        wanted = round(gaps * each) + 2 * _MARGIN if span <= 12 else 0
        self.width = max(width, min(wanted, WIDTH))
        self.unit = (self.width - 2 * _MARGIN) / gaps
        self._taken: list[Box] = []

    @property
    def _letters(self) -> int:
        return max(len(number(end)) for end in (self.first, self.last))

    def x(self, mark: float) -> float:
        return _MARGIN + (mark - self.first) * self.unit

    def _every(self, step: int) -> range:
        return range(-(-self.first // step) * step, self.last + 1, step)

    def claim(self, box: Box) -> bool:
        """Whether the box was free. It no longer is."""
        if box.y < 0 or any(map(box.overlaps, self._taken)):
            return False
        self._taken.append(box)
        return True

    def write(
        self, words: str, x: float, ys: Iterable[float], size: float, **look: object
    ) -> Markup:
        """On the first of those lines that has room, or not at all."""
        wide = size * DIGIT_WIDTH * len(words)
        x = min(max(x, wide / 2 + 2), self.width - wide / 2 - 2)
        for y in ys:
            if self.claim(Box(x - wide / 2 - 2, y - size * 0.85, wide + 4, size)):
                return text(words, x, y, size, **look)
        return Markup()

    def axis(self, *, paper: bool) -> Iterator[Markup]:
        if self.first < 0 and not paper:
            right = min(self.x(0), self.width - 4)
            yield rect(Box(4, AXIS - 18, right - 4, HEIGHT - AXIS + 16), 12, fill=NEGATIVE_WASH)
        step = next(step for step in _steps() if step * self.unit >= 5.5)
        ticks = ["", ""]
        for mark in self._every(step):
            major = mark % (10 * step) == 0
            reach = 16 if major else 11 if mark % (5 * step) == 0 else 7
            ticks[major] += f"M{self.x(mark):.1f} {AXIS - reach}v{2 * reach}"
        yield tag("path", d=ticks[0], stroke=INK, stroke_width=2.5 if self.unit > 20 else 1.4)
        line = f"M8 {AXIS}H{self.width - 8}{ticks[1]}"
        yield tag("path", d=line, stroke=INK, stroke_width=3, stroke_linecap="round")

    def labels(
        self,
        marks: Iterable[int],
        *,
        hidden: int | None = None,
        ball: int | None = None,
        strict: bool = False,
    ) -> Iterator[Markup]:
        """The marks, most wanted first, and then round numbers. `hidden` gets a question mark."""
        letters = self._letters
        size = min(_SIZE, max((self.unit - 5) / (DIGIT_WIDTH * letters), _LEAST_SIZE))
        step = next(s for s in _steps(2, 5) if s * self.unit >= size * DIGIT_WIDTH * letters + 4.5)
        if step == 5 and letters > 2:  # among hundreds, the tens are guide enough
            step = 10
        size = size if step == 1 else _SIZE
        named = dict.fromkeys(marks)
        if not (strict or (hidden and hidden % step)):  # a round number was on show already
            hidden = None
        guides = self._every(step)
        for mark in (*named, *(one for one in guides if one not in named)):
            words = "?" if mark == hidden else number(mark)
            strong = mark in named or step == 1
            colour = NEGATIVE if mark < 0 else INK if strong else RULE
            rows = _ROWS if mark in named else _ROWS[:1]
            look = {"fill": colour, "font_weight": 700 if mark in named else 400}
            label = self.write(words, self.x(mark), rows, size, **look)
            if label and mark == ball:
                yield rect(self._taken[-1].grown(1), 7, fill=_BALL_ON)
            yield label
        if self.first < 0 and (room := min(self.x(0), self.width)) > 175:
            below = translate("ask.board.below_zero")
            yield self.write(below, room / 2, _ROWS[1:], 24, fill=NEGATIVE)


class OpenRuler(Ruler):
    """An open number line, which marks only the stops. A longer hop is longer, but not to scale."""

    def __init__(self, holding: Collection[int], stops: Collection[int], width: int) -> None:
        super().__init__([*holding, *stops], width)
        self._knots = sorted({self.first, *stops, self.last})
        shares = [
            (high - low) ** 0.25 if low in stops and high in stops else 0.3
            for low, high in pairwise(self._knots)
        ]
        scale = (self.width - 2 * _MARGIN) / sum(shares)
        self._xs = [_MARGIN + scale * far for far in accumulate(shares, initial=0.0)]

    def x(self, mark: float) -> float:
        at = min(max(bisect_right(self._knots, mark), 1), len(self._knots) - 1)
        (low, high), (left, right) = self._knots[at - 1 : at + 1], self._xs[at - 1 : at + 1]
        return left + (right - left) * (mark - low) / (high - low)

    def _every(self, step: int) -> range:
        return range(0)

    def labels(
        self,
        marks: Iterable[int],
        *,
        hidden: int | None = None,
        ball: int | None = None,
        strict: bool = False,
    ) -> Iterator[Markup]:
        # Outwards from the ball, so that close neighbours take the two rows in turn.
        named = sorted(set(marks), key=lambda mark: abs(mark - (ball or 0)))
        ticks = "".join(f"M{self.x(mark):.1f} {AXIS - 11}v22" for mark in named)
        yield tag("path", d=ticks, stroke=INK, stroke_width=3)
        yield from super().labels(named, hidden=hidden, ball=ball, strict=True)


def ruler_for(holding: Collection[int], stops: Collection[int], width: int) -> Ruler:
    """To scale, unless three of the stops would then be too close to name, with their hops."""
    ruler, marks = Ruler(holding, width), sorted(set(stops))
    room = 1.6 * _SIZE * DIGIT_WIDTH * max((len(number(mark)) for mark in marks), default=0)
    if any((high - low) * ruler.unit < room for low, high in zip(marks, marks[2:], strict=False)):
        return OpenRuler(holding, stops, width)
    return ruler


def _steps(*between: int) -> Iterator[int]:
    """1, 10, 100 and so on, with 5, 20, 50 and so on between them if wanted."""
    for power in range(9):
        yield from (size * 10**power for size in (1, *between) if size * 10**power != 2)
