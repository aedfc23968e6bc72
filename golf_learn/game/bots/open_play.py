"""Looking ahead where kept cards lie face up: expectimax over the player's own remaining turns."""

from collections.abc import Iterable
from functools import cache

from golf_learn.game.bots.knowledge import Knowledge
from golf_learn.game.cards import RANKS, SUITS, Card
from golf_learn.game.moves import DISCARD, DRAW, KEEP, TAKE, TURN, Move
from golf_learn.game.rules import Rules
from golf_learn.game.scoring import score

# A tally is a set of cards as one int, three bits counting each rank. Adding a card is an addition,
# and order drops out, which keeps the table of positions small.
_ONE = {rank: 1 << 3 * place for place, rank in enumerate(RANKS)}
_TALLY_BITS = 3 * len(RANKS)

# How far to count on a later top discard. It is a worse card than a fresh one: somebody threw it.
_TRUST_IN_DISCARDS = 0.5


def expected_hands(known: Knowledge) -> dict[Move, float]:
    """The hand to expect after each legal move, with the best play from there on."""
    free = known.free_slots
    planner = _planner(known.rules)
    up = _tally(card for slot, card in enumerate(known.hand) if slot not in free)
    blind = sum(known.hand[slot] is None for slot in free)

    def keep(slot: int, card: Card) -> float:
        down = _tally(known.hand[other] for other in free if other != slot)
        return planner.expect(up + _ONE[card.rank], down, blind - (known.hand[slot] is None))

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
    """Positions are worked out when first met. All of them together take about 2 MB."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ones = [_ONE[rank] for rank in rules.ranks]
        self._table: dict[int, float] = {}

    def expect(self, up: int, down: int, blind: int) -> float:
        """The final hand from tallies of face-up and known face-down cards, and `blind` unknown."""
        key = down << _TALLY_BITS | up
        expected = self._table.get(key)
        if expected is None:
            expected = self._one_turn(up, down, blind) if down or blind else self._total(up)
            self._table[key] = expected
        return expected

    def _one_turn(self, up: int, down: int, blind: int) -> float:
        left = {one: n for one in self._ones if (n := len(SUITS) - _count(up + down, one))}
        cards_left = sum(left.values())

        def average(outcomes: Iterable[float]) -> float:
            return sum(map(float.__mul__, outcomes, left.values())) / cards_left

        keeps, turns = [], []
        for old in self._ones:
            if _count(down, old):
                keeps.append([self.expect(up + new, down - old, blind) for new in left])
                turns.append(self.expect(up + old, down - old, blind))
        if blind:
            keeps.append([self.expect(up + new, down, blind - 1) for new in left])
            turns.append(average(keeps[-1]))
        best_keeps = list(map(min, zip(*keeps, strict=True)))
        discard = min(turns)
        draw = average([min(keep, discard) for keep in best_keeps])
        draw_or_take = average([min(keep, draw) for keep in best_keeps])
        return draw + _TRUST_IN_DISCARDS * (draw_or_take - draw)

    def _total(self, tally: int) -> float:
        cards = [Card(rank) for rank, one in _ONE.items() for _ in range(_count(tally, one))]
        return float(score(cards, self._rules).total)


_planner = cache(_Planner)  # one for each rule set in play, and each deck of small cards


def _tally(cards: Iterable[Card | None]) -> int:
    return sum(_ONE[card.rank] for card in cards if card)


def _count(tally: int, one: int) -> int:
    return tally // one & 7
