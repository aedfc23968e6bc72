from dataclasses import replace

import pytest

from golf_learn.activities.player import Profile, Settings
from golf_learn.game.rules import RULE_SETS
from tests.activities.golf.sitting import Sitting

TURN_ALL_UP = " ".join(f"draw discard turn{slot}" for slot in range(4) for _ in "ab")


def played(*hands, **options):
    """Two people keep what they were dealt."""
    return Sitting("cg", **options).stack(*hands).move(TURN_ALL_UP)


def asked(sitting):
    return sitting.scene.attempt.question.text


def kinds(sitting):
    seen = []
    for _ in sitting.steps():
        task = (len(sitting.game.holes), sitting.game.task.kind, sitting.game.task.seat)
        if task not in seen:
            seen.append(task)
    return seen


def test_an_older_child_adds_both_hands_then_both_running_scores():
    seen = kinds(Sitting(settings=Settings(age=8)))
    sums = [task for task in seen if task[1] in ("hand", "total", "offer", "shown")]
    later = [("hand", 0), ("total", 0), ("hand", 1), ("total", 1)]
    assert sums == [(1, "hand", 0), (1, "hand", 1), *((n, *t) for n in (2, 3) for t in later)]


@pytest.mark.parametrize(
    ("settings", "first"),
    [
        (Settings(age=7), "offer"),
        (Settings(age=7, adds_birdie="child"), "hand"),
        (Settings(age=9, adds_birdie="birdie"), "shown"),
    ],
)
def test_who_adds_birdies_hand(settings, first):
    assert Sitting(settings=settings).until("reveal").todo[2] == (first, 1)


@pytest.mark.parametrize(("answer", "each_hole"), [("yes", "hand"), ("no", "shown")])
def test_who_adds_birdies_hand_is_asked_once_a_game(answer, each_hole):
    sitting = Sitting(settings=Settings(age=6))
    sitting.policy = lambda scene: answer if scene.name == "offer" else None
    seen = kinds(sitting)
    assert [hole for hole, kind, _ in seen if kind == "offer"] == [1]
    assert [hole for hole, kind, seat in seen if (kind, seat) == (each_hole, 1)] == [1, 2, 3]
    assert [hole for hole, kind, _ in seen if kind == "aloud"] == [1] * (answer == "no")


@pytest.mark.parametrize("who_adds", ["birdie", "ask"])
def test_birdie_thinks_aloud_about_its_own_hand_for_a_young_child(who_adds):
    sitting = Sitting(settings=Settings(age=6, adds_birdie=who_adds)).until("reveal")
    sitting.game = sitting.game.with_record(hands=("KS KH AD 2C", "8S 6H KD KC"))
    if who_adds == "ask":
        sitting.until("offer").tap("no")
    sitting.until("aloud")
    answers, said = dict(sitting.answers), []
    while sitting.game.task.kind == "aloud":
        assert sitting.scene.wait is None
        assert sitting.scene.scores.rows[1].cells[-1].points is None
        said.append(sitting.said)
        sitting.tap("next")
    assert said[0] == "Watch me add my cards!"
    assert any(sentence.startswith("8 needs 2 to make 10.") for sentence in said)
    assert (sitting.said, sitting.answers) == ("My hand is worth 14.", answers)


def test_a_child_can_step_back_through_birdies_hand_or_skip_it():
    sitting = Sitting(settings=Settings(age=6, adds_birdie="birdie")).until("aloud")
    first = sitting.said
    assert sitting.tap("next").said != first
    assert sitting.tap("step-back").said == first
    assert sitting.tap("skip").game.task.kind == "shown"


@pytest.mark.parametrize(("hand", "picture"), [("8S 8H 8D AC", "line"), ("KS KH AD 8C", "blocks")])
def test_a_falling_score_is_hopped_on_the_line_however_high_it_is(hand, picture):
    sitting = Sitting("cg", settings=Settings(age=8)).until("scorecard")
    sitting.game = sitting.game.with_record(hands=(43, 5))
    sitting.tap("next").until("reveal")
    sitting.game = sitting.game.with_record(hands=(hand, "KD KC 2S 3S"))
    assert sitting.until("total").tap("help", "help").scene.shows.board.mat.name == picture


def test_scores_are_compared_every_third_hole_and_at_the_end():
    sitting = Sitting(length=9)
    compared = [hole for hole, kind, _ in kinds(sitting) if kind in ("lower", "level")]
    assert compared == [3, 6, 9]


def test_a_game_can_be_finished_after_any_hole():
    sitting = played("2S 3S 4S 5S", "9H 8H 7H 6H", length=18).until("scorecard")
    assert sitting.tap("finish", "no").game.length == 18
    sitting.tap("finish", "yes")
    assert asked(sitting) == "14 or 30"
    assert asked(sitting.until("gap")) == "30 - 14"
    assert sitting.until("end").scene.shows.winners == [0]
    assert [sticker.reason for sticker in sitting.stickers] == ["game"]


def test_the_gap_from_below_zero_is_hopped_up_and_never_a_double_minus():
    sitting = played("8S 8H 8D KS", "AH 2H KH KD").until("scorecard").tap("finish", "yes")
    assert asked(sitting.until("gap")) == "-5 + ? = 3"


def test_a_tie_is_a_shared_win():
    sitting = played("2S 3S 4S 5S", "2H 3H 4H 5H").until("scorecard").tap("finish", "yes")
    assert sitting.game.task.kind == "level"
    assert sitting.until("end").scene.shows.winners == [0, 1]


