import json
from dataclasses import asdict
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from golf_learn.game.bots import LEVELS, Aim, PlayingStrength, aim_for, choose
from golf_learn.game.rules import FAMILY, KNOCK_GOLF, LITTLE
from golf_learn.game.view import view_of
from tests.benchmarks.bots import BOT, bot, play_games, total
from tests.game.model_players import MODEL_PLAYERS
from tests.game.table import after, positions, stacked

AIMS = [Aim(), Aim(0.5), Aim(2.0), Aim(5.0, careless=True), Aim(50.0, careless=True)]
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


@pytest.mark.parametrize("rules", [FAMILY, LITTLE, FAMILY.with_options("no-minus")], ids=str)
@pytest.mark.parametrize("aim", AIMS)
def test_the_gentle_bot_loses_believably(rules, aim):
    rng = Random(1)
    for _ in range(20):
        for hole, then in pairwise(positions(rules, [bot("gentle", aim)] * 2, rng)):
            move = then.moves[-1]
            if move.kind != "keep":
                continue
            view = view_of(hole, hole.seat)
            hand = [seen.card and seen.card.rank for seen in view.squares[hole.seat]]
            old, new = hand.pop(move.slot), view.held.card.rank
            assert old is None or old not in hand, "it broke a pair"
            assert old != "K" or new in (*hand, "K"), "it gave up a King for nothing"


def test_only_the_champion_breaks_a_pair_for_three_of_a_kind():
    turns = "take keep0 draw discard turn0 draw keep1 draw discard turn1 draw"
    hole = stacked("3 4 A A", RIVAL, top="9 Q 9 Q 9", moves=turns)
    assert moves_of(hole, "champion") <= {"keep2", "keep3"}
    assert moves_of(hole, "steady") == moves_of(hole, "gentle") == {"discard"}


def test_the_gentle_bot_neither_takes_a_stray_ten_nor_throws_a_king_away():
    assert moves_of(stacked("2 3 4 8", RIVAL, top="Q"), "gentle") == {"draw"}
    assert "discard" not in moves_of(stacked("2 3 4 8", RIVAL, top="Q K", moves="draw"), "gentle")


def test_only_a_careless_aim_misses_a_match_on_show():
    turns = "draw discard turn2 draw discard turn0 draw"
    hole = stacked("2 3 9 4", RIVAL, top="5 Q Q 9", moves=turns)
    assert "discard" not in moves_of(hole, "gentle", [Aim(50.0)])
    assert "discard" in moves_of(hole, "gentle", [Aim(50.0, careless=True)])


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
    def slack(form):
        return aim_for(form, FAMILY, lead=0, holes_left=9).slack

    strong = form_after([5] * 200)
    assert slack(strong) < slack(form_after([5])) < slack(PlayingStrength())
    assert slack(form_after([19] * 36, strong)) > 5 * slack(strong)


def test_the_bot_eases_off_when_ahead_and_tries_harder_when_behind():
    ahead, level, behind = (
        aim_for(PlayingStrength(0.5), FAMILY, lead=lead, holes_left=2).slack
        for lead in (-20, 0, 20)
    )
    assert ahead > level > behind >= 0


@pytest.mark.parametrize("model", MODEL_PLAYERS)
def test_each_model_player_wins_most_games_but_not_all(model):
    games = play_games(FAMILY, model, holes=3, games=80)
    assert 0.5 <= fmean(game.lead > 0 for game in games) <= 0.85


def test_each_level_is_stronger_than_the_last():
    def mean_hand(level):
        games = play_games(FAMILY, "random", holes=3, games=40, level=level)
        return fmean(total(hole, BOT) for game in games for hole in game.holes)

    gentle, steady, champion = map(mean_hand, LEVELS)
    assert gentle > steady > champion
