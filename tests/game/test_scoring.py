from collections import Counter
from itertools import combinations

import pytest

from golf_learn.game.cards import DECK, parse_cards
from golf_learn.game.rules import DOUBLES, FAMILY, KNOCK_GOLF, LITTLE, TENS, parse_rules
from golf_learn.game.scoring import parse_hand, score


@pytest.mark.parametrize(
    ("rules", "lowest", "highest", "sum_of_all", "below_zero", "at_zero"),
    [(FAMILY, -10, 39, 5_176_190, 973, 3000), (KNOCK_GOLF, -2, 40, 5_789_350, 30, 71)],
    ids=["family", "knock"],
)
def test_every_hand(rules, lowest, highest, sum_of_all, below_zero, at_zero):
    totals = Counter(score(hand, rules).total for hand in combinations(DECK, 4))
    assert totals.total() == 270_725
    assert (min(totals), max(totals)) == (lowest, highest)
    assert sum(total * hands for total, hands in totals.items()) == sum_of_all
    assert sum(hands for total, hands in totals.items() if total < 0) == below_zero
    assert totals[0] == at_zero


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "hands", "lowest", "highest", "sum_of_all"),
    [(DOUBLES, 270_725, -10, 49, 7_552_158), (TENS, 91_390, -10, 300, 7_061_300)],
    ids=["doubles", "tens"],
)
def test_every_hand_with_a_twist(rules, hands, lowest, highest, sum_of_all):
    totals = [score(hand, rules).total for hand in combinations(rules.deck, 4)]
    assert (len(totals), min(totals), max(totals)) == (hands, lowest, highest)
    assert sum(totals) == sum_of_all


@pytest.mark.parametrize("hand", ["3 4H 7C 2D", "K 4H 7C 2D", "3S 3 7C 2D"])
def test_in_tens_every_card_needs_its_suit(hand):
    with pytest.raises(ValueError, match="needs its suit"):
        parse_hand(hand, TENS)


@pytest.mark.parametrize(
    ("rules", "hand", "total"),
    [
        ("family", "J Q 4 A", 25),
        ("family", "A A 2 K", 2),
        ("family", "8 8 8 6", 1),
        ("family", "5 3 9 J", 27),
        ("family", "J Q 10 A", 31),
        ("family", "9 4 4 9", 0),
        ("family", "K K K 2", -3),
        ("family", "K K K K", -10),
        ("family+no-minus", "8 8 8 6", 6),
        ("doubles", "J Q 4 A", 35),
        ("doubles", "8 8 8 6", 7),
        ("doubles", "9 9 K 2", 4),
        ("doubles", "9 9 2 2", 0),
        ("tens", "3S 4H 7C 2D", 106),
        ("tens", "9S 9H AC KS", 10),
        ("little", "5 5 5 2", 2),
        ("little", "3 3 3 3", 0),
        ("knock", "JS JH KC KD", -2),
        ("knock", "JD JC 8 8", 36),
        ("knock+no-minus", "JS JH 3 K", 3),
        ("knock+pairs-cancel", "8 8 8 2", 10),
        ("knock+pairs-cancel", "JS JD JC 2", 1),
        ("knock+queens-zero", "Q Q 10 2", 12),
        ("knock+twos-minus-two", "2 2 3 K", -1),
    ],
)
def test_a_hand(rules, hand, total):
    assert score(parse_cards(hand), parse_rules(rules)).total == total


def test_the_working_names_each_group():
    groups = score(parse_cards("8 6 8 8"), FAMILY).groups
    assert [(group.kind, group.value) for group in groups] == [("three", -5), ("single", 6)]


@pytest.mark.parametrize(
    ("hand", "rules", "cause"),
    [
        ("A 2 3", FAMILY, "4 cards, not 3"),
        ("A 2 3 11", FAMILY, "'11' is not a card"),
        ("AS AS 2 3", FAMILY, "twice"),
        ("A 2 3 9", LITTLE, "not in the little deck"),
        ("J 2 3 4", KNOCK_GOLF, "needs its suit"),
    ],
)
def test_a_bad_hand_names_its_cause(hand, rules, cause):
    with pytest.raises(ValueError, match=cause):
        parse_hand(hand, rules)
