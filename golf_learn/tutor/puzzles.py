"""Making a puzzle for a child: some of each size are dealt, and the ratings choose among them."""

from collections.abc import Callable, Collection
from itertools import accumulate, islice
from math import log
from random import Random
from typing import NamedTuple

from golf_learn.game.cards import Card
from golf_learn.game.rules import SLOTS, Rules, usual_value
from golf_learn.game.scoring import card_value, possible_totals
from golf_learn.tutor.learner import Learner, chance, ready_for_minus, usual_chance
from golf_learn.tutor.mats.picking import Picking, Winning, has_minus
from golf_learn.tutor.mats.scorecard import Checking
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.questions import CatchUp, MakeHand, MendCard, Question, WinningCard, change

TO_THINK_ABOUT, EASY = 0.75, 0.95  # the chance of a right answer
_EACH_SIZE, _MOST_DEALS = 3, 200  # puzzles to choose from, and tries at dealing them
# On the ratings' scale: how much further from the child's level than the nearest puzzle another
# of its kind may be, and the nearest of another kind.
_AS_GOOD, _SUITS = 0.4, 2.0
_IN_REACH = 0.4
_LOW_CARD = 7
_LIKELY_SLIPS = 3


class PuzzleSize(NamedTuple):
    after: str  # the skill that must be within reach
    highest: int  # of the cards, at their usual values
    cards: int  # to pick for a hand
    totals: range  # on a scorecard, before the puzzle's holes
    most_points: int  # in one of those holes
    holes: int  # to check
    minus: bool = False


SIZES = (
    PuzzleSize("", 4, 2, range(1, 4), 4, 1),
    PuzzleSize("add-within-10", 5, 2, range(2, 6), 5, 2),
    PuzzleSize("add-within-20", 7, 3, range(4, 13), 9, 2),
    PuzzleSize("add-several", 10, 4, range(11, 46), 19, 3),
    PuzzleSize("add-regroup", 10, 4, range(35, 90), 39, 3),
    PuzzleSize("add-past-100", 10, 4, range(100, 400), 39, 3),
    PuzzleSize("below-zero", 10, 4, range(-10, 10), 14, 3, minus=True),
    PuzzleSize("below-zero", 10, 4, range(100, 400), 39, 3, minus=True),
)


def puzzle_for(
    learner: Learner,
    rng: Random,
    rules: Rules,
    *,
    age: int,
    no_minus: bool,
    easy: bool = False,
    kinds: Collection[str] = (),
) -> Question:
    """One of the `kinds`, or else of any kind that these rules can bring near the child's level."""
    minus = not no_minus and ready_for_minus(learner, age=age)
    sizes = [
        size
        for size in SIZES
        if (minus or not size.minus)
        and (not size.after or usual_chance(learner, size.after, age=age) >= _IN_REACH)
    ]
    wanted = _odds(EASY if easy else TO_THINK_ABOUT)

    def misfit(puzzle: Question) -> float:
        return abs(_odds(chance(learner, puzzle, age=age)) - wanted)

    best = []
    for kind in kinds or DEALERS:
        misfits = {one: misfit(one) for size in sizes for one in dealt(kind, size, rules, rng)}
        if misfits:
            least = min(misfits.values())
            best.append(rng.choice([one for one in misfits if misfits[one] <= least + _AS_GOOD]))
    least = min(map(misfit, best))
    return rng.choice([puzzle for puzzle in best if misfit(puzzle) <= least + _SUITS])


def dealt(kind: str, size: PuzzleSize, rules: Rules, rng: Random) -> list[Question]:
    """A few, or none if these rules cannot make one. Only a `minus` size can go below zero."""
    if size.minus and min(possible_totals(rules)) >= 0:
        return []
    deals = (DEALERS[kind](size, rules, rng) for _ in range(_MOST_DEALS))
    return list(islice(filter(None, deals), _EACH_SIZE))


def _odds(likely: float) -> float:
    return log(likely / max(1 - likely, 1e-9))


def _deck(size: PuzzleSize, rules: Rules, rng: Random) -> list[Card]:
    """Shuffled. Where a minus is wanted, cards that score one lie on top."""
    deck = [card for card in rules.deck if usual_value(card) <= size.highest]
    rng.shuffle(deck)
    if not size.minus:
        return [card for card in deck if card_value(card, rules) >= 0]
    top = [card for card in deck if card_value(card, rules) < 0][:2]
    top = top or [card for card in deck if card.rank == deck[0].rank][:3]
    return [*top, *(card for card in deck if card not in top)]


