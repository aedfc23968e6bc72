"""One test for each row of the table of trick shots."""

from dataclasses import replace

import pytest

from golf_learn.activities.golf.state import HoleRecord, Task
from golf_learn.activities.player import Profile, Settings
from golf_learn.tutor import ladder
from golf_learn.tutor.puzzles import DEALERS
from tests.activities.golf.sitting import Sitting
from tests.tutor.asking import PUZZLES, ask

LOW, MIDDLE, HIGH = "AS 2S 3S KS", "5H 4H 3H 2H", "QD 10D 9D 8D"  # 6, 14 and 37
UNDER_PAR = "JS JH KC KD"
PASS = "draw discard"
FIRST_TURN_KNOCK = f"knock {PASS} {PASS}"
LATER_KNOCK = f"{PASS} {PASS} {PASS} {FIRST_TURN_KNOCK}"


def played(hands, moves=LATER_KNOCK, who="ccc", rules="knock", age=9):
    return Sitting(who, rules, 9, settings=Settings(age=age)).stack(*hands).move(moves)


def counted(sitting):
    """Skip the question of hops, and watch the count."""
    return sitting.until("hops").tap("skip", "next")


def shots(sitting):
    return {task.seat: task.reason for task in sitting.game.agenda.todo if task.kind == "trick"}


def test_the_count_runs_from_the_lowest_hand_to_the_highest():
    sitting = played([MIDDLE, LOW, HIGH]).until("hops").tap("skip")
    assert sitting.scene.shows.points == [14, 6, 37]
    assert sitting.said == "The count! Hop with me from 6 to 37."
    assert sitting.tap("next").game.task.kind == "scorecard"


def test_family_golf_has_no_count():
    assert "count" not in dict(Sitting().until("reveal").todo)


def test_the_right_number_of_hops_gives_the_winner_an_easy_shot():
    sitting = played([MIDDLE, LOW, HIGH], who="ccg").until("hops")
    assert sitting.scene.attempt.question.text == "6 + ? = 14"
    assert shots(sitting.tap("answer:8", "next", "next")) == {1: "hops"}


def test_a_wrong_number_of_hops_gives_none():
    sitting = played([MIDDLE, LOW, HIGH], who="ccg").until("hops").tap("answer:20")
    assert shots(sitting.until("count").tap("next")) == {}


def copy_from_birdie(sitting):
    while sitting.scene.shows.board.can_help:
        sitting.tap("help")
    return sitting.tap(f"answer:{sitting.scene.shows.board.shown}")


@pytest.mark.parametrize("age", [5, 9])
def test_a_number_of_hops_copied_from_birdie_gives_none(age):
    sitting = played([MIDDLE, LOW, HIGH], who="ccg", age=age).until("hops")
    assert sitting.scene.attempt.help.together == (age == 5)
    assert shots(copy_from_birdie(sitting).tap("next", "next")) == {}


def test_hops_that_a_child_counted_together_with_birdie_give_a_shot():
    sitting = played([MIDDLE, LOW, HIGH], who="ccg", age=5).until("hops")
    assert shots(sitting.tap(*["hop:1"] * 8, "answer:8", "next", "next")) == {1: "hops"}


def test_a_shot_copied_from_birdie_earns_no_sticker():
    sitting = copy_from_birdie(counted(played([LOW, MIDDLE, HIGH], FIRST_TURN_KNOCK)).tap("yes"))
    assert sitting.said.endswith("We did it together.")
    assert (sitting.stickers, sitting.scene.rewarded) == ([], ())


def test_missing_a_sum_earns_nothing():
    sitting = played([LOW, MIDDLE, HIGH]).until("hand").tap("answer:90", "answer:91", "answer:6")
    assert (sitting.stickers, sitting.scene.rewarded) == ([], ())


def test_at_a_table_each_question_names_who_is_to_answer():
    sitting = played([LOW, MIDDLE, HIGH], FIRST_TURN_KNOCK).until("hops")
    assert sitting.said.startswith(f"{sitting.players[sitting.game.task.by].name}! ")
    name = sitting.players[2].name
    assert name in counted(sitting).said
    assert sitting.tap("yes").said.startswith(f"{name}! ")


def test_a_first_turn_knock_that_wins_gives_the_highest_hand_a_shot():
    assert shots(counted(played([LOW, MIDDLE, HIGH], FIRST_TURN_KNOCK))) == {2: "knock-won"}
    assert shots(counted(played([LOW, MIDDLE, HIGH], LATER_KNOCK))) == {}


def test_a_first_turn_knocker_with_the_highest_hand_gets_a_shot_with_no_sticker():
    sitting = counted(played([HIGH, MIDDLE, LOW], FIRST_TURN_KNOCK))
    assert shots(sitting) == {0: "knock-high"}
    sitting.tap("yes").until("scorecard")
    assert [answer.solved for answer in sitting.answers.values() if "shot" in answer.id] == [True]
    assert sitting.stickers == []


