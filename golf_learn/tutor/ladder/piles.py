"""How a hand is laid out while it is being added."""

from dataclasses import dataclass, replace

from golf_learn.game.cards import Card
from golf_learn.game.scoring import Group, HandScore
from golf_learn.tutor.ladder.attempt import Attempt
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.questions.sum import Sign, Sum


@dataclass(frozen=True)
class Pile:
    """Cards that lie together, and what is written under them."""

    cards: tuple[Card, ...]
    index: int  # which stays the same as it is moved about
    kind: str = "single"
    sign: Sign | None = None  # before the value; the first has none
    value: int | None = None
    away: bool = False  # slid aside, since it scores nothing
    move: str = ""  # what a tap on it would do
    in_play: bool = False
    added: bool = False
    counted: int = 0  # pips
    twin: bool = False  # the second count of a card, and so not a card of its own


def lay_out(hand: HandScore, attempt: Attempt, mat: Mat | None) -> tuple[Pile, ...]:
    # Under a lone card or match, its value would be the answer.
    if not (mat or attempt.solved or (attempt.help.values and len(hand.groups) > 1)):
        return tuple(Pile((card,), -1 - index) for index, card in enumerate(hand.cards))
    piles = [
        Pile(g.cards, index, g.kind, value=g.value, away=_is_blank(g), twin=g.twin)
        for index, g in enumerate(hand.groups)
    ]
    signed = attempt.help.signed
    # Matches that score nothing lie at the end, where they can slide off without a gap.
    piles.sort(key=lambda pile: (pile.away, (pile.value or 0) < 0 and not signed))
    if isinstance(mat, Cards):
        piles = _as_worked(piles, mat)
    return tuple(_with_sign(pile, signed) if place else pile for place, pile in enumerate(piles))


def as_sum(piles: tuple[Pile, ...]) -> Sum | None:
    """The sum that is written under the cards, if there is one."""
    rest = tuple((pile.sign, pile.value) for pile in piles if pile.sign and pile.value is not None)
    return Sum(piles[0].value, rest) if rest and piles[0].value is not None else None


def _is_blank(group: Group) -> bool:
    return group.value == 0 and group.kind != "single"


def _with_sign(pile: Pile, signed: bool) -> Pile:
    if pile.value is None or pile.away or (pile.value == 0 and pile.kind != "single"):
        return pile
    if pile.value < 0 and not signed:
        return replace(pile, sign="-", value=-pile.value)
    return replace(pile, sign="+")


def _as_worked(piles: list[Pile], mat: Cards) -> list[Pile]:
    """In the order that the child has added them. A card whose spots are counted stays put."""
    worked = [
        replace(
            pile,
            away=not pile.value and pile.index in mat.order,
            move=mat.move_on(pile.index),
            in_play=pile.index == mat.asked,
            added=bool(pile.value) and mat.added[pile.index] == pile.value,
            counted=mat.added[pile.index] if mat.by_spots else 0,
        )
        for pile in piles
    ]
    chosen = [] if mat.by_spots else list(mat.order)
    return sorted(worked, key=lambda pile: (pile.away, [*chosen, pile.index].index(pile.index)))