def test_the_scorecard_shows_a_number_only_once_it_is_worked_out():
    sitting = Sitting(settings=Settings(age=8))
    for scene in sitting.steps():
        task, attempt = sitting.game.task, scene.attempt
        cells = [row.cells[-1] for row in scene.scores.rows]
        if task.kind in ("play", "reveal"):
            assert cells == [(None, None)] * 2
        elif task.kind == "hand" and not attempt.solved:
            assert cells[task.seat :] == [(None, None)] * (2 - task.seat)
        elif task.kind == "total" and not attempt.solved:
            assert cells[task.seat] == (sitting.game.points(task.seat), None)
        elif task.kind == "scorecard":
            assert [cell.total for cell in cells] == [sitting.game.total(0), sitting.game.total(1)]


def test_a_wrong_sum_never_changes_a_score():
    sitting = played("2S 3S 4S 5S", "9H 8H 7H 6H", settings=Settings(age=9)).tap("next")
    sitting.tap("answer:41").until("scorecard")
    assert sitting.scene.scores.rows[0].total == 14
    first = next(iter(sitting.answers.values()))
    assert (first.tries[0], first.tries[-1], first.unaided, first.solved) == (41, 14, False, True)


def test_the_first_hole_teaches_and_the_second_does_not():
    sitting = Sitting(profile=Profile())
    assert [kind for kind, _ in sitting.todo] == ["intro", "intro", "handicap", "play"]
    pointed = {1: set(), 2: set(), 3: set()}
    for scene in sitting.steps():
        if scene.name == "table" and scene.shows.view.moves:
            pointed[len(sitting.game.holes)].add(scene.shows.pointer in scene.taps)
    assert pointed == {1: {True}, 2: {False}, 3: {False}}


def test_a_child_starts_and_the_start_moves_clockwise():
    sitting = Sitting("gcb", length=9).until("end")
    assert [hole.starter for hole in sitting.game.holes] == [1, 2, 0] * 3


def test_a_full_table_shares_out_the_other_sums():
    sitting = Sitting("ccggbb", settings=Settings(age=9))
    taken = set()
    for _ in range(3):
        todo = sitting.until("reveal").game.agenda.todo
        hands = [(task.by, task.seat) for task in todo if task.kind == "hand"]
        assert hands[:2] == [(0, 0), (1, 1)]
        assert sorted(by for by, _ in hands[2:]) == [0, 1]
        assert sum(task.kind == "shown" for task in todo) == 2
        taken |= {seat for _, seat in hands[2:]}
        sitting.until("scorecard")
    assert taken == {2, 3, 4, 5}
    assert {answer.child_id for answer in sitting.answers.values()} == {"fox", "panda"}


def test_the_caddie_points_at_a_move_and_says_why():
    three_turns = " ".join(f"draw discard turn{slot}" for slot in (0, 0, 1, 1, 3, 3))
    sitting = Sitting("cg").stack("KS AS 9S 2S", "5H 8H 7H 6H", "JD JH JC JS QD QH QC 3D")
    sitting.move(f"{three_turns} draw").tap("caddie")
    assert sitting.scene.shows.pointer == "keep2"
    assert sitting.said == "Swap! This 3 is 6 lower than your 9."
    assert sitting.tap("keep2").scene.shows.pointer is None


def test_a_card_makes_no_pair_with_the_only_card_it_could_replace():
    three_turns = " ".join(f"draw discard turn{slot}" for slot in (0, 0, 1, 1, 3, 3))
    for hand, pairs in (("KS AS 3S 2S", False), ("KS 3S AS 2S", True)):
        sitting = Sitting("cg").stack(hand, "5H 8H 7H 6H", "JD JH JC JS QD QH QC 3D")
        assert ("pair" in sitting.move(f"{three_turns} draw").said) == pairs


def test_birdie_says_where_a_card_kept_at_the_far_right_has_gone():
    for slot, sideways in ((1, True), (2, False)):
        assert ("sideways" in Sitting(rules="knock").tap("draw", f"keep{slot}").said) == sideways


def test_each_score_to_compare_has_its_owners_face():
    sitting = played("2S 3S 4S 5S", "9H 8H 7H 6H").until("scorecard").tap("finish", "yes")
    assert sitting.scene.shows.board.owners == tuple(seat.face for seat in sitting.game.seats)


@pytest.mark.parametrize(("age", "gap"), [(5, "27 + ? = 30"), (9, "30 - 27")])
def test_a_child_who_can_only_count_hops_up_a_small_gap(age, gap):
    sitting = played("9S 8S 7S 3S", "9H 8H 7H 6H", settings=Settings(age=age))
    assert asked(sitting.until("scorecard").tap("finish", "yes").until("gap")) == gap


def test_a_sum_done_together_still_says_whose_it_is():
    sitting = played("KS 9S 8S 7S", "5H 4H 3H 2H", settings=Settings(age=5)).tap("next")
    assert sitting.said == "Fox! What is your hand worth? Slide away what scores nothing."


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("Mary-Jane B.", "Mary-Jane B."),
        ("Maximiliana-Wilhelmina Rose", "Maximiliana"),
        ("W" * 100, "W" * 20),
    ],
)
def test_a_very_long_name_is_shortened_in_a_sentence(name, called):
    sitting = Sitting("cg")
    sitting.players[0] = replace(sitting.players[0], name=name)
    assert sitting.said == f"Pass to {called}. No peeking, everyone!"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_birdie_is_brief_with_a_five_year_old(rules):
    sitting = Sitting(rules=rules, settings=Settings(age=5))
    assert [sitting.said for _ in sitting.steps() if len(sitting.said.split()) > 16] == []
