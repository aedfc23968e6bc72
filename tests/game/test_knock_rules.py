import pytest

from golf_learn.game.hole import replay
from golf_learn.game.moves import MOVES, parse_moves
from golf_learn.game.rules import KNOCK_GOLF
from golf_learn.game.view import view_of
from tests.game.table import after, legal, ranks, shown, stacked

DEALT = stacked("K 2 3 4", "5 6 7 8", top="9 10 Q A", rules=KNOCK_GOLF)
PASS = "draw discard "


def test_rule_1_a_turn_is_a_draw_or_a_knock():
    assert legal(DEALT) == "draw take knock"
    assert after(DEALT, "draw discard").seat == 1
    swapped = after(DEALT, "draw keep2")
    assert ranks(swapped, 0) == "K 2 10 4"
    assert view_of(swapped, 1).discards[-1].card.rank == "3"


def test_rule_1_a_taken_discard_must_be_swapped_in():
    assert legal(after(DEALT, "take")) == "keep1 keep2 keep3"


def test_rule_2_only_its_holder_sees_a_drawn_card_and_the_square_stays_face_down():
    drawn = after(DEALT, "draw")
    assert view_of(drawn, 0).held.card.rank == "10"
    assert view_of(drawn, 1).held.card is None
    assert shown(after(drawn, "keep2"), 0, to=1) == "? ? ? ?"


def test_rule_3_the_near_two_may_be_swapped_on_every_turn():
    hole = after(DEALT, "draw keep2 draw keep3 " * 9)
    assert "keep2" in legal(after(hole, "draw"))
    assert "keep3" in legal(after(hole, PASS + "draw"))


def test_rule_4_the_far_left_card_is_never_seen_or_swapped():
    assert [seen.locked for seen in view_of(DEALT, 0).squares[0]] == [True, False, False, False]
    drawn = after(DEALT, "draw")
    assert legal(drawn) == "keep1 keep2 keep3 discard"
    assert shown(drawn, 0, to=0) == "? ? 3 4"


def test_rule_5_the_far_right_card_may_be_swapped_once_blind():
    hole = after(DEALT, "draw keep1 " + PASS + "draw")
    assert (ranks(hole, 0), shown(hole, 0, to=0)) == ("K 10 3 4", "? ? 3 4")
    assert legal(hole) == "keep2 keep3 discard"
    assert view_of(hole, 0).squares[0][1].locked


def test_rule_6_after_a_knock_everyone_else_has_one_turn_and_cannot_knock():
    hole = stacked("K 2 3 4", "5 6 7 8", "9 10 Q A", rules=KNOCK_GOLF, moves="knock")
    for seat in (1, 2):
        assert (hole.seat, legal(hole)) == (seat, "draw take")
        hole = after(hole, PASS)
    assert (hole.over, shown(hole, 0, to=None)) == (True, "K 2 3 4")


def test_rule_7_the_hole_ends_after_ten_turns_each():
    hole = after(DEALT, PASS * 19)
    assert not hole.over
    assert after(hole, PASS).over


def test_rule_7_the_hole_ends_when_the_pile_runs_out():
    hole = stacked(*(f"{rank} " * 4 for rank in "234567"), rules=KNOCK_GOLF, moves=PASS * 26)
    assert (hole.over, view_of(hole, 0).pile_size) == (False, 1)
    assert after(hole, PASS).over


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rule_6_a_knock_is_offered_only_while_everyone_else_has_a_turn_to_come(players):
    hands = (f"{rank} " * 4 for rank in "2345"[:players])
    swaps = "take keep2 "  # these leave the pile as it is
    hole = stacked(*hands, rules=KNOCK_GOLF, moves=swaps * 9 * players)
    assert after(hole, "knock " + swaps * (players - 1)).over
    for _ in range(players - 1):
        hole = after(hole, swaps)
        assert legal(hole) == "draw take"
        with pytest.raises(ValueError, match="not a legal move"):
            hole.play(MOVES["knock"])


def test_a_stored_hole_that_ended_with_a_knock_on_the_very_last_turn_still_opens():
    assert replay(DEALT, parse_moves(PASS * 19 + "knock")).over
