"""A hand with no minus in it. What scores nothing slides away, and the rest go in any order."""

from dataclasses import dataclass, replace

from golf_learn.game.scoring import Group, HandScore
from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import (
    and_more,
    counted,
    last_step,
    made,
    reading_frames,
    small_sum,
    then,
    through_ten,
)
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.naming import name, needs_telling, worth

MOST_PIPS = 14  # the biggest hand in Little Golf
_MOST_ALOUD = 5  # spots that Birdie counts one by one


@dataclass(frozen=True)
class Cards(Mat):
    """A move is made on one of the hand's groups, by its index."""

    name = "cards"
    hand: HandScore
    added: tuple[int, ...]  # of each group's points
    order: tuple[int, ...] = ()  # the groups that have been begun on, or slid away
    asked: int | None = None  # the group that a small question is about

    @staticmethod
    def of(hand: HandScore) -> "Cards":
        return Cards(hand, (0,) * len(hand.groups))

    @property
    def by_spots(self) -> bool:
        """Whether each spot is counted. Past ten, big cards are better added whole."""
        groups = [group for group in self.hand.groups if group.value]
        total = self.hand.total
        small = total <= 10 or (total <= MOST_PIPS and all(group.value <= 5 for group in groups))
        return small and all(group.cards[0].rank not in "JQ" for group in groups)

    @property
    def so_far(self) -> int:
        return sum(self.added)

    @property
    def value(self) -> int:
        return self.so_far + sum(map(self._left_on, self._waiting))

    @property
    def _waiting(self) -> list[int]:
        return [n for n in range(len(self.added)) if n not in self.order or self._left_on(n)]

    def _left_on(self, index: int) -> int:
        return self.hand.groups[index].value - self.added[index]

    def moves(self) -> tuple[str, ...]:
        return tuple(map(self.move_on, self._waiting))

    def move_on(self, index: int) -> str:
        verb = "count" if self.by_spots else "card"
        return f"{verb if self.hand.groups[index].value else 'slide'}:{index}"

    def play(self, move: str) -> Moved:
        verb, index = parts_of(move)
        group, start = self.hand.groups[index], self.so_far
        added = changed(self.added, index, 1 if verb == "count" else group.value)
        after = replace(self, added=added, order=tuple(dict.fromkeys((*self.order, index))))
        if verb == "slide":
            gone = message("hint.hand.gone")
            said = then(gone, after.prompt()) if after.moves() else gone
            return Moved(after, said, deed="pair" if group.kind == "pair" else "")
        if verb == "count":
            return Moved(after, counted(after.so_far), deed="pips")
        if self._doubles(index):
            return Moved(after, message("hint.doubles.ringed", half=start), deed="double")
        if start % 10 and after.so_far % 10 == 0:
            return Moved(after, message("hint.frames.full"), deed="fill")
        said = worth(group) if needs_telling(group) else message("hint.hand.in", more=group.value)
        return Moved(after, said, deed="frames")

    def prompt(self) -> Message:
        groups = [self.hand.groups[index] for index in self._waiting]
        if blank := next((group for group in groups if not group.value), None):
            return then(worth(blank), message("hint.hand.slide"))
        if self.by_spots:
            return message("hint.hand.count_pips")
        return message("hint.hand.any_order") if groups[1:] else self.step().why

    def step(self) -> Step:
        if not self._waiting:
            return self._reading()
        index = min(self._waiting, key=self._reluctance)
        group, start, more = self.hand.groups[index], self.so_far, self._left_on(index)
        moves = (self.move_on(index),) * (max(more, 1) if self.by_spots else 1)
        shows = replace(self, asked=index)
        if not more:
            say = message("hint.hand.what_worth", group=name(group))
            asks = (Ask(say, 0, worth(group), name(group), shows=shows),)
            why = message("hint.why.blank")
            return Step(why, worth(group), moves, asks if self.added[1:] else ())
        if self._doubles(index) and not self.by_spots:
            told = message("hint.doubles.is", half=more, total=2 * more)
            ask = small_sum(message("hint.doubles.ask", half=more), start, more, shows)
            return Step(message("hint.why.again"), told, moves, (replace(ask, told=told),))
        if not self.by_spots and start % 10 + more > 10 and more < 10:
            step, ten = through_ten(start, more, moves, shows), start - start % 10 + 10
            told = then(step.told, message("hint.hand.makes", total=start + more))
            rest = and_more(ten, start + more - ten, shows)
            return replace(step, told=told, asks=(*step.asks, rest))
        told = made(start, more) if start else message("hint.hand.first", total=more)
        if self.by_spots and more <= _MOST_ALOUD:
            counts = ", ".join(str(start + spot + 1) for spot in range(more))
            told = message("hint.hand.counting", counts=counts)
        asks_for = (and_more(start, more, shows),) if start else ()
        return Step(self._why(index, group), told, moves, asks_for, counts=self.by_spots)

    def _reluctance(self, index: int) -> tuple[object, ...]:
        """As a teacher would go: blanks, what is begun, a double, tens, a ten, the highest."""
        more = self._left_on(index)
        begun, double = index in self.order, self._counts_twice(index)
        return more > 0, not begun, not double, more < 10, not self._makes_ten(index), -more

    def _counts_twice(self, index: int) -> bool:
        twin = self.hand.twin
        return twin is not None and self.hand.groups[index].cards == twin.cards

    def _doubles(self, index: int) -> bool:
        """Whether adding it is just to double what is in so far."""
        first = [other for other in self.order if self.added[other]]
        return self._counts_twice(index) and [*map(self._counts_twice, first)] == [True]

    def _makes_ten(self, index: int) -> bool:
        """With what is loose in the frames or, if nothing is, with another card."""
        others = [self._left_on(other) for other in self._waiting if other != index]
        return 10 - self._left_on(index) in ([self.so_far % 10] if self.so_far % 10 else others)

    def _why(self, index: int, group: Group) -> Message:
        if self._counts_twice(index) and not self.so_far:
            return message("hint.why.twice")
        if self.by_spots:
            if self.so_far:
                return message("hint.why.count_on_spots", start=self.so_far)
            return message("hint.why.spots")
        if group.value == 10:
            only_tens = set(self.added) <= {0, 10}
            tens = message("hint.why.tens_first" if only_tens else "hint.why.ten_is_easy")
            tens = tens if self._waiting[1:] else message("hint.why.last_card")
            return then(worth(group), tens) if needs_telling(group) else tens
        if self._makes_ten(index) and self.so_far % 10:
            return message("hint.why.fills", more=group.value)
        if self._makes_ten(index):  # both are named, as the sum that follows has only one of them
            code = "hint.why.partners_next" if self.so_far else "hint.why.partners_first"
            return message(code, more=group.value, partner=10 - group.value)
        if self.so_far % 10:
            return message("hint.why.room", more=group.value)
        return message("hint.why.highest" if self._waiting[1:] else "hint.why.last_card")

    def _reading(self) -> Step:
        if not self.so_far:
            told = message("hint.hand.scores_nothing")
            return last_step(message("hint.hand.nothing_left"), 0, told)
        if self.by_spots:
            told = message("hint.hand.pips", count=self.so_far)
            return last_step(message("hint.frames.altogether"), self.so_far, told)
        return reading_frames(self.so_far)
