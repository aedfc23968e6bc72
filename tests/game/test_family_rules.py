from collections import Counter

import pytest

from golf_learn.game.hole import deal
from golf_learn.game.rules import FAMILY, LITTLE
from golf_learn.game.view import view_of
from tests.game.table import after, legal, ranks, shown, stacked

DEALT = stacked("K 2 3 4", "5 6 7 8", top="9 10 J Q")


def test_a_player_sees_only_their_own_near_cards():
    assert shown(DEALT, 0, to=0) == "? ? 3 4"
    assert shown(DEALT, 0, to=1) == shown(DEALT, 0, to=None) == "? ? ? ?"


def test_a_memory_game_hides_the_near_cards_too():
    assert shown(DEALT, 0, to=0, near_of=()) == "? ? ? ?"


def test_rule_1_every_player_has_exactly_four_turns():
    hole = stacked("K 2 3 4", "5 6 7 8", "9 10 J Q")
    turns = Counter()
    while not hole.over:
        turns[hole.seat] += hole.stage == "choose"
        hole = hole.play(hole.legal_moves()[0])
    assert turns == {0: 4, 1: 4, 2: 4}


def test_rule_2_a_turn_starts_with_a_take_or_a_draw_and_piles_cannot_be_changed():
    assert legal(DEALT) == "draw take"
    for moves in ("draw take", "take draw", "draw draw", "knock"):
        with pytest.raises(ValueError, match="not a legal move"):
            after(DEALT, moves)


@pytest.mark.parametrize("watcher", [0, 1, None])
def test_rule_3_everyone_sees_a_drawn_card(watcher):
    assert view_of(after(DEALT, "draw"), watcher).held.card.rank == "10"


def test_rule_4_a_kept_card_lies_face_up_and_the_replaced_one_is_discarded():
    drawn = after(DEALT, "draw")
    assert legal(drawn) == "keep0 keep1 keep2 keep3 discard"
    assert shown(drawn, 0, to=0) == "? ? 3 4"
    kept = after(drawn, "keep0")
    assert shown(kept, 0, to=1) == "10 ? ? ?"
    assert view_of(kept, 1).discards[-1].card.rank == "K"


def test_rule_5_discarding_a_drawn_card_turns_one_up():
    hole = after(DEALT, "draw discard")
    assert (hole.seat, legal(hole)) == (0, "turn0 turn1 turn2 turn3")
    hole = after(hole, "turn1")
    assert (hole.seat, shown(hole, 0, to=1)) == (1, "? 2 ? ?")
    assert view_of(hole, 1).discards[-1].card.rank == "10"


def test_rule_6_a_taken_card_must_be_kept():
    assert legal(after(DEALT, "take")) == "keep0 keep1 keep2 keep3"
    assert ranks(after(DEALT, "take keep3"), 0) == "K 2 3 9"


@pytest.mark.parametrize("first_turn", ["draw keep2", "draw discard turn2"])
def test_rule_7_a_face_up_card_is_locked(first_turn):
    hole = after(DEALT, f"{first_turn} draw keep0 draw")
    assert legal(hole) == "keep0 keep1 keep3 discard"
    assert legal(after(hole, "discard")) == "turn0 turn1 turn3"


def test_rule_8_the_hole_ends_when_every_card_is_face_up():
    hole = after(DEALT, " ".join(f"draw discard turn{slot}" for slot in "0011223"))
    assert (hole.over, shown(hole, 1, to=None)) == (False, "5 6 7 ?")
    hole = after(hole, "draw discard turn3")
    assert (hole.over, legal(hole), shown(hole, 1, to=None)) == (True, "", "5 6 7 8")


@pytest.mark.parametrize(("rules", "players"), [(FAMILY, 1), (FAMILY, 7), (LITTLE, 3)])
def test_a_deal_refuses_the_wrong_number_of_players(rules, players):
    with pytest.raises(ValueError, match="players"):
        deal(rules, rules.deck, players)


def test_little_golf_has_only_ace_to_five_and_the_kings():
    assert Counter(card.rank for card in LITTLE.deck) == dict.fromkeys("A2345K", 4)
    with pytest.raises(ValueError, match="deck"):
        deal(LITTLE, FAMILY.deck, 2)
