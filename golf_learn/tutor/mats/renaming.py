"""One number in blocks, traded or broken until it lies as the question describes it."""

from dataclasses import dataclass

from golf_learn.tutor.mats.blocks import Blocks, worth_of
from golf_learn.tutor.mats.mat import Ask, Moved, Step, parts_of
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.tutor.messages import Message, message


@dataclass(frozen=True, kw_only=True)
class Renaming(Blocks):
    goal: tuple[int, ...]
    room: tuple[int, ...]  # the most that lie in each place on the way there
    asked: int | None  # the place to count at the end, or None for the whole number

    @staticmethod
    def of(start: tuple[int, ...], goal: tuple[int, ...], asked: int | None) -> "Renaming":
        nothing, room = (0,) * len(start), tuple(map(max, start, goal))
        return Renaming(
            upper=start, lower=nothing, carried=nothing, goal=goal, room=room, asked=asked
        )

    @property
    def value(self) -> int:
        return worth_of(self.upper) if self.asked is None else self.goal[self.asked]

    @property
    def in_discs(self) -> bool:
        return worth_of(self.upper) >= 200

    def moves(self) -> tuple[str, ...]:
        return self.exchanges()

    def play(self, move: str) -> Moved:
        verb, place = parts_of(move)
        moved = self._trade(place) if verb == "trade" else self._break(place, helps=True)
        if moved.helps and move not in self.step().moves:
            return moved._replace(say=message("hint.renaming.same"), helps=False)
        return moved

    def prompt(self) -> Message:
        return message("hint.renaming.match") if self.step().moves else self.step().why

    def step(self) -> Step:
        place = next((p for p in reversed(self.places) if self.upper[p] != self.goal[p]), None)
        if place is None:
            return self._reading() if self.asked is None else self._counting(self.asked)
        if self.upper[place] < self.goal[place]:
            return self._trading_step(
                next(p for p in reversed(range(place)) if self.upper[p] >= 10)
            )
        name = PLACES[place]
        why = message(f"hint.{name}.keep_only", count=self.goal[place])
        if not self.goal[place]:
            why = message(f"hint.{name}.keep_none")
        told = message(f"hint.{name}.broken", count=self.upper[place - 1] + 10)
        return Step(why, told, (f"break:{place}",))

    def _counting(self, place: int) -> Step:
        name, count = PLACES[place], self.goal[place]
        say, told = message(f"hint.{name}.count_them"), message(f"hint.{name}.counted", count=count)
        return Step(say, told, asks=(Ask(say, count, told, shows=self._lighting(place)),))
