"""How a hand is laid out while it is being added."""

from dataclasses import dataclass

from golf_learn.game.cards import Card
from golf_learn.game.scoring import Group, HandScore
from golf_learn.tutor.ladder.attempt import Attempt
from golf_learn.tutor.questions.sum import Sign, Sum
from golf_learn.tutor.scripts.hands import scoring, zeros
from golf_learn.tutor.scripts.steps import Step


@dataclass(frozen=True)
class Pile:
    """Cards that lie together, and what is written under them."""

    cards: tuple[Card, ...]
    kind: str = "single"
    sign: Sign | None = None  # before the value; the first has none
    value: int | None = None
    away: bool = False  # slid aside, since it scores nothing
    in_play: bool = False
    counted: int = 0  # pips


def lay_out(hand: HandScore, attempt: Attempt, step: Step | None) -> tuple[Pile, ...]:
    # Under a lone card or match, its value would be the answer.
    if not (step or attempt.solved or (attempt.help.values and len(hand.groups) > 1)):
        return tuple(Pile((card,)) for card in hand.cards)
    signed = attempt.help.signed
    # Matches that score nothing lie at the end, where they can slide off without a gap.
    groups = sorted(hand.groups, key=lambda g: (_is_blank(g), g.value < 0 and not signed))
    away = zeros(hand)[: step.away] if step else [group for group in groups if _is_blank(group)]
    in_play, pips = _in_play(hand, step), _pips_counted(hand, step)
    piles: list[Pile] = []
    for group in groups:
        sign: Sign | None = None
        value = group.value
        if not _is_blank(group) and piles:
            sign, value = ("-", -value) if value < 0 and not signed else ("+", value)
        # Cards without suits can make equal groups, so they are told apart by identity.
        gone = any(group is other for other in away)
        counted = pips.get(id(group), 0)
        piles.append(Pile(group.cards, group.kind, sign, value, gone, group is in_play, counted))
    return tuple(piles)


def as_sum(piles: tuple[Pile, ...]) -> Sum | None:
    """The sum that is written under the cards, if there is one."""
    rest = tuple((pile.sign, pile.value) for pile in piles if pile.sign and pile.value is not None)
    return Sum(piles[0].value, rest) if rest and piles[0].value is not None else None


def _is_blank(group: Group) -> bool:
    return group.value == 0 and group.kind != "single"


def _in_play(hand: HandScore, step: Step | None) -> Group | None:
    if step is None:
        return None
    if step.away < len(zeros(hand)):
        return zeros(hand)[step.away]
    return None if step.term is None else scoring(hand)[step.term]


def _pips_counted(hand: HandScore, step: Step | None) -> dict[int, int]:
    left, pips = step.counted if step else 0, {}
    for group in scoring(hand):
        pips[id(group)] = max(0, min(left, group.value))
        left -= pips[id(group)]
    return pips
