"""Making questions for a skill.

Each skill has a few shelves, each holding every question of one sort. Drawing from a shelf chosen
at random keeps a small sort, such as the doubles, from being lost among a large one.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement, islice, permutations, product
from random import Random
from typing import Literal

from golf_learn.game.cards import RANKS, SUITS, Card
from golf_learn.game.rules import FAMILY
from golf_learn.game.scoring import score
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum, change
from golf_learn.tutor.skills.syllabus import SKILLS, skill_of

Only = Literal["sums", "hands"]
Shelf = tuple[Question, ...]


def make_question(
    skill: str,
    rng: Random,
    *,
    only: Only | None = None,
    no_minus: bool = False,
    signed: bool = True,
) -> Question:
    return _dealt(rng.choice(rng.choice(_shelves(skill, only, no_minus, signed))), rng)


def questions(
    skill: str,
    count: int,
    rng: Random,
    *,
    only: Only | None = None,
    no_minus: bool = False,
    signed: bool = True,
) -> list[Question]:
    """None repeats while the skill has unused ones. The same ranks are the same hand.

    `only` counts where the skill has both. `no_minus` scores hands by that option, except in the
    three skills that are about minus numbers. Without `signed`, nothing is written as 12 + (−5).
    """
    return list(islice(_drawn(_shelves(skill, only, no_minus, signed), rng), count))


def with_suits(cards: Iterable[Card], rng: Random) -> tuple[Card, ...]:
    """The same cards as they could come from one deck."""
    cards = tuple(cards)
    dressed: list[Card] = []
    for card in cards:
        free = [s for s in SUITS if Card(card.rank, s) not in (*cards, *dressed)]
        dressed.append(card if card.suit else Card(card.rank, rng.choice(free)))
    return tuple(dressed)


def _drawn(shelves: tuple[Shelf, ...], rng: Random) -> Iterator[Question]:
    while True:
        left = [list(shelf) for shelf in shelves]
        while left:
            shelf = rng.choice(left)
            yield _dealt(shelf.pop(rng.randrange(len(shelf))), rng)
            left = [shelf for shelf in left if shelf]


def _dealt(question: Question, rng: Random) -> Question:
    if not isinstance(question, Hand):
        return question
    cards = question.score.cards
    return Hand(score(with_suits(rng.sample(cards, len(cards)), rng), question.score.rules))


@cache
def _shelves(skill: str, only: Only | None, no_minus: bool, signed: bool) -> tuple[Shelf, ...]:
    if skill not in SKILLS:
        raise ValueError(f"Unknown skill {skill[:30]!r}. Choose from: {', '.join(SKILLS)}.")
    sums = tuple(shelf for shelf in _sums(skill) if signed or not _is_signed(shelf[0]))
    hands = _hands(skill, no_minus and not SKILLS[skill].stretch) if skill in _WITH_HANDS else ()
    return {"sums": sums, "hands": hands, None: ()}[only] or sums + hands


def _is_signed(question: Question) -> bool:
    return isinstance(question, Sum) and any(number < 0 for _, number in question.rest)


@cache
def _sums(skill: str) -> tuple[Shelf, ...]:
    seen: set[Question] = set()
    shelves = []
    for sort in _SORTS[skill]():
        shelves.append(tuple(q for q in sort if q not in seen and skill_of(q) == skill))
        seen.update(shelves[-1])
    return tuple(shelves)


def _hands(skill: str, no_minus: bool) -> tuple[Shelf, ...]:
    sizes = (1, 2, 4) if skill == "card-values" else (4,)
    return tuple(
        tuple(hand for hand in _by_skill(size, no_minus)[skill] if _suits(hand, skill))
        for size in sizes
    )


def _suits(hand: Hand, skill: str) -> bool:
    """Four of a kind has nothing to add, but −10 is no sum for a beginner."""
    return hand.answer >= 0 or SKILLS[skill].stretch


@cache
def _by_skill(size: int, no_minus: bool) -> dict[str, list[Hand]]:
    rules = FAMILY.with_options("no-minus") if no_minus else FAMILY
    found: dict[str, list[Hand]] = {}
    for cards in combinations_with_replacement(map(Card, RANKS), size):
        hand = Hand(score(cards, rules))
        found.setdefault(skill_of(hand), []).append(hand)
    return found


def _add(*terms: int) -> Sum:
    return Sum(terms[0], tuple(("+", term) for term in terms[1:]))


def _adding(firsts: Iterable[int], seconds: Iterable[int]) -> Iterator[Sum]:
    return (_add(*terms) for terms in product(firsts, seconds))


def _taking(firsts: Iterable[int], seconds: Iterable[int]) -> Iterator[Sum]:
    return (change(first, -second, signed=False) for first, second in product(firsts, seconds))


def _comparing(pairs: Iterable[tuple[int, ...]]) -> Iterator[Compare]:
    return (Compare(left, right) for left, right in pairs if left != right)


def _span(low: int, high: int) -> range:
    return range(low, high + 1)


_DIGITS = _span(1, 9)
_TWO_DIGITS = _span(10, 99)
_WITH_HANDS = (
    "card-values",
    "add-within-10",
    "tens-and-ones",
    "add-within-20",
    "add-several",
    "add-negative",
    "cross-zero",
)

# Each sort may hold sums of other skills too; those are dropped. A pair scores nothing in the
# game, so doubles have shelves of their own here.
_SORTS: dict[str, Callable[[], list[Iterable[Question]]]] = {
    "card-values": list,
    "add-within-10": lambda: [
        (_add(n, n) for n in _DIGITS),
        _adding(_DIGITS, _span(1, 3)),
        _adding(_span(1, 10), _span(0, 9)),
    ],
    "make-ten": lambda: [(Missing(start, 10) for start in _DIGITS)],
    "tens-and-ones": lambda: [
        (_add(*[10] * tens, ones) for tens in (1, 2, 3) for ones in _span(1, 10)),
        _adding(range(20, 100, 10), _DIGITS),
    ],
    "compare": lambda: [
        _comparing(permutations(_span(0, 20), 2)),
        _comparing((n, n % 10 * 10 + n // 10) for n in _span(12, 98) if n % 10),
        _comparing(p for p in permutations(_span(15, 99), 2) if abs(p[0] - p[1]) < 12),
    ],
    "add-within-20": lambda: [
        (_add(n, n) for n in _DIGITS),
        _adding(_DIGITS, _DIGITS),
        _adding(_span(11, 19), _DIGITS),
    ],
    "subtract-within-20": lambda: [
        _taking(_span(2, 10), _DIGITS),
        _taking(_span(11, 20), _DIGITS),
        _taking(_span(11, 20), _span(1, 19)),
    ],
    "add-several": lambda: [
        (_add(*terms) for terms in product(_span(1, 10), repeat=3)),
        (_add(*terms) for terms in permutations(_span(2, 10), 4)),
    ],
    "add-no-regroup": lambda: [
        _adding(_span(21, 98), _DIGITS),
        _adding(_TWO_DIGITS, _span(10, 59)),
    ],
    "add-regroup": lambda: [_adding(_TWO_DIGITS, _DIGITS), _adding(_span(11, 88), _span(11, 59))],
    "add-past-100": lambda: [
        (q for q in _adding(_span(62, 99), _span(2, 59)) if q.answer > 100),
        _adding(_span(101, 199), _span(5, 39)),
    ],
    "subtract-no-regroup": lambda: [
        _taking(_TWO_DIGITS, _DIGITS),
        (q for q in _taking(_TWO_DIGITS, _span(10, 79)) if q.answer),
    ],
    "subtract-regroup": lambda: [
        _taking(_TWO_DIGITS, _DIGITS),
        _taking(_TWO_DIGITS, _span(11, 79)),
        _taking(_span(100, 125), _span(2, 29)),
    ],
    "below-zero": lambda: [
        _taking([0], _span(1, 10)),
        _comparing(p for p in permutations(_span(-10, 10), 2) if max(p) >= 0),
        _comparing(permutations(_span(-15, -1), 2)),
    ],
    "add-negative": lambda: [
        _adding(_span(1, 20), _span(-10, -1)),
        _adding(_span(21, 60), (-10, -5, -2, -1)),
    ],
    "cross-zero": lambda: [
        _taking(_DIGITS, _span(2, 10)),
        (q for q in _adding(_span(-10, -1), _span(2, 15)) if q.answer > 0),
        _adding(_DIGITS, _span(-10, -2)),
    ],
}
