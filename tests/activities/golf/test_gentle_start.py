from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from golf_learn.activities.golf.state import Task
from golf_learn.activities.lucky import lucky_deck
from golf_learn.activities.player import Player, Profile, Settings, Start
from golf_learn.activities.small_cards import MOST_HELD_BACK
from golf_learn.game.hole import deal, shuffled
from golf_learn.game.moves import DISCARD, DRAW
from golf_learn.game.rules import FAMILY, KNOCK_GOLF, LITTLE, RULE_SETS
from golf_learn.game.scoring import card_value
from golf_learn.records import stored
from golf_learn.tutor.learner import Learner, ready_for_minus
from tests.activities.golf.sitting import Sitting
from tests.benchmarks.first_games import (
    RIGHT,
    STRUGGLES,
    first_games,
    games_of,
    is_negative,
    median_hands,
    play,
    small_card_rows,
)

# All that could tempt the tutor to bring on negative numbers.
EAGER = Settings(age=7, focus="cross-zero")
GIFTED = Profile(Learner(rating=9.0))


def decks(rules, settings, profile, count=100):
    player, rng = Player("id", "Fox", "fox", settings, profile), Random(1)
    return [lucky_deck(rules, player, rng, seat=0, starter=n % 2) for n in range(count)]


def deepest(rules):
    """How many cards are used when everyone always draws."""
    hole = deal(rules, rules.deck, 2)
    while not hole.over:
        moves = hole.legal_moves()
        hole = hole.play(next((move for move in (DRAW, DISCARD) if move in moves), moves[0]))
    return hole.pile_top


@pytest.mark.parametrize("lucky", [True, False])
@pytest.mark.parametrize("held_back", range(MOST_HELD_BACK + 1))
def test_no_moves_can_reach_a_minus_in_a_first_game(lucky, held_back):
    settings = replace(EAGER, lucky_deals=lucky)
    profile = replace(GIFTED, start=Start(held_back=held_back))
    family, knock = deepest(FAMILY), deepest(KNOCK_GOLF)
    for deck in decks(FAMILY, settings, profile, 30):
        assert sorted(deck) == sorted(FAMILY.deck)
        assert max(Counter(card.rank for card in deck[:family]).values()) <= 2
    for deck in decks(KNOCK_GOLF, settings, profile, 30):
        assert sorted(deck) == sorted(KNOCK_GOLF.deck)
        assert not any(card.one_eyed for card in deck[:knock])


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("who", "mode"), [("cb", "solo"), ("cc", "table"), ("cg", "real")])
def test_a_first_game_has_no_negative(rules, who, mode):
    for seed, lucky in enumerate([True, False]):
        settings = replace(EAGER, lucky_deals=lucky)
        sitting = Sitting(who, rules, 6, mode=mode, seed=seed, settings=settings, profile=GIFTED)
        assert not play(sitting, "planner").has_negative
        by_the_deck = mode == "solo" and (rules == "knock" or not lucky)
        assert ("no-minus" in sitting.game.rules) == (rules != "little" and not by_the_deck)


def test_a_first_game_has_no_minus_in_its_house_rules_or_trick_shots():
    sitting = Sitting("cb", "knock", settings=replace(EAGER, lucky_deals=False), profile=GIFTED)
    game = sitting.until("scorecard").game

    def offered():
        sitting.game = game.done(Task("house"))
        twos, shots = "house:twos-minus-two" in sitting.scene.taps, []
        for _ in range(10):
            sitting.game = game.done(Task("trick", reason="given"))
            shots.append(sitting.tap("yes").game.agenda.attempt.question)
        return twos, any(map(is_negative, shots))

    assert offered() == (False, False)
    sitting.players[0] = sitting.players[0].remembering(start=Start(False, 0))
    assert offered() == (True, True)


