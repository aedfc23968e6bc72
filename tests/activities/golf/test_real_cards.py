import pytest

from tests.activities.golf.sitting import Sitting


def real(rules="family", who="cg", length=3):
    return Sitting(who, rules, length, mode="real")


def enter(sitting, *hands):
    for hand in hands:
        sitting.tap(*(f"card:{card}" for card in hand.split()), "next")
    return sitting


def totals(sitting):
    return [[cell.total for cell in row.cells] for row in sitting.scene.scores.rows]


def test_the_child_adds_up_the_cards_that_were_tapped_in():
    sitting = enter(real(), "J Q 4 A", "8 8 8 6").tap("next")
    assert sitting.scene.attempt.question.answer == 25
    assert totals(sitting) == [[None], [None]]
    assert totals(sitting.until("scorecard")) == [[25], [1]]
    assert next(iter(sitting.answers.values())).question == "J Q 4 A (family)"


def test_a_jacks_eyes_are_asked_for_only_where_they_matter():
    assert "card:J" in real().scene.taps
    assert "card:J" not in real("knock").scene.taps
    sitting = enter(real("knock"), "JS JS K K", "JD K 2 2").until("scorecard")
    assert totals(sitting) == [[-2], [14]]


def test_a_grown_up_can_type_a_plain_total():
    sitting = enter(real(), "2 3 4 5").tap("total", "answer:99")
    assert sitting.said == "A hand scores from −10 to 39. Type it again."
    assert totals(sitting.tap("answer:-5").until("scorecard")) == [[14], [-5]]


def test_a_card_can_be_taken_back_while_entering():
    sitting = real().tap("card:2", "card:9", "card:4", "remove:1")
    assert sitting.game.agenda.typed == ("2", "4")


def test_a_mistyped_card_is_corrected_later_and_the_totals_follow():
    sitting = enter(real(), "2 3 4 5", "K A 2 3").until("scorecard").tap("next")
    enter(sitting, "9 9 A K", "5 6 7 8").until("scorecard")
    assert totals(sitting) == [[14, 15], [6, 32]]
    answers = dict(sitting.answers)
    sitting.tap("fix", "earlier", "fix:0", "remove:3", "card:4", "next", "next")
    assert sitting.game.task.kind == "scorecard"
    assert totals(sitting) == [[5, 6], [6, 32]]
    assert sitting.answers == answers


def test_a_correction_after_the_end_can_change_the_winner_and_gives_no_second_sticker():
    sitting = enter(real(), "2 3 4 5", "K A 2 3").until("scorecard").tap("finish", "yes")
    assert sitting.until("end").scene.shows.winners == [1]
    sitting.tap("fix", "fix:1", "remove:0", "card:Q", "next", "next")
    assert sitting.game.finished
    assert sitting.scene.shows.winners == [0]
    assert len(sitting.stickers) == 1


def test_a_fifth_card_of_one_rank_is_queried():
    sitting = enter(real(), "7 7 7 2").tap("card:7", "card:7")
    assert sitting.said == "That would be a fifth 7. Is it right?"
    assert sitting.tap("no").game.agenda.typed == ("7",)
    assert sitting.tap("card:7", "yes").game.agenda.typed == ("7", "7")


def test_a_third_one_eyed_jack_is_queried():
    assert real("knock").tap("card:JS", "card:JS", "card:JS").scene.name == "query"


@pytest.mark.parametrize(
    ("rules", "typed", "said"),
    [
        ("knock+no-minus", -10, "A hand scores from 0 to 40. Type it again."),
        ("knock", -3, "A hand scores from −2 to 40. Type it again."),
        ("little", 15, "A hand scores from 0 to 14. Type it again."),
        ("family", -7, "No hand scores that in this game. Type it again."),
    ],
)
def test_a_typed_total_must_be_one_that_these_rules_can_give(rules, typed, said):
    assert real(rules).tap("total", f"answer:{typed}").said == said


def test_back_leads_through_the_hands_to_the_last_scorecard_and_its_finish():
    sitting = enter(real(), "2 3 4 5", "K A 2 3").until("scorecard")
    before = sitting.game
    enter(sitting.tap("next"), "9 9 A K").tap("card:5", "back")
    assert (sitting.game.task.seat, sitting.game.agenda.typed) == (0, ("9", "9", "A", "K"))
    assert sitting.tap("back").game == before
    assert {"finish", "fix"} <= set(sitting.scene.taps)


def test_going_back_to_the_scorecard_keeps_the_house_rule():
    sitting = real("knock", length=9)
    for _ in range(3):
        enter(sitting, "A A K K", "9 9 9 9").until("scorecard").tap("next")
    rules = sitting.game.holes[-1].rules
    assert rules != "knock"
    assert sitting.tap("next", "back", "next").game.holes[-1].rules == rules


def test_looking_at_the_cards_during_a_sum_leaves_the_sum_as_it_was():
    sitting = enter(real(), "6 Q 2 A", "K A 2 3").tap("next", "answer:30")
    before = sitting.game
    assert sitting.tap("fix", "fix:0", "back", "fix:0", "next", "next").game == before
    sitting.tap("fix", "fix:1", "remove:0", "card:9", "next", "next")
    assert sitting.game.agenda.attempt == before.agenda.attempt


def test_a_card_corrected_during_its_sum_changes_the_sum():
    sitting = enter(real(), "6 Q 2 A", "K A 2 3").tap("next", "answer:20")
    attempt = sitting.tap("fix", "fix:0", "remove:0", "card:7", "next", "next").scene.attempt
    assert (attempt.question.answer, attempt.tries) == (20, ())


def test_a_correction_that_makes_the_scores_level_is_not_asked_which_is_lower():
    sitting = enter(real(length=1), "2 3 4 5", "2 3 4 6").until("lower")
    sitting.tap("fix", "fix:1", "remove:3", "card:5", "next", "next")
    assert sitting.said == "Both scores are 14. They are the same!"


def test_a_hand_changed_to_a_typed_total_is_no_longer_to_be_added():
    sitting = enter(real(), "2 3 4 5", "K A 2 3").tap("next")
    sitting.tap("fix", "fix:0", "remove:0", "total", "answer:9", "next")
    assert ("hand", 0) not in sitting.todo
    assert totals(sitting.until("scorecard")) == [[9], [6]]
