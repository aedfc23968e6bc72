from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from golf_learn.activities.lucky import lucky_deck
from golf_learn.activities.player import Player, Settings, Start
from golf_learn.game.bots import PlayingStrength
from golf_learn.game.hole import deal, shuffled
from golf_learn.game.rules import FAMILY, KNOCK_GOLF, LITTLE, NEAR
from golf_learn.game.scoring import card_value

READY = Settings(age=10)


def decks(settings, rules=FAMILY, seat=0, strength=0.0, count=300):
    player = Player("id", "Fox", "fox", settings).remembering(
        forms={"family": PlayingStrength(strength)}, start=Start(first_game=False, held_back=0)
    )
    rng = Random(1)
    return [lucky_deck(rules, player, rng, seat=seat, starter=n % 2) for n in range(count)]


def offers_three(deck, seat):
    hole = deal(FAMILY, deck, 2)
    left, right = (hole.hand(seat)[slot].rank for slot in NEAR)
    return left == right in [card.rank for card in deck[hole.discards[0] : hole.pile_top + 2]]


@pytest.mark.parametrize(
    ("settings", "rules"),
    [
        (replace(READY, lucky_deals=False), FAMILY),
        (Settings(age=6, lucky_deals=False), FAMILY),
        (replace(READY, no_minus=True), FAMILY),
        (replace(READY, no_minus=True, focus="cross-zero"), FAMILY),
        (READY, FAMILY.with_options("no-minus")),
        (Settings(age=7), FAMILY),
        (Settings(age=5), LITTLE),
        (READY, KNOCK_GOLF),
    ],
)
def test_with_nothing_wanted_it_is_the_very_same_fair_shuffle(settings, rules):
    rng = Random(1)
    assert decks(settings, rules, count=20) == [shuffled(rules, rng) for _ in range(20)]


@pytest.mark.parametrize("settings", [READY, Settings(age=7, focus="below-zero")])
@pytest.mark.parametrize("seat", [0, 1])
def test_three_of_a_kind_is_on_offer_now_and_then(settings, seat):
    dealt = decks(settings, seat=seat)
    assert all(sorted(deck) == sorted(FAMILY.deck) for deck in dealt)
    assert 0.15 < fmean(offers_three(deck, seat) for deck in dealt) < 0.33
    assert fmean(offers_three(deck, 1 - seat) for deck in dealt) < 0.04


def test_birdie_shares_a_strong_childs_luck():
    assert 0.15 < fmean(offers_three(deck, 1) for deck in decks(READY, strength=1.0)) < 0.33


def test_a_beginner_gets_smaller_cards_and_no_threes_of_a_kind():
    dealt = decks(Settings(age=5))
    assert all(sorted(deck) == sorted(FAMILY.deck) for deck in dealt)
    fair = fmean(card_value(card, FAMILY) for card in FAMILY.deck)
    assert fmean(card_value(card, FAMILY) for deck in dealt for card in deck[:16]) < fair - 0.5
    assert fmean(offers_three(deck, 0) for deck in dealt) < 0.04
