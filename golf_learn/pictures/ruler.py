"""The line itself, always to scale, and finding room for its labels."""

from collections.abc import Collection, Iterable, Iterator

from markupsafe import Markup

from golf_learn.pictures.colours import INK, NEGATIVE, NEGATIVE_WASH
from golf_learn.pictures.figure import DIGIT_WIDTH, RULE, Box, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import number, translate

WIDTH, HEIGHT = 640, 224
AXIS = 136
_MARGIN = 34
_SIZE = 27
_ROWS = (AXIS + 46, AXIS + 80)  # where labels stand
_BALL_ON = "#fff0b3"


class Ruler:
    """A stretch of line that holds some numbers. It remembers what room its labels have taken."""

    def __init__(self, holding: Collection[int]) -> None:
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
        self.unit = (WIDTH - 2 * _MARGIN) / gaps
        self._taken: list[Box] = []

    def x(self, mark: float) -> float:
        return _MARGIN + (mark - self.first) * self.unit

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
        width = size * DIGIT_WIDTH * len(words)
        x = min(max(x, width / 2 + 2), WIDTH - width / 2 - 2)
        for y in ys:
            if self.claim(Box(x - width / 2 - 2, y - size * 0.85, width + 4, size)):
                return text(words, x, y, size, **look)
        return Markup()

    def axis(self, *, paper: bool) -> Iterator[Markup]:
        if self.first < 0 and not paper:
            right = min(self.x(0), WIDTH - 4)
            yield rect(Box(4, AXIS - 18, right - 4, HEIGHT - AXIS + 16), 12, fill=NEGATIVE_WASH)
        step = next(step for step in _steps() if step * self.unit >= 5.5)
        ticks = ["", ""]
        for mark in range(-(-self.first // step) * step, self.last + 1, step):
            major = mark % (10 * step) == 0
            reach = 16 if major else 11 if mark % (5 * step) == 0 else 7
            ticks[major] += f"M{self.x(mark):.1f} {AXIS - reach}v{2 * reach}"
        yield tag("path", d=ticks[0], stroke=INK, stroke_width=2.5 if self.unit > 20 else 1.4)
        line = f"M8 {AXIS}H{WIDTH - 8}{ticks[1]}"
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
        letters = max(len(number(end)) for end in (self.first, self.last))
        size = min(_SIZE, max((self.unit - 5) / (DIGIT_WIDTH * letters), 23))
        step = next(s for s in _steps(2, 5) if s * self.unit >= size * DIGIT_WIDTH * letters + 4.5)
        if step == 5 and letters > 2:  # among hundreds, the tens are guide enough
            step = 10
        size = size if step == 1 else _SIZE
        named = dict.fromkeys(marks)
        if not (strict or (hidden and hidden % step)):  # a round number was on show already
            hidden = None
        guides = range(-(-self.first // step) * step, self.last + 1, step)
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
        if self.first < 0 and (room := min(self.x(0), WIDTH)) > 175:
            below = translate("ask.board.below_zero")
            yield self.write(below, room / 2, _ROWS[1:], 24, fill=NEGATIVE)


def _steps(*between: int) -> Iterator[int]:
    """1, 10, 100 and so on, with 5, 20, 50 and so on between them if wanted."""
    for power in range(9):
        yield from (size * 10**power for size in (1, *between) if size * 10**power != 2)
