"""A hand that is made by picking cards. The scorer says what it is worth after each one."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Self

from golf_learn.game.cards import Card
from golf_learn.game.rules import Rules
from golf_learn.game.scoring import Group, HandScore, score
from golf_learn.tutor.equations import Equation, gap_between, total_of
from golf_learn.tutor.mats.mat import Ask, Mat, Moved, Step, parts_of
from golf_learn.tutor.mats.telling import fact, made, then, to_copy
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.naming import name, needs_telling, worth

Picked = tuple[int, ...]  # places among the cards on offer


@dataclass(frozen=True)
class Picking(Mat):
    """So many of the cards on offer must be worth exactly the goal."""

    name = "cards"
    rules: Rules
    offered: tuple[Card, ...]
    count: int
    goal: int
    held: tuple[Card, ...] = ()  # in the hand from the start
    picked: Picked = ()
    guided: bool = True

    def meets(self, total: int) -> bool:
        return total == self.goal

    def hand_with(self, picks: Picked) -> HandScore:
        return score((*self.held, *(self.offered[place] for place in picks)), self.rules)

    @cached_property
    def hands(self) -> dict[Picked, HandScore]:
        """Every one that can be made."""
        every = combinations(range(len(self.offered)), self.count)
        return {picks: self.hand_with(picks) for picks in every}

    @property
    def solutions(self) -> list[Picked]:
        """Those that need no minus come first."""
        found = (picks for picks, hand in self.hands.items() if self.meets(hand.total))
        return sorted(found, key=lambda picks: has_minus(self.hands[picks]))

    @property
    def hand(self) -> HandScore:
        return self.hand_with(self.picked)

    @property
    def working(self) -> Equation | None:
        """The hand so far as a sum, if there is one. A pair is one 0, and a minus comes last."""
        values = sorted((group.value for group in self.hand.groups), key=lambda value: value < 0)
        return total_of(*values) if values[1:] else None

    @property
    def value(self) -> int:
        return self.hands[self.solutions[0]].total

    @property
    def made(self) -> int | None:
        return self.hand.total if len(self.picked) == self.count else None

    @property
    def is_right(self) -> bool:
        return self.made is not None and self.meets(self.made)

    def unguided(self) -> Self:
        return replace(self, guided=False)

    def moves(self) -> tuple[str, ...]:
        places = range(len(self.offered))
        return tuple(f"{'return' if n in self.picked else 'pick'}:{n}" for n in places)

    def play(self, move: str) -> Moved:
        verb, place = parts_of(move)
        if verb == "return":
            after = replace(self, picked=tuple(n for n in self.picked if n != place))
            return Moved(after, after.prompt())
        if self.made is not None and self.count > 1:
            return Moved(self, message("puzzles.pick.full"), helps=False)
        after = replace(self, picked=(*self.picked, place)[-self.count :])
        return Moved(after, after._with_its_score(place) if self.guided else after.prompt())

    def prompt(self) -> Message:
        if self.made is not None:
            return message("puzzles.make-hand.sure", goal=self.goal)
        code = "puzzles.make-hand.more" if self.picked else "puzzles.make-hand.start"
        return message(code, count=self.count - len(self.picked), goal=self.goal)

    def step(self) -> Step:
        if self.is_right:
            told = self._verdict()
            return Step(message("hint.making.ready"), told, asks=(to_copy(self.hand.total, told),))
        return self._towards(max(self.solutions, key=lambda one: len({*one} & {*self.picked})))

    def _verdict(self) -> Message:
        return self._added_up()

    def _scoring(self, say: Message) -> Ask:
        written = self.working or message("puzzles.card.score")
        if match := next((group for group in self.hand.groups if group.kind != "single"), None):
            say = then(worth(match), say) if self.working else say
        return Ask(say, self.hand.total, self._added_up(), written, shows=self)

    def _added_up(self) -> Message:
        if self.working:
            return message("puzzles.pick.adds", sum=self.working.filled(self.hand.total))
        return worth(self.hand.groups[0])

    def _towards(self, solution: Picked) -> Step:
        if spare := [place for place in self.picked if place not in solution]:
            return self._putting_back(spare)
        lacking = {self.offered[place]: place for place in solution if place not in self.picked}
        groups = (group for group in self.hands[solution].groups if lacking.keys() & group.cards)
        # As a player would go: any match, and then from the highest card down.
        group = max(groups, key=lambda group: (len(group.cards), group.value))
        return self._adding(group, tuple(lacking[card] for card in group.cards if card in lacking))

    def _putting_back(self, spare: list[int]) -> Step:
        code = "puzzles.make-hand.dead-end" if self.made is None else "puzzles.make-hand.swap"
        why = message(code, made=self.hand.total, goal=self.goal)
        code = "puzzles.pick.put-back-some" if spare[1:] else "puzzles.pick.put-back"
        told = message(code, card=self._called(spare[0]), count=len(spare))
        left = replace(self, picked=tuple(place for place in self.picked if place not in spare))
        say = then(told, message("puzzles.pick.the-rest"))
        asks = (left._scoring(say),) if left.working else ()
        return Step(why, told, tuple(f"return:{place}" for place in spare), asks)

    def _adding(self, group: Group, places: Picked) -> Step:
        after, so_far = replace(self, picked=(*self.picked, *places)), self.hand.total
        moves, card = tuple(f"pick:{place}" for place in places), self._called(places[0])
        by = after.hand.total - so_far
        if group.kind != "single":
            why = message("puzzles.pick.match")
            say = then(why, message("hint.hand.what_worth", group=name(group)))
            ask = Ask(say, group.value, worth(group), name(group), shows=after)
            return Step(why, after._with_its_score(places[0]), moves, (ask,))
        why = message(f"puzzles.pick.{'next' if self.picked else 'first'}", card=card)
        # Under some rules a card changes what the others score, and then it is no plain sum.
        if not (so_far and by) or by != group.value:
            return Step(why, after._with_its_score(places[0]), moves)
        if after.is_right and by > 0:
            gap = message("ask.missing", start=so_far, total=self.goal)
            ask = Ask(gap, by, made(so_far, by), gap_between(so_far, self.goal))
            needs = message("puzzles.make-hand.short", made=so_far, gap=by, goal=self.goal)
            return Step(needs, message("puzzles.pick.last", card=card), moves, (ask,))
        written = total_of(so_far, by)
        say = then(why, message("ask.sum", sum=written.text.removesuffix(" = ?")))
        ask = Ask(say, written.answer, fact(so_far, by), written, shows=after)
        return Step(why, ask.told, moves, (ask,))

    def _with_its_score(self, place: int) -> Message:
        """What the hand is worth, now that this card is in it."""
        group = self._group_of(place)
        code = "puzzles.pick.so-far" if self.made is None else "puzzles.pick.scores"
        said = message(code, made=self.hand.total)
        return then(worth(group), said) if needs_telling(group) else said

    def _group_of(self, place: int) -> Group:
        return next(group for group in self.hand.groups if self.offered[place] in group.cards)

    def _called(self, place: int) -> Message:
        card = self.offered[place]
        rank, suit = message(f"cards.rank.{card.rank}"), message(f"cards.suit.{card.suit}")
        alike = sum(other.rank == card.rank for other in self.offered) > 1
        return message("cards.named", rank=rank, suit=suit) if alike else rank


@dataclass(frozen=True)
class Winning(Picking):
    """One more card must bring the hand in under the goal, which is Birdie's score."""

    def meets(self, total: int) -> bool:
        return total < self.goal

    def prompt(self) -> Message:
        code = "puzzles.winning-card.sure" if self.picked else "puzzles.winning-card.try"
        return message(code, goal=self.goal)

    def _verdict(self) -> Message:
        return message("puzzles.winning-card.wins", made=self.hand.total, goal=self.goal)

    def _towards(self, solution: Picked) -> Step:
        (place,) = solution
        bare, after = replace(self, picked=()), replace(self, picked=solution)
        code = "puzzles.winning-card.not-yet" if self.picked else "puzzles.winning-card.so-far"
        why = message(code, made=self.hand.total, goal=self.goal)
        trying = message("puzzles.winning-card.this-one", card=self._called(place))
        scores = message("puzzles.pick.scores", made=after.hand.total)
        asks = (
            bare._scoring(message("puzzles.winning-card.held")),
            after._scoring(then(trying, message("puzzles.winning-card.now"))),
        )
        return Step(why, then(trying, scores), (f"pick:{place}",), asks)


def has_minus(hand: HandScore) -> bool:
    return any(group.value < 0 for group in hand.groups)
