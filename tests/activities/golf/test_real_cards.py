from tests.activities.golf.sitting import Sitting


def real(rules="family", who="cg"):
    return Sitting(who, rules, mode="real")


def enter(sitting, *hands):
    for hand in hands:
        sitting.tap(*(f"card:{card}" for card in hand.split()), "next")
    return sitting


def totals(sitting):
    return [[cell.total for cell in row.cells] for row in sitting.scene.shows["card"]]


def test_the_child_adds_up_the_cards_that_were_tapped_in():
    sitting = enter(real(), "J Q 4 A", "8 8 8 6").tap("next")
    assert sitting.scene.shows["attempt"].question.answer == 25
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
    assert sitting.said == "A hand scores from −10 to 40. Type it again."
    assert totals(sitting.tap("answer:-5").until("scorecard")) == [[14], [-5]]


def test_a_card_can_be_taken_back_while_entering():
    sitting = real().tap("card:2", "card:9", "card:4", "remove:1")
    assert sitting.game.step.typed == ("2", "4")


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
    assert sitting.until("end").scene.shows["winners"] == [1]
    sitting.tap("fix", "fix:1", "remove:0", "card:Q", "next", "next")
    assert sitting.game.finished
    assert sitting.scene.shows["winners"] == [0]
    assert len(sitting.stickers) == 1


def test_a_fifth_card_of_one_rank_is_queried():
    sitting = enter(real(), "7 7 7 2").tap("card:7", "card:7")
    assert sitting.said == "That would be a fifth 7. Is it right?"
    assert sitting.tap("no").game.step.typed == ("7",)
    assert sitting.tap("card:7", "yes").game.step.typed == ("7", "7")


def test_a_third_one_eyed_jack_is_queried():
    assert real("knock").tap("card:JS", "card:JS", "card:JS").scene.name == "query"
