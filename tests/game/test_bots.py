import json
from dataclasses import asdict
from random import Random
from statistics import fmean

import pytest

from golf_learn.activities.small_cards import MOST_HELD_BACK, measured_for, small_top
from golf_learn.game.bots import LEVELS, Aim, PlayingStrength, aim_for, choose, handicap_for
from golf_learn.game.bots.knowledge import know
from golf_learn.game.bots.lookahead import expected_hands
from golf_learn.game.hole import deal, shuffled
from golf_learn.game.rules import DOUBLES, FAMILY, KNOCK_GOLF, LITTLE, RULE_SETS, TENS
from golf_learn.game.view import view_of
from tests.benchmarks.bots import BOT, SIMULATED, bot, play_games, play_hole, total
from tests.game.model_players import MODEL_PLAYERS
from tests.game.table import after, positions, stacked
from tests.game.watcher import NO_ROOM, contradictions, remarks

AIMS = [Aim(), Aim(0.3), Aim(0.7), Aim(1.0)]
RIVAL = "6 6 7 7"


def moves_of(hole, level="champion", aims=AIMS):
    view = view_of(hole, hole.seat)
    return {str(choose(view, level, aim, Random(seed))) for aim in aims for seed in range(4)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("drawn", ["K", "A", "Q"])
def test_a_bot_leaves_its_pair_alone(level, drawn):
    hole = stacked("2 3 9 9", RIVAL, top=f"5 {drawn}", moves="draw")
    assert not moves_of(hole, level) & {"keep2", "keep3"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("ten", ["10", "JD", "Q"])
@pytest.mark.parametrize("rules", [FAMILY, KNOCK_GOLF], ids=str)
def test_a_bot_never_swaps_a_king_for_a_ten(level, ten, rules):
    hole = stacked("2 3 K 8", RIVAL, top=f"5 {ten}", rules=rules, moves="draw")
    assert "keep2" not in moves_of(hole, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("rules", "hand", "card"),
    [
        *((rules, "4 5 3 4", low) for rules in (FAMILY, DOUBLES, KNOCK_GOLF) for low in "KA2"),
        (LITTLE, "4 5 3 4", "2"),
        (TENS, "4 5 3H 4H", "9D"),
        (FAMILY, "4 5 9 3", "9"),
    ],
    ids=str,
)
def test_a_bot_keeps_a_low_or_matching_card(level, rules, hand, card):
    hole = stacked(hand, "5 5 K K", top=f"A {card}", rules=rules, moves="draw")
    assert "discard" not in moves_of(hole, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("top", "move"), [("K", "take"), ("2", "take"), ("9", "take"), ("Q", "draw")]
)
def test_a_bot_takes_a_very_low_or_matching_discard_and_no_stray_ten(level, top, move):
    assert moves_of(stacked("2 3 4 9", RIVAL, top=top), level) == {move}


def test_the_gentle_bot_loses_by_taking_chances():
    assert moves_of(stacked("2 3 4 Q", RIVAL, top="3"), "gentle") == {"take", "draw"}
    hole = stacked("2 3 4 Q", RIVAL, top="9 K", moves="draw")
    assert moves_of(hole, "gentle") >= {"keep0", "keep2"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_low_card_is_let_go_when_the_last_place_holds_a_lower_one(level):
    turns = "take keep0 draw discard turn0 draw keep1 draw discard turn1 draw keep2 "
    turns += "draw discard turn2 draw"
    hole = stacked("8 8 8 K", RIVAL, top="3 Q 4 Q 5 Q 2", moves=turns)
    assert moves_of(hole, level) == {"discard"}
    assert list(remarks(after(hole, "discard"), 0)) == [NO_ROOM]


def test_only_the_champion_keeps_a_high_card_in_place_of_a_higher_one():
    turns = "take keep1 knock draw"
    hole = stacked("5 5 Q K", RIVAL, top="K 8", rules=KNOCK_GOLF, moves=turns)
    assert moves_of(hole, "champion") == {"keep2"}
    assert moves_of(hole, "steady") == moves_of(hole, "gentle") == {"discard"}


@pytest.mark.parametrize(
    ("top", "moves", "remark"),
    [
        ("Q A", "draw discard", "threw away a low or matching card"),
        ("Q 9", "draw discard", "threw away a low or matching card"),
        ("A", "draw", "passed over a very low or matching discard"),
        ("Q 5", "draw keep2", "swapped a card for one that is no better"),
        ("Q K", "draw keep2", "swapped out a good card when another would do"),
        ("Q", "take keep0", "kept a high card that matches nothing"),
        ("Q 9", "draw keep3", "missed the place that makes a match"),
    ],
)
def test_the_watcher_notices(top, moves, remark):
    assert remark in contradictions(stacked("3 4 2 9", RIVAL, top=top, moves=moves), 0, "gentle")


@pytest.mark.parametrize("rules", SIMULATED, ids=str)
@pytest.mark.parametrize("held_back", [4, MOST_HELD_BACK])
def test_the_gentle_bot_keeps_its_manners_with_small_cards(rules, held_back):
    def dealer(rules, rng, *_):
        top = small_top(rules, held_back, rng)
        return [*top, *(card for card in rules.deck if card not in top)]

    for game in play_games(rules, "random", holes=3, games=4, dealer=dealer, held_back=held_back):
        assert not any(contradictions(hole, BOT, "gentle") for hole in game.holes)


def test_in_tens_golf_colour_sets_the_points_and_rank_makes_the_match():
    def move(top):
        return moves_of(stacked("2 3 8S 5C", RIVAL, top=top, rules=TENS))

    assert (move("4H"), move("4S"), move("8C")) == ({"take"}, {"draw"}, {"take"})


@pytest.mark.parametrize("rules", [rules for rules in SIMULATED if rules.open_play], ids=str)
def test_the_look_ahead_scores_a_last_card_as_the_scorer_does(rules):
    rng, checked = Random(0), 0
    for _ in range(30):
        for hole in positions(rules, [MODEL_PLAYERS["random"]] * 2, rng):
            if hole.stage == "taken" and len(hole.legal_moves()) == 1:
                ((move, hand),) = expected_hands(know(view_of(hole, hole.seat))).items()
                assert hand == total(hole.play(move), hole.seat)
                checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    ("options", "hand", "top", "move"),
    [
        ((), "5 5 9 8", "Q", "draw"),
        ((), "5 5 9 8", "JS", "take"),
        ((), "5 5 9 8", "JD", "draw"),
        (("queens-zero",), "5 5 9 8", "Q", "take"),
        ((), "5 5 9 8", "9", "draw"),
        (("pairs-cancel",), "5 5 9 8", "9", "take"),
        ((), "5 5 K A", "Q", "draw"),
    ],
)
def test_the_champion_values_cards_by_the_rules_in_force(options, hand, top, move):
    assert moves_of(stacked(hand, RIVAL, top=top, rules=KNOCK_GOLF.with_options(*options))) == {
        move
    }


def test_a_minus_two_is_worth_swapping_an_ace_for():
    def move(rules):
        turns = "take keep1 knock draw"
        return moves_of(stacked("5 5 A K", RIVAL, top="K 2", rules=rules, moves=turns))

    assert move(KNOCK_GOLF) == {"discard"}
    assert move(KNOCK_GOLF.with_options("twos-minus-two")) == {"keep2"}


def test_the_champion_knocks_once_it_has_little_to_gain_and_the_gentle_bot_waits():
    turns = "take keep1 draw discard"
    low = stacked("5 5 K A", RIVAL, top="K Q", rules=KNOCK_GOLF, moves=turns)
    assert moves_of(low) == {"knock"}
    assert "knock" not in moves_of(low, "gentle")
    later = after(low, "draw discard " * 4)
    assert moves_of(later, "gentle") == {"knock"}
    assert moves_of(stacked("5 5 9 A", RIVAL, top="K Q", rules=KNOCK_GOLF, moves=turns)) == {"draw"}


def test_a_bot_cannot_move_out_of_turn():
    with pytest.raises(ValueError, match="not this player's turn"):
        choose(view_of(stacked("2 3 4 5", RIVAL), 1), "gentle", Aim(), Random(0))


def form_after(hands, form=None):
    form = form or PlayingStrength()
    for hand in hands:
        form = form.after(hand, FAMILY)
    return form


def test_form_survives_json():
    form = form_after([12, -5, 30])
    assert PlayingStrength(**json.loads(json.dumps(asdict(form)))) == form


def test_the_aim_follows_a_child_up_and_back_down():
    def ease(form):
        return aim_for(form, FAMILY, lead=0, holes_left=9).ease

    strong = form_after([5] * 200)
    assert ease(strong) < ease(form_after([5] * 12)) <= ease(PlayingStrength())
    assert ease(form_after([19] * 36, strong)) > 5 * ease(strong)


def test_the_bot_eases_off_when_ahead_and_tries_harder_when_behind():
    ahead, level, behind = (
        aim_for(PlayingStrength(0.95), FAMILY, lead=lead, holes_left=9).ease
        for lead in (-20, 0, 20)
    )
    assert ahead > level > behind >= 0


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_a_handicap_shrinks_to_nothing_as_the_child_gets_stronger(rules):
    def given(strength, lead=0, rules=rules):
        return handicap_for(PlayingStrength(strength), rules, lead=lead, holes_left=3)

    level = [given(n / 10) for n in range(-5, 16)]
    assert level == sorted(level, reverse=True)
    assert 0 < given(0, rules=measured_for(rules, 8)) < given(0) < given(0, lead=-20)
    assert given(1, lead=-500) == given(0, lead=500) == 0


@pytest.mark.parametrize("model", MODEL_PLAYERS)
def test_each_model_player_wins_most_games_but_not_all(model):
    games = play_games(FAMILY, model, holes=3, games=80)
    assert 0.5 <= fmean(game.lead > 0 for game in games) <= 0.85


def test_each_level_is_stronger_than_the_last():
    def mean_hand(level):
        players = (MODEL_PLAYERS["sensible"], bot(level, Aim(1.0)))
        dealt = (deal(FAMILY, shuffled(FAMILY, Random(seed)), 2) for seed in range(200))
        return fmean(
            total(play_hole(hole, players, Random(n)), BOT) for n, hole in enumerate(dealt)
        )

    gentle, steady, champion = map(mean_hand, LEVELS)
    assert gentle > steady > champion
