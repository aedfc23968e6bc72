from collections import Counter
from functools import cache
from random import Random

import pytest

from golf_learn.game.bots import advise
from golf_learn.game.moves import TAKE
from golf_learn.game.rules import DOUBLES, FAMILY, HOUSE_RULES, KNOCK_GOLF, LITTLE, TENS
from golf_learn.game.scoring import card_value, score
from golf_learn.game.view import view_of
from golf_learn.words import catalogue, translate
from tests.game.model_players import random_player, sensible_player
from tests.game.table import positions, stacked

RULES = [FAMILY, LITTLE, DOUBLES, TENS, KNOCK_GOLF, FAMILY.with_options("no-minus")]
RULES += map(KNOCK_GOLF.with_options, HOUSE_RULES)
RIVAL = "6 6 7 7"
TWO_TURNS = "take keep0 draw discard turn0 draw keep1 draw discard turn1 draw"
MATCH_SIZES = {"pair": 2, "three": 3, "four": 4}


def said(hole, **options):
    move, reason, values = advise(view_of(hole, hole.seat, **options))
    return str(move), translate(f"caddie.{reason}", **values)


@cache
def advice_in_play():
    """Each position of many holes, with and without the memory option, and the advice there."""
    rng = Random(4)
    return [
        (hole, near_of, advise(view_of(hole, hole.seat, near_of=near_of)))
        for rules in RULES
        for _ in range(8)
        for hole in positions(rules, (random_player, sensible_player), rng)
        for near_of in (None, ())
        if not hole.over
    ]


def test_the_caddie_says_how_much_lower_a_card_is():
    hole = stacked("5 5 9 K", RIVAL, top="Q 3", rules=KNOCK_GOLF, moves="draw")
    assert said(hole) == ("keep2", "Swap! This 3 is 6 lower than your 9.")


def test_a_picture_card_is_given_in_points():
    hole = stacked("5 5 Q K", RIVAL, top="JH", rules=KNOCK_GOLF)
    assert said(hole) == ("take", "Take it. −1 point is 11 lower than 10 points.")


def test_the_caddie_spots_three_and_four_of_a_kind():
    assert said(stacked("2 3 8 8", RIVAL, top="8"))[1] == "Take it! Three of a kind scores −5."
    hole = stacked("2 3 8 8", RIVAL, top="8 8", moves="take keep0 draw discard turn0")
    assert said(hole)[1] == "Take it! Four of a kind scores −10."


def test_the_caddie_gives_the_twist_as_its_reason():
    def reason(rules, hand, top, moves=""):
        return said(stacked(hand, RIVAL, top=top, rules=rules, moves=moves))[1]

    assert (
        reason(DOUBLES, "2 3 9 4", "K Q A Q 2", TWO_TURNS)
        == "Swap 9 for 2! Your highest card counts twice."
    )
    assert (
        reason(DOUBLES, "2 3 9 4", "Q")
        == "That card scores 10 and could count twice. Try the pile."
    )
    assert (
        reason(TENS, "2 3 9S 4S", "K 8S A 8C 5H", TWO_TURNS)
        == "Swap! Red cards are ones. 5 is lower than 90."
    )
    assert (
        reason(TENS, "2 3 AH KH", "4S") == "Black cards are tens. That one scores 40. Try the pile."
    )


def test_in_a_memory_game_the_caddie_does_not_know_the_near_cards():
    hole = stacked("2 3 9 4", RIVAL, top="9")
    assert said(hole) == ("take", "Take it to make a pair. A pair scores 0.")
    assert said(hole, near_of=())[0] == "draw"


def test_all_advice_is_legal_and_has_a_short_sentence():
    for hole, _, (move, reason, values) in advice_in_play():
        assert move in hole.legal_moves()
        assert len(translate(f"caddie.{reason}", **values).split()) <= 12
        assert all(f"{{{name}" in catalogue()[f"caddie.{reason}"] for name in values)


def test_every_number_in_a_reason_is_true_of_the_real_cards():
    checked = Counter()
    for hole, near_of, (move, reason, values) in advice_in_play():
        rules, hand = hole.rules, hole.hand(hole.seat)
        new = hole.deck[hole.discards[-1] if hole.held is None else hole.held]
        if move == TAKE:
            # The reason for a take must hold where the caddie then puts the card.
            move = advise(view_of(hole.play(TAKE), hole.seat, near_of=near_of)).move
        truth = {"new": card_value(new, rules)}
        if move.slot is not None:
            old = card_value(hand[move.slot], rules)
            truth |= {"old": old, "gap": old - truth["new"], "points": old}
        if size := MATCH_SIZES.get(reason.partition("_")[2]):
            same = [c for slot, c in enumerate(hand) if c.rank == new.rank and slot != move.slot]
            assert len(same) + 1 >= size
            truth["points"] = score([new, *same][:size], rules).total
        if reason.endswith("_lower"):
            assert (new.rank, hand[move.slot].rank) == (str(values["new"]), str(values["old"]))
        if "_red" in reason:
            assert rules.by_colour
            assert not new.black
        if reason.endswith("_black"):
            assert rules.by_colour
            assert hand[move.slot].black if "old" in values else new.black
        assert rules.highest_twice or not reason.endswith("_twice")
        assert "old" not in values or values["new"] < values["old"]
        assert values.items() <= truth.items(), reason
        assert values.get("gap", 1) > 0
        checked.update(values.keys())
    assert min(checked[name] for name in ("new", "old", "gap", "points")) > 50


@pytest.mark.parametrize("reason", ["pair", "three", "four", "match"])
def test_no_match_is_mentioned_where_pairs_do_not_cancel(reason):
    for hole, _, advice in advice_in_play():
        assert hole.rules.matches or not advice.reason.endswith(reason)