def test_a_win_under_par_gives_a_shot_to_a_player_of_their_choice():
    hands = ["JS KH KC 9S", MIDDLE, HIGH, "KD"]
    sitting = counted(played(hands, f"take keep3 {PASS} {PASS} {FIRST_TURN_KNOCK}"))
    assert list(sitting.scene.taps) == ["give:1", "give:2"]
    assert shots(sitting.tap("give:2")) == {2: "given"}
    totals = [sitting.game.total(seat) for seat in range(3)]
    sitting.tap("yes").until("scorecard")
    assert [(sticker.child_id, sticker.reason) for sticker in sitting.stickers] == [
        ("frog", "trick")
    ]
    assert [row.total for row in sitting.scene.scores.rows] == totals == [-1, 14, 37]


def test_a_hand_dealt_under_par_gives_everyone_one_shot_and_no_more():
    sitting = counted(played([UNDER_PAR, MIDDLE, HIGH], FIRST_TURN_KNOCK)).tap("next")
    assert sitting.todo == [("trick", 0), ("trick", 1), ("trick", 2), ("scorecard", 0)]
    assert sitting.tap("skip", "yes", "skip", "skip").game.task.kind == "scorecard"


def test_a_bot_works_its_own_shot_aloud():
    sitting = counted(played([LOW, HIGH, MIDDLE], FIRST_TURN_KNOCK, who="cbc")).tap("next")
    recorded, said = dict(sitting.answers), []
    while sitting.game.task.kind == "example":
        assert sitting.scene.wait is None  # the child sets the pace
        said.append(sitting.said)
        answer = sitting.game.agenda.attempt.question.answer
        sitting.tap("next")
    assert str(abs(answer)) in " ".join(said)
    assert said[0].startswith("Watch ")
    assert sitting.answers == recorded


def after_two_wins(rules="knock"):
    sitting = Sitting("ccc", rules, 9).stack(LOW, MIDDLE, HIGH)
    earlier = (HoleRecord(rules, hands=(LOW, MIDDLE, HIGH)),) * 2
    sitting.game = replace(sitting.game, holes=(*earlier, *sitting.game.holes))
    return counted(sitting.move(LATER_KNOCK))


def test_three_wins_in_a_row_choose_a_house_rule_for_one_hole():
    sitting = after_two_wins()
    assert list(sitting.scene.shows.choices) == ["pairs-cancel", "queens-zero", "twos-minus-two"]
    sitting.tap("house:queens-zero").until("scorecard").tap("next")
    assert sitting.said == "Just for this hole: Queens are 0!"
    sitting.until("scorecard").tap("next")
    assert [hole.rules for hole in sitting.game.holes[2:]] == [
        "knock",
        "knock+queens-zero",
        "knock",
    ]


def test_no_minus_does_not_offer_twos_below_zero():
    assert "twos-minus-two" not in after_two_wins("knock+no-minus").scene.shows.choices


def test_a_shot_is_a_puzzle_whose_cards_score_as_they_do_in_the_game():
    puzzles = []
    for seed in range(30):
        sitting = Sitting("cc", "knock", seed=seed, settings=Settings(age=6))
        sitting.game = sitting.game.done(Task("trick", 0, reason="given"))
        puzzles.append(sitting.tap("yes").game.agenda.attempt.question)
    assert {puzzle.kind for puzzle in puzzles} == set(DEALERS)
    assert {hand.rules.name for puzzle in puzzles for hand in puzzle.hands} == {"knock"}


def at_a_shot(question, kind="shot", **options):
    sitting = Sitting("cb", "knock", **options)
    task = Task("shot", 0, by=0, reason="given") if kind == "shot" else Task(kind, 1)
    attempt = ladder.begin(question, ladder.Help())
    sitting.game = sitting.game.done(task, Task("scorecard")).with_agenda(attempt=attempt)
    return sitting


def test_the_rules_that_a_shot_needs_are_shown_first():
    sitting = at_a_shot(PUZZLES[3], profile=Profile(taught=("knock",)))
    said = []
    while sitting.scene.name == "intro":
        said.append(sitting.said)
        sitting.tap("next")
    assert "A King scores" in " ".join(said)
    assert "An Ace scores" in " ".join(said)
    assert sitting.scene.attempt.question == PUZZLES[3]


@pytest.mark.parametrize("text", ["47 + 38", "JS 4 K 2: knock", "41 or 38"])
@pytest.mark.parametrize("kind", ["shot", "example"])
def test_a_game_that_was_saved_in_the_middle_of_a_plain_sum_carries_on(text, kind):
    sitting = at_a_shot(ask(text), kind)
    assert sitting.scene.shows.board.question == ask(text)
    assert len(sitting.until("scorecard").stickers) == (kind == "shot")


@pytest.mark.parametrize("misses", range(4))
def test_missing_a_shot_never_earns_more_than_getting_it_right(misses):
    sitting = at_a_shot(PUZZLES[6]).tap(*(f"answer:{90 + n}" for n in range(misses)))
    assert [sticker.reason for sticker in sitting.until("scorecard").stickers] == ["trick"]


def test_birdie_says_that_a_shot_has_earned_a_sticker():
    sitting = counted(played([LOW, MIDDLE, HIGH], FIRST_TURN_KNOCK)).tap("yes")
    sitting.tap(f"answer:{sitting.game.agenda.attempt.question.answer}")
    assert sitting.said.endswith("A new sticker!")