def test_a_table_keeps_its_fair_shuffle_and_is_told_what_has_changed():
    sitting = Sitting("cg", profile=Profile())
    assert sitting.game.hole.deck == shuffled(FAMILY, Random(1))
    said = sitting.tap("next", "next").said
    assert said == "Three of a kind scores nothing today. It is a first game!"
    after = play(sitting).player.profile
    assert Sitting("cg", profile=after).game.rules == "family"


def test_a_game_that_is_left_unfinished_is_not_the_first():
    left = Sitting(profile=Profile()).until("scorecard").players[0]
    assert left.is_newcomer
    assert not play(Sitting(profile=left.profile)).player.is_newcomer


@pytest.mark.parametrize(
    ("age", "saved"), [(8, "{}"), (6, '{"taught": ["little"]}')], ids=["older", "has played"]
)
def test_some_children_have_no_gentle_start(age, saved):
    start = {"settings": Settings(age), "profile": stored.load(Profile, saved)}
    assert Sitting("cg", **start).game.rules == "family"
    assert Sitting(**start).game.holes[0].held_back == 0


def test_with_lucky_deals_off_the_cards_are_not_made_smaller():
    off = Settings(lucky_deals=False)
    values = [
        card_value(card, FAMILY) for deck in decks(FAMILY, off, Profile()) for card in deck[:17]
    ]
    assert fmean(values) == pytest.approx(75 / 13, abs=0.2)
    assert decks(LITTLE, off, Profile(), 1) == [shuffled(LITTLE, Random(1))]


def test_small_cards_favour_neither_seat():
    dealt = decks(FAMILY, Settings(), Profile(), 400)
    child, birdie = (
        fmean(card_value(card, FAMILY) for deck in dealt for card in deck[at : at + 4])
        for at in (0, 4)
    )
    assert child == pytest.approx(birdie, abs=0.2)
    assert child < 3


@pytest.mark.slow
def test_hands_start_small_and_grow_only_with_right_answers():
    strong, weak = (first_games(6, "random", right, 30) for right in (RIGHT, STRUGGLES))
    assert not any(played.has_negative for played in strong + weak)
    assert fmean(played.hands[0] <= 10 for played in strong + weak) > 0.8
    assert median_hands(strong)[2] >= median_hands(strong)[0] + 2
    assert max(median_hands(weak)) <= 7


@pytest.mark.parametrize(
    ("held_back", "rules", "highest"),
    [(8, "family+no-minus", 4), (5, "family+no-minus", 7), (4, "family", 8)],
)
def test_three_of_a_kind_scores_nothing_until_there_are_ranks_enough_to_avoid_it(
    held_back, rules, highest
):
    game = Sitting(profile=Profile(start=Start(False, held_back))).game
    assert game.rules == rules
    in_reach = game.hole.deck[: deepest(FAMILY)]
    assert max(card_value(card, FAMILY) for card in in_reach) == highest


def test_the_cards_go_on_growing_by_steps_in_later_games():
    for seed in range(4):
        games = islice(games_of(6, "random", RIGHT, seed), 4)
        held = [hole.held_back for played in games for hole in played.game.holes]
        assert (held[0], held[-1]) == (MOST_HELD_BACK, 0)
        assert all(0 <= held[n] - held[n + 1] <= 2 for n in range(len(held) - 1))


def test_a_child_who_struggles_keeps_small_cards_and_meets_no_negative():
    for played in islice(games_of(6, "planner", 0.0, 1), 4):
        assert {hole.held_back for hole in played.game.holes} == {MOST_HELD_BACK}
        assert not played.has_negative


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_strong_six_year_old_becomes_ready_and_is_asked_a_negative(seed):
    assert any(
        ready_for_minus(played.player.profile.learner, age=6)
        and any(map(is_negative, played.questions))
        for played in islice(games_of(6, "sensible", RIGHT, seed), 15)
    )


@pytest.mark.slow
def test_the_gentle_bot_stays_gentle_with_the_smallest_cards():
    assert [row for row in small_card_rows("family", MOST_HELD_BACK) if not row.met] == []
