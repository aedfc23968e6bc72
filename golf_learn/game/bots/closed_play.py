"""Looking ahead where the square stays face down and a knock may end the hole at any time."""

from golf_learn.game.bots.knowledge import Knowledge, KnownHand, swapped
from golf_learn.game.cards import Card
from golf_learn.game.moves import DISCARD, DRAW, KEEP, TAKE, Move
from golf_learn.game.rules import NEAR
from golf_learn.game.scoring import score

# Later turns should improve a place that can still be swapped by about this many draws' worth.
_LATER_DRAWS = 0.8

# What one more round is worth to the other players at the start, and how that fades each round.
_RIVALS_GAIN, _FADE = 1.1, 0.85


def expected_hands(known: Knowledge) -> dict[Move, float]:
    """The hand to expect after each legal move but a knock."""
    outlook = _Outlook(known, _LATER_DRAWS if _turns_after_this(known) else 0)
    if known.view.stage == "choose":
        return {DRAW: outlook.draw(), TAKE: outlook.best_keep(known.offered)}
    keeps = {KEEP[slot]: outlook.keep(slot, known.offered) for slot in known.free_slots}
    return keeps | {DISCARD: outlook.stay()} if known.view.stage == "drawn" else keeps


def hand_now(known: Knowledge) -> float:
    """The hand to expect if it were turned up as it lies."""
    return _Outlook(known, 0).stay()


def time_to_knock(known: Knowledge) -> bool:
    """Whether another round would help the other players more than this one."""
    if not _turns_after_this(known):
        return False
    outlook = _Outlook(known, 0)
    gain = outlook.stay() - min(outlook.draw(), outlook.best_keep(known.offered))
    return gain < _RIVALS_GAIN * _FADE ** rounds_done(known)


def rounds_done(known: Knowledge) -> int:
    return known.view.turns_done // len(known.view.squares)


def _turns_after_this(known: Knowledge) -> int:
    view = known.view
    if view.knocker is not None:
        return 0
    return min(known.rules.turns - rounds_done(known) - 1, view.pile_size // len(view.squares))


class _Outlook:
    def __init__(self, known: Knowledge, later_draws: float) -> None:
        self._known = known
        self._free = known.free_slots
        self._later_draws = later_draws
        self._chances = {card: n / known.unseen.total() for card, n in known.unseen.items()}
        self._values = [(known.value(card), chance) for card, chance in self._chances.items()]
        self._unknown = sum(value * chance for value, chance in self._values)

    def stay(self) -> float:
        return self._worth(self._known.hand, self._free)

    def keep(self, slot: int, card: Card) -> float:
        free = [other for other in self._free if other != slot or slot in NEAR]
        return self._worth(swapped(self._known.hand, slot, card), free)

    def best_keep(self, card: Card) -> float:
        return min(self.keep(slot, card) for slot in self._free)

    def draw(self) -> float:
        stay = self.stay()
        return sum(p * min(stay, self.best_keep(card)) for card, p in self._chances.items())

    def _worth(self, hand: KnownHand, free: list[int]) -> float:
        scored = score([card for card in hand if card], self._known.rules)
        singles = {g.cards[0]: g.value for g in scored.groups if g.kind == "single"}
        unknown = self._unknown
        if self._known.rules.matches:
            # An unknown card may pair with a single one, and then neither counts.
            for single, value in singles.items():
                same = (p for card, p in self._chances.items() if card.rank == single.rank)
                unknown -= 2 * value * sum(same)
        worth = scored.total + unknown * hand.count(None)
        if self._later_draws:
            for card in (hand[slot] for slot in free):
                worth -= self._later_draws * self._gain(singles.get(card, 0) if card else unknown)
        return worth

    def _gain(self, points: float) -> float:
        """How much one draw should improve a place that holds so many points."""
        return sum(chance * (points - value) for value, chance in self._values if value < points)
