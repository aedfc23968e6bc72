"""A hand whose black cards are tens. Each card is laid out in blocks, which are then traded."""

from dataclasses import dataclass, replace

from golf_learn.game.scoring import HandScore
from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.blocks import Blocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.mat import Moved, Step, changed, parts_of
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.tutor.messages import Message, message


@dataclass(frozen=True, kw_only=True)
class CardBlocks(Cards, Blocks):
    @staticmethod
    def of(hand: HandScore) -> "CardBlocks":
        nothing = (0,) * max(len(str(hand.total)), 2)
        added = (0,) * len(hand.groups)
        return CardBlocks(hand, added, upper=nothing, lower=nothing, carried=nothing)

    @property
    def by_spots(self) -> bool:
        return False

    @property
    def in_discs(self) -> bool:
        """Under the cards there is no room for a flat."""
        return self.hand.total >= 100

    @property
    def room(self) -> tuple[int, ...]:
        """The most that lie in each place on Birdie's own way to the answer."""
        lying = (mat.upper for mat, _ in self.of(self.hand).plan() if isinstance(mat, Blocks))
        return tuple(map(max, zip(*lying, strict=True)))

    def moves(self) -> tuple[str, ...]:
        return (*super().moves(), *(f"trade:{place}" for place in reversed(self.places[:-1])))

    def play(self, move: str) -> Moved:
        verb, index = parts_of(move)
        if verb == "trade":
            return self._trade(index)
        place, count = self._blocks_of(index)
        after = replace(
            self,
            added=changed(self.added, index, self._left_on(index)),
            order=(*self.order, index),
            upper=changed(self.upper, place, count),
        )
        if not count:
            return Moved(after, message("hint.hand.gone"), deed=super().play(move).deed)
        return Moved(after, self._stands_for(index), deed="build")

    def step(self) -> Step:
        if full := [place for place in self.places if self.upper[place] >= 10]:
            return self._trading_step(full[0])
        if not self._waiting:
            return Blocks._reading(self)
        index = min(self._waiting, key=self._reluctance)
        place, count = self._blocks_of(index)
        if not count:
            return super().step()
        name, had, moves = PLACES[place], self.upper[place], (self.move_on(index),)
        if not had:
            return Step(self._stands_for(index), message("hint.blocks.lay"), moves)
        told = message(f"hint.{name}.added", a=had, b=count, count=had + count)
        say = message(f"hint.{name}.add", a=had, b=count)
        ask = replace(self, asked=index)._ask(say, place, total_of(had, count), told)
        return Step(self._stands_for(index), told, moves, (ask,))

    def _reluctance(self, index: int) -> tuple[object, ...]:
        """Blanks, and then the highest, so that all the tens come before any ones."""
        return self._left_on(index) > 0, -self._left_on(index)

    def _blocks_of(self, index: int) -> tuple[int, int]:
        """The place that a group's blocks go in, and how many there are."""
        group = self.hand.groups[index]
        return (1, group.value // 10) if group.in_tens else (0, group.value)

    def _stands_for(self, index: int) -> Message:
        place, count = self._blocks_of(index)
        rank = message(f"cards.rank.{self.hand.groups[index].cards[0].rank}")
        return message(f"hint.{PLACES[place]}.card", rank=rank, count=count)
