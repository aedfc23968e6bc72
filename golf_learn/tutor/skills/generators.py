"""Making questions for a skill. A shelf holds every question of one of its sorts."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement, islice
from random import Random
from typing import Literal

from golf_learn.game.cards import RANKS, SUITS, Card
from golf_learn.game.rules import FAMILY
from golf_learn.game.scoring import score
from golf_learn.tutor.questions import Hand, Question, Sum
from golf_learn.tutor.skills.syllabus import SKILLS, skill_of

Only = Literal["sums", "hands"]
Shelf = tuple[Question, ...]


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
    return list(islice(_drawn(shelves_of(skill, only, no_minus, signed), rng), count))


def further_questions(skill: str, count: int, rng: Random, *, signed: bool) -> list[Question]:
    """With bigger numbers than `questions` gives, if the skill has any."""
    shelves = _sums(skill, further=True)
    shelves = tuple(shelf for shelf in shelves if signed or not _is_signed(shelf[0]))
    return list(islice(_drawn(shelves, rng), count)) if shelves else []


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
        for question in once_through(shelves, rng):
            yield dealt(question, rng)


def once_through(shelves: Iterable[Shelf], rng: Random) -> Iterator[Question]:
    """From each shelf as often as any other, until it is empty. Hands are yet to be `dealt`."""
    left = [list(shelf) for shelf in shelves]
    while left := [shelf for shelf in left if shelf]:
        shelf = rng.choice(left)
        yield shelf.pop(rng.randrange(len(shelf)))


def dealt(question: Question, rng: Random) -> Question:
    """A hand gets its order and its suits."""
    if not isinstance(question, Hand):
        return question
    cards = question.score.cards
    return Hand(score(with_suits(rng.sample(cards, len(cards)), rng), question.score.rules))


@cache
def shelves_of(skill: str, only: Only | None, no_minus: bool, signed: bool) -> tuple[Shelf, ...]:
    if skill not in SKILLS:
        raise ValueError(f"Unknown skill {skill[:30]!r}. Choose from: {', '.join(SKILLS)}.")
    sums = tuple(shelf for shelf in _sums(skill) if signed or not _is_signed(shelf[0]))
    hands = _hands(skill, no_minus and not SKILLS[skill].stretch)
    return {"sums": sums, "hands": hands, None: ()}[only] or sums + hands


def _is_signed(question: Question) -> bool:
    return isinstance(question, Sum) and question.is_signed


@cache
def _sums(skill: str, *, further: bool = False) -> tuple[Shelf, ...]:
    seen: set[Question] = set()
    shelves = []
    sorts = SKILLS[skill].further if further else SKILLS[skill].sorts
    for sort in sorts() if sorts else ():
        shelves.append(tuple(q for q in sort if q not in seen and skill_of(q) == skill))
        seen.update(shelves[-1])
    return tuple(filter(None, shelves))  # another skill may have claimed a whole sort


def _hands(skill: str, no_minus: bool) -> tuple[Shelf, ...]:
    sized = (_by_skill(size, no_minus).get(skill, ()) for size in SKILLS[skill].hand_sizes)
    shelves = (tuple(hand for hand in hands if _suits(hand, skill)) for hands in sized)
    return tuple(filter(None, shelves))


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
