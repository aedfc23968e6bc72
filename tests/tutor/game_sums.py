"""The questions that a game can bring, and every state that the help for one can reach."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

from golf_learn.game.cards import Card, parse_cards
from golf_learn.game.rules import (
    DOUBLES,
    FAMILY,
    HOUSE_RULES,
    KNOCK_GOLF,
    LITTLE,
    TENS,
    parse_rules,
)
from golf_learn.game.scoring import score
from golf_learn.tutor.ladder import Attempt, Help, act, begin
from golf_learn.tutor.ladder.climbing import WAYS, asks_the_way
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum, change
from tests.tutor.asking import every_state

POINTS = range(-10, 41)  # for one hand
BEFORE = range(17 * POINTS[0], 17 * POINTS[-1] + 1)  # the last hole
TOTALS = range(18 * POINTS[0], 18 * POINTS[-1] + 1)
RULES = [
    rules.with_options(*no_minus)
    for rules in (FAMILY, LITTLE, KNOCK_GOLF, *map(KNOCK_GOLF.with_options, HOUSE_RULES))
    for no_minus in ((), ("no-minus",))
]

EDGE_HANDS = {
    "family": ("KS KH KD QC", "8S 8H 8D KC", "8S 8H 8D 6C", "6S 6H 6D 6C", "6S 6H 9D 9C"),
    "family+no-minus": ("8S 8H 8D 6C", "10S JH QD 9C"),
    "little": ("5S 4H 3D 2C", "KS KH KD KC", "AS AH KD 3C"),
    "doubles": ("7S 9H 3D AC", "QS JH 10D 9C", "3S 2H KD KC", "8S 8H 8D 6C", "5S KH KD KC"),
    "doubles+no-minus": ("6S 6H 7D KC", "4S 3H 2D AC", "8S 7H 2D 2C"),
    "tens": ("7S 9H 6C 8D", "9S 8C 7S 6C", "3S 4H KC 2D", "8S 8H 8D 6C", "AS KH 5D 5C"),
    "tens+no-minus": ("9H 8D 7H 6D", "AS AH 9C 3C", "9S 9H 9C 2C", "AC 9H 8D 3H"),
    "knock": ("10S 10H QD JC", "JS JH KC KD", "JS 9H 8D 7C", "8D KD 4D 5D"),
    "knock+no-minus": ("JS JH 4C JD",),
    "knock+pairs-cancel": ("JS JD JC 5H",),
    "knock+queens-zero": ("QS QH KD 7C",),
    "knock+twos-minus-two": ("2S 2H 2D 2C", "JS 2H 2D 3C", "2D 2C KD KC"),
    "knock+no-minus+twos-minus-two": ("2S 5H JH 9C",),
}
EDGE_SCORES = (
    *((0, 0), (0, 2), (0, 40), (0, -5), (27, 0), (-5, 0), (5, -5), (2, -5), (-5, 5), (-1, 40)),
    *((4, 3), (8, 6), (10, 10), (14, 12), (47, 38), (99, 1), (103, 10), (100, -1), (103, -5)),
    *(
        (40, -5),
        (970, 120),
        (1530, 7),
        (7, -19),
        (-12, -18),
        (BEFORE[0], POINTS[0]),
        (BEFORE[-1], POINTS[-1]),
    ),
)
EDGE_PAIRS = (
    *((0, 1), (0, 10), (5, 10), (13, 30), (15, 18), (6, 37), (47, 52), (499, 500)),
    *((-5, -2), (-5, 0), (-10, 40), (0, TOTALS[-1]), (TOTALS[0], TOTALS[-1])),
)


def game_questions(every: bool = False) -> Iterator[Question]:
    """The edges and a small seeded sample, with no question twice.

    `every` gives all the hands, all the hops, and all the scores that are near zero or a hundred.
    Over a million pairs of scores lie beyond those, so it takes a wide sample of them.
    """
    random = Random(18)
    found = [*_hands(random, every), *_running_scores(random, every), *_gaps(random, every)]
    return iter(dict.fromkeys(found))


def help_states(question: Question) -> Iterator[Attempt]:
    """Unsolved states, from each kind of starting help: each nudge, and each picture and its steps.

    These follow Birdie's own way. `test_mats.py` strays from it.
    """
    for supports in _starting_helps(question):
        start = begin(question, supports)
        wrong = (*(answer for _, answer in wrong_answers(question)), _wild_guess(question))
        named = list(filter(None, (act(start, f"answer:{answer}") for answer in wrong)))
        ways = [act(asked, way) for asked in named if asks_the_way(asked) for way in WAYS]
        states = (*named, *ways, *every_state(question, supports), replace(start, unread=True))
        yield from dict.fromkeys(state for state in states if not state.solved)


def _wild_guess(question):
    return max(question.left, question.right) if isinstance(question, Compare) else 987


def _starting_helps(question):
    """Only those that make a difference to this kind of question."""
    supports = [Help(), Help(picture=True), Help(together=True)]
    if isinstance(question, Sum) and max(question.first, question.answer) > 20:
        supports.append(Help(together=True, method="line"))
    if isinstance(question, Hand):
        supports.append(Help(values=False))
        if any(group.value < 0 for group in question.score.groups):
            supports += [replace(given, signed=True) for given in supports]
    return supports


def _hands(random, every):
    for rules, hands in EDGE_HANDS.items():
        yield from (Hand(score(parse_cards(cards), parse_rules(rules))) for cards in hands)
    for rules in (DOUBLES, TENS):
        for _ in range(400 if every else 3):
            yield Hand(score(random.sample(rules.deck, 4), rules))
    if every:
        yield from _every_hand(random)
        return
    for rules in RULES:
        yield Hand(score(random.sample(rules.deck, 4), rules))


def _every_hand(random):
    """Each way that four cards can score, once, lying in a random order."""
    seen = set()
    for rules in RULES:
        kinds = [*rules.ranks, *(["one-eyed"] if _eyes_matter(rules) else [])]
        for chosen in combinations_with_replacement(kinds, 4):
            if any(chosen.count(kind) > len(_suits(kind, rules)) for kind in chosen):
                continue
            cards = [_suits(kind, rules)[chosen[:n].count(kind)] for n, kind in enumerate(chosen)]
            if (scored := (bool(rules.matches), score(cards, rules).groups)) not in seen:
                seen.add(scored)
                yield Hand(score(random.sample(cards, 4), rules))


@cache
def _suits(kind, rules):
    if kind == "one-eyed":
        return parse_cards("JS JH")
    cards = [Card(kind, suit) for suit in "DCSH"]
    return cards[:2] if kind == "J" and _eyes_matter(rules) else cards


def _eyes_matter(rules):
    return rules.value(Card("J", "S")) != 10


def _running_scores(random, every):
    scores = [*EDGE_SCORES]
    if every:
        scores += product([*range(-12, 41), *range(90, 111)], POINTS)
        scores += [(before, points) for before in BEFORE for points in random.sample(POINTS, 2)]
    for befores in (range(-12, 21), range(100), BEFORE):
        scores += [(random.choice(befores), random.choice(POINTS)) for _ in range(5)]
    for (before, points), signed in product(scores, (False, True)):
        yield change(before, points, signed=signed)


def _gaps(random, every):
    """Which is lower, by how much, and the hops from one hand to another in Knock Golf."""
    pairs = [*EDGE_PAIRS]
    if every:
        pairs += combinations(POINTS, 2)
        pairs += [(low, random.randint(low + 1, TOTALS[-1])) for low in TOTALS[:-1]]
        pairs += [(low, low + random.randint(1, 10)) for low in TOTALS[:-10:3]]
    for totals in (POINTS, range(130), TOTALS):
        pairs += [sorted(random.sample(totals, 2)) for _ in range(3)]
    for low, high in pairs:
        yield Compare(*random.sample((low, high), 2))
        if low >= 0:
            yield Sum(high, (("-", low),))
        if low < 0 or high in POINTS or high - low <= 10:
            yield Missing(low, high)
