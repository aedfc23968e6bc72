"""Mats for the puzzles on a scorecard: checking each total, and hopping to Birdie's."""

from dataclasses import dataclass, replace

from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.line import GapLine
from golf_learn.tutor.mats.mat import Mat, Moved, Step, parts_of
from golf_learn.tutor.mats.telling import fact, last_step, small_sum, then
from golf_learn.tutor.messages import Message, message


@dataclass(frozen=True)
class Checking(Mat):
    """It finds the hole at which the totals go wrong. Another mat then works that sum."""

    name = "scorecard"
    works_it_out = False
    totals: tuple[int, ...]  # as written, from the one that is carried forward
    points: tuple[int, ...]  # of each hole after that
    checked: tuple[int, ...] = ()  # places among the points

    @property
    def slip(self) -> int:
        return next(n for n in range(len(self.points)) if not self.adds_up(n))

    def adds_up(self, place: int) -> bool:
        return self.totals[place] + self.points[place] == self.totals[place + 1]

    @property
    def value(self) -> int:
        return self.totals[self.slip] + self.points[self.slip]

    def moves(self) -> tuple[str, ...]:
        places = () if self.slip in self.checked else range(len(self.points))
        return tuple(f"check:{place}" for place in places if place not in self.checked)

    def play(self, move: str) -> Moved:
        _, place = parts_of(move)
        return Moved(replace(self, checked=(*self.checked, place)), self._found(place))

    def prompt(self) -> Message:
        return message("puzzles.mend.tap") if self.moves() else self.step().why

    def step(self) -> Step:
        if not self.moves():
            told = fact(self.totals[self.slip], self.points[self.slip])
            return last_step(message("puzzles.mend.should-be"), self.value, told)
        move = self.moves()[0]
        _, place = parts_of(move)
        before, points = self.totals[place], self.points[place]
        why = message("puzzles.mend.check", written=self.totals[place + 1])
        asks = (small_sum(why, before, points),) if place != self.slip else ()
        return Step(why, self._found(place), (move,), asks)

    def _found(self, place: int) -> Message:
        before, points = self.totals[place], self.points[place]
        if self.adds_up(place):
            return then(fact(before, points), message("puzzles.mend.adds-up"))
        added = total_of(before, points).text.removesuffix(" = ?")
        return message("puzzles.mend.is-not", sum=added, written=self.totals[place + 1])


@dataclass(frozen=True)
class FallingGap(GapLine):
    """The flag is behind the ball, so the score that reaches it is below zero."""

    def _astray(self, by: int) -> Message:
        return message("hint.line.way_flag") if self.left < 0 < by else super()._astray(by)

    def _reading(self) -> Step:
        score = sum(self.hops)
        told = message("puzzles.catch-up.went-back", size=-score, score=score)
        return last_step(message("puzzles.catch-up.takes-off", size=-score), score, told)
