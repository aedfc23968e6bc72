"""Looking ahead where kept cards lie face up: expectimax over the player's own remaining turns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul

from golf_learn.game.bots.knowledge import Knowledge, kinds
from golf_learn.game.cards import Card
from golf_learn.game.moves import DISCARD, DRAW, KEEP, TAKE, TURN, Move
from golf_learn.game.rules import Rules
from golf_learn.game.scoring import score

# A tally is a set of cards as one int, with a few bits counting each kind. Adding a card is an
# addition, and order drops out, which keeps the table of positions small.
_BITS = 3

# How far to count on a later top discard. It is a worse card than a fresh one: somebody threw it.
_TRUST_IN_DISCARDS = 0.5


def expected_hands(known: Knowledge) -> dict[Move, float]:
    """The hand to expect after each legal move, with the best play from there on."""
    free = known.free_slots
    planner = _planner(known.rules)
    up = planner.tally(card for slot, card in enumerate(known.hand) if slot not in free)
    blind = sum(known.hand[slot] is None for slot in free)
    left = {
        slot: (
            planner.tally(known.hand[other] for other in free if other != slot),
            blind - (known.hand[slot] is None),
        )
        for slot in free
    }

    def keep(slot: int, card: Card) -> float:
        return planner.expect(up + planner.ones[card], *left[slot])

    def turn(slot: int) -> float:
        if card := known.hand[slot]:
            return keep(slot, card)
        return sum(n * keep(slot, card) for card, n in known.unseen.items()) / known.unseen.total()

    def best_keep(card: Card) -> float:
        return min(keep(slot, card) for slot in free)

    stage = known.view.stage
    if stage == "turn-up":
        return {TURN[slot]: turn(slot) for slot in free}
    if stage == "taken":
        return {KEEP[slot]: keep(slot, known.offered) for slot in free}
    discard = min(map(turn, free))
    if stage == "drawn":
        return {KEEP[slot]: keep(slot, known.offered) for slot in free} | {DISCARD: discard}
    draws = sum(n * min(best_keep(card), discard) for card, n in known.unseen.items())
    return {DRAW: draws / known.unseen.total(), TAKE: best_keep(known.offered)}


class _Planner:
    """Positions are worked out when first met, and then kept."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        stock = Counter(kinds(rules).values())
        self._kinds = sorted(stock)  # so those of one rank lie side by side in a tally
        self._stock = [stock[kind] for kind in self._kinds]
        self._ones = [1 << _BITS * place for place in range(len(stock))]
        self._width = _BITS * len(stock)
        self.ones = {card: self._ones[self._kinds.index(k)] for card, k in kinds(rules).items()}
        ranks = [kind.rank for kind in self._kinds]
        self._lower_ranks = [self._ones[ranks.index(rank)] - 1 for rank in ranks]
        self._table: dict[int, float] = {}

    def tally(self, cards: Iterable[Card | None]) -> int:
        return sum(self.ones[card] for card in cards if card)

    def expect(self, up: int, down: int, blind: int) -> float:
        """The final hand from tallies of face-up and known face-down cards, and `blind` unknown."""
        if not (down or blind):
            return self._total(up)
        # Below zero, to tell a position from a total. `blind` follows from the other two.
        key = ~(down << self._width | up)
        expected = self._table.get(key)
        if expected is None:
            expected = self._table[key] = self._one_turn(up, down, blind)
        return expected

    def _one_turn(self, up: int, down: int, blind: int) -> float:
        left = self._stock.copy()
        olds = _places(down)
        for place in _places(up) + olds:
            left[place] -= left[place] > 0  # a position with a card too many has no weight
        keeps, turns = [], []
        for place in set(olds):
            keeps.append(self._with_each(up, down - self._ones[place], blind))
            turns.append(keeps[-1][place])
        if blind:
            keeps.append(self._with_each(up, down, blind - 1))
            turns.append(_average(keeps[-1], left))
        best_keeps = list(map(min, *keeps)) if len(keeps) > 1 else keeps[0]
        discard = min(turns)
        draw = _average([keep if keep < discard else discard for keep in best_keeps], left)
        draw_or_take = _average([keep if keep < draw else draw for keep in best_keeps], left)
        return draw + _TRUST_IN_DISCARDS * (draw_or_take - draw)

    def _with_each(self, up: int, down: int, blind: int) -> list[float]:
        """What to expect once a card of each kind joins those that are face up."""
        if down or blind:
            return [self.expect(up + one, down, blind) for one in self._ones]
        try:  # most of a first move is spent here
            return [self._table[up + one] for one in self._ones]
        except KeyError:
            return [self._total(up + one) for one in self._ones]

    def _total(self, tally: int) -> float:
        total = self._table.get(tally)
        if total is None:
            rest = tally & self._lower_ranks[(tally.bit_length() - 1) // _BITS]
            # Where each rank scores by itself, few sets of cards need go to the scorer.
            if rest and not self._rules.highest_twice:
                total = self._total(rest) + self._total(tally - rest)
            else:
                cards = [self._kinds[place] for place in _places(tally)]
                total = float(score(cards, self._rules).total)
            self._table[tally] = total
        return total


_planner = cache(_Planner)  # one for each rule set in play, and each deck of small cards


def _places(tally: int) -> list[int]:
    """The place of each card's kind."""
    places = []
    while tally:
        places.append(place := (tally.bit_length() - 1) // _BITS)
        tally -= 1 << _BITS * place
    return places


def _average(outcomes: Sequence[float], counts: Sequence[int]) -> float:
    total: float = sum(map(mul, outcomes, counts))
    return total / sum(counts)