def _make_hand(size: PuzzleSize, rules: Rules, rng: Random) -> Question | None:
    offered = _deck(size, rules, rng)[: size.cards + 2]
    rng.shuffle(offered)
    hands = list(Picking(rules, tuple(offered), size.cards, 0).hands.values())
    if any(map(has_minus, hands)) != size.minus:
        return None
    goal = rng.choice([hand for hand in hands if has_minus(hand) == size.minus]).total
    right = [hand for hand in hands if hand.total == goal]
    if size.minus:
        takes_thought = all(map(has_minus, right))
    else:
        takes_thought = all(sum(group.value > 0 for group in hand.groups) > 1 for hand in right)
    # A guess must usually fail.
    if not takes_thought or 3 * len(right) > len(hands):
        return None
    return MakeHand(Picking(rules, tuple(offered), size.cards, goal))


def _winning_card(size: PuzzleSize, rules: Rules, rng: Random) -> Question | None:
    if size.highest > _LOW_CARD and not rules.matches:
        return None
    first, second, *deck = _deck(size, rules, rng)
    held = (first, second, deck.pop())
    # Cards that match are offered more often than a shuffle would bring them.
    matching = {card.rank: card for card in deck if card.rank in (one.rank for one in held)}
    offered = [*matching.values()][: rng.randint(1, 2) if size.highest > _LOW_CARD else 0]
    for card in deck:
        if card.rank not in (other.rank for other in offered):
            offered.append(card)
    del offered[min(size.cards + 1, len(SLOTS)) :]
    rng.shuffle(offered)
    hands = Winning(rules, tuple(offered), 1, 0, held).hands.values()
    totals = sorted(hand.total for hand in hands)
    # Birdie's score is above the best hand, and at least half of the cards fail to beat it.
    goals = [n for n in sorted(possible_totals(rules)) if totals[0] < n <= totals[len(totals) // 2]]
    if not goals or any(map(has_minus, hands)) != size.minus:
        return None
    puzzle = WinningCard(Winning(rules, tuple(offered), 1, rng.choice(goals[-3:]), held))
    # Beginners have only to see that low is good. With the whole deck, that must not be enough.
    return puzzle if puzzle.lowest_wins == (size.highest <= _LOW_CARD) else None


def _points(size: PuzzleSize, rules: Rules, *, minus: bool = False) -> list[int]:
    """What a hole of this size may score. A 0 would leave nothing to work out."""
    totals, most = sorted(possible_totals(rules)), size.most_points
    return [n for n in totals if (n < 0 if minus else most // 5 < n <= most)]


def _catch_up(size: PuzzleSize, rules: Rules, rng: Random) -> Question | None:
    mine, scored = rng.choice(size.totals), rng.choice(_points(size, rules))
    needed = rng.choice(_points(size, rules, minus=size.minus and mine >= 0))
    yours = mine + scored - needed
    # The answer is never a number that is on the card already.
    if yours <= mine or needed in (yours, mine, mine + scored):
        return None
    return CatchUp(yours, mine, scored, totalled=size.holes < 3 or rng.random() < 0.3)


def _mend(size: PuzzleSize, rules: Rules, rng: Random) -> Question | None:
    points = rng.choices(_points(size, rules), k=size.holes)
    if size.minus:
        points[rng.randrange(size.holes)] = rng.choice(_points(size, rules, minus=True))
    true = list(accumulate(points, initial=rng.choice(size.totals)))
    slip = rng.randrange(size.holes)
    asked = change(true[slip], points[slip], signed=False)
    # Birdie slips as children do, but never so wildly that it shows without adding.
    slips = dict.fromkeys(wrong - asked.answer for _, wrong in wrong_answers(asked))
    errors = [error for error in slips if abs(error) <= size.most_points // 2]
    if not errors:
        return None
    error = rng.choice(errors[:_LIKELY_SLIPS])
    written = [total + error * (place > slip) for place, total in enumerate(true)]
    # No right answer can be copied from the card.
    if {*true[slip + 1 :]} & {*written, *points} or (min(written) < 0 and not size.minus):
        return None
    return MendCard(Checking(tuple(written), tuple(points)))


DEALERS: dict[str, Callable[[PuzzleSize, Rules, Random], Question | None]] = {
    MakeHand.kind: _make_hand,
    WinningCard.kind: _winning_card,
    CatchUp.kind: _catch_up,
    MendCard.kind: _mend,
}
