from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from golf_learn.tutor.ladder import Attempt, Help, act, begin, board, right_action
from golf_learn.tutor.mats.blocks import Blocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.frames import FillingFrames, Frames
from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.messages import message
from golf_learn.words import say
from tests.tutor.asking import HELPS, after, by_the_help_key, follow_the_glow, in_steps, questions

PICTURE = ("help",) * 2
JOINED = ("join:0", "join:1")


def said(attempt):
    return say(board(attempt).say)


def actions(attempt):
    return [right_action(state) for state in follow_the_glow(attempt)[:-1]]


def test_a_right_first_answer_is_unaided():
    attempt = after("27 + 19", "answer:46")
    assert (attempt.solved, attempt.unaided, attempt.tries) == (True, True, (46,))
    assert act(attempt, "answer:46") is None


@pytest.mark.parametrize(
    "attempt",
    [
        after("27 + 19", "help", "answer:46"),
        after("27 + 19", "answer:1", "answer:46"),
        after("27 + 19", "answer:46", picture=True),
        after("27 + 19", "answer:46", together=True),
    ],
)
def test_any_help_makes_an_answer_aided(attempt):
    assert attempt.solved
    assert not attempt.unaided


def test_an_unreadable_answer_costs_nothing():
    attempt = after("27 + 19", "answer:-", "answer:")
    assert (attempt.rung, attempt.tries) == (0, ())
    assert said(attempt) == "Tap a number, then the green tick."
    assert act(attempt, "answer:46").unaided


@pytest.mark.parametrize(
    "action", ["", "trade:0", "undo", "up", "46", "HELP", "answer:" + "4" * 5000]
)
def test_an_action_that_is_not_on_offer_is_refused(action):
    assert act(after("27 + 19"), action) is None


def test_a_comparison_takes_only_its_two_numbers():
    assert act(after("41 or 38"), "answer:39") is None
    assert after("41 or 38", "answer:41", "answer:38").tries == (41, 38)


def test_each_wrong_answer_climbs_one_rung():
    attempt = after("47 + 38")
    for rung in (1, 2, 3):
        attempt = act(attempt, "answer:200")
        assert attempt.rung == rung
    assert attempt.tries == (200, 200, 200)


def test_the_prompt_opens_the_question_and_gives_way_to_help():
    prompt = message("ask.hand")
    assert board(after("4 + 3"), prompt).say == prompt
    assert board(after("4 + 3", "help"), prompt).say != prompt
    assert said(after("-3 + (-8) - 2")) == "What is −3 + (−8) − 2?"


@pytest.mark.parametrize(
    ("text", "taps"),
    [
        ("47 + 38", ["join:0", "trade:0", "join:1"]),
        ("96 + 17", ["join:0", "trade:0", "join:1", "trade:1"]),
        ("52 - 47", ["break:1", *["take:0"] * 7, *["take:1"] * 4]),
        ("103 - 5", ["break:2", "break:1", *["take:0"] * 5]),
        ("2 + (-5)", ["ten:-1", *["hop:-1"] * 3]),
        ("-7 + 19", ["ten:1", "hop:10", "hop:1", "hop:1"]),
        ("4 + 3", ["move:1"] * 3),
        ("6 + 8", ["move:0"] * 2),
        ("7 + ? = 10", ["add"] * 3),
        ("6 6 2 3: family", ["slide:0", *["count:2"] * 3, *["count:1"] * 2]),
        ("9 7 Q 3: family", ["card:2", "card:1", "card:3", "card:0"]),
        ("8 8 8 6: family", ["hop:-1"] * 5),
        ("41 or 38", ["roll"]),
        ("27 + 0", []),
    ],
)
def test_birdies_own_way_with_the_picture(text, taps):
    assert actions(after(text, picture=True))[:-1] == taps


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("47 + 38", [3, 8, 15, 5, 8, 85]),
        ("103 - 5", [10, 13, 8, 98]),
        ("8 + 6", [2, 4, 14]),
        ("2 - 5", [2, 3, -3]),
        ("38 + ? = 61", [2, 20, 1, 23]),
        ("7 Q 3 4: family", [17, 20, 24]),
        ("A 8: family", [9]),
    ],
)
def test_the_steps_are_small_questions(text, answers):
    assert actions(in_steps(text)) == [f"answer:{answer}" for answer in answers]


def test_small_steps_carry_on_from_where_the_child_has_got_to():
    attempt = after("47 + 38", "join:0", "trade:0", "help", "help", picture=True)
    assert said(attempt) == "Add 5 tens and 3 tens. How many tens?"


def test_a_school_can_choose_the_line_for_two_digit_sums():
    assert board(after("47 + 38", *PICTURE, method="line")).mat.finished().drawn == (
        10,
        10,
        10,
        3,
        5,
    )
    assert said(after("43 - 4", "help", method="line")) == "Start at 43 and hop back 4."


def test_a_missed_step_is_shown_and_is_no_try_at_the_whole_sum():
    attempt = in_steps("47 + 38", "answer:14", picture=True)
    assert said(attempt) == "7 ones and 8 ones make 15 ones. Type 15."
    assert (board(attempt).shown, attempt.tries) == (15, ())


def test_the_whole_answer_is_right_during_the_small_steps():
    attempt = in_steps("47 + 38", "answer:15", "answer:85", picture=True)
    assert (attempt.solved, attempt.unaided, attempt.tries) == (True, False, (85,))
    assert said(attempt) == "Yes, 85! You kept going."


def test_the_whole_answer_is_right_in_place_of_a_count_and_is_the_childs_own():
    counting = after("14 + 12", *JOINED, together=True)
    assert "Count the orange ones" in said(counting)
    attempt = act(counting, "answer:26")
    assert (attempt.solved, attempt.rung, attempt.copied) == (True, 0, False)
    assert "counted" not in said(attempt)


def test_a_number_that_answers_both_the_step_and_the_whole_answers_the_step():
    attempt = in_steps("52 - 47", "answer:12", "answer:5")
    assert (attempt.solved, attempt.missed) == (False, False)
    assert said(attempt).startswith("Take 4 tens")


def test_a_sum_that_the_help_key_did_is_never_praised_as_the_childs():
    random = Random(9)
    for question in questions(60, seed=9):
        attempt = by_the_help_key(begin(question, random.choice(HELPS)))
        assert (attempt.copied, attempt.rung > 0) == (True, True), question
        assert said(attempt).endswith("We did it together.")


@pytest.mark.parametrize(
    ("attempt", "copied"),
    [
        (after("4 + 3", *["move:1"] * 3, "answer:7", together=True), False),
        (after("4 + 3", "help", "help", "help", "answer:7", together=True), True),
        (after("14 + 12", "help", "help", "answer:6", "answer:26", together=True), False),
        (
            after("14 + 12", *JOINED, "answer:5", "answer:6", "answer:26", together=True),
            True,
        ),
        (after("6 - 1", "hop:-1", "answer:5", together=True), False),
        (after("6 - 1", "help", "answer:5", together=True), True),
        (in_steps("8 + 6", "answer:3", "answer:2", "answer:4", "answer:14"), False),
        (in_steps("8 + 6", "answer:2", "answer:4", "answer:15", "answer:14"), True),
        (in_steps("8 + 6", "help", "answer:2", "help", "answer:4", "answer:14"), True),
    ],
)
def test_a_sum_is_copied_when_birdie_did_the_childs_share(attempt, copied):
    assert (attempt.solved, attempt.copied) == (True, copied)
    assert bool(attempt.rung) == (copied or not attempt.help.together)


@pytest.mark.parametrize("supports", [{"picture": True}, {"together": True}])
def test_adding_to_nothing_hops_from_zero(supports):
    assert actions(after("0 + 2", **supports)) == ["hop:1", "hop:1", "answer:2"]


def test_a_second_miss_brings_another_picture():
    missed_twice = after("8 + 6", "answer:100", "answer:100", picture=True)
    assert (missed_twice.rung, board(missed_twice).mat.name) == (2, "line")
    assert said(missed_twice).startswith("Here is another way.")
    # One that came as help, and was worked to its end, is not used again for the steps.
    worked = after("8 + 6", *PICTURE, "move:1", "move:1", "answer:100")
    assert (worked.rung, board(worked).mat.name) == (3, "line")
    assert board(after("8 + 6", *PICTURE, "move:1", "answer:100")).mat.name == "frames"


def test_a_bar_shows_what_the_sum_is_but_never_takes_the_small_steps():
    assert board(after("38 + ? = 61", *PICTURE, "another", "answer:1")).mat.name == "line"


def test_a_pair_lies_outside_the_sum():
    piles = board(after("6 2 6 3: family")).piles
    assert [(pile.sign, pile.value, pile.away) for pile in piles] == [
        (None, 2, False),
        ("+", 3, False),
        (None, 0, True),
    ]


@pytest.mark.parametrize(
    ("signed", "written"), [(False, [(None, 6), ("-", 5)]), (True, [(None, -5), ("+", 6)])]
)
def test_the_six_comes_first_until_signs_are_known(signed, written):
    piles = board(after("8 8 8 6: family", signed=signed)).piles
    assert [(pile.sign, pile.value) for pile in piles] == written


def test_without_values_the_cards_lie_as_dealt_and_a_lone_card_never_shows_its_value():
    lone = (after("Q: family", "help"), after("6 6 6 6: family"), after("9 9: family"))
    for attempt in (after("6 2 6 3: family", values=False), *lone):
        piles = board(attempt).piles
        assert tuple(card for pile in piles for card in pile.cards) == attempt.question.score.cards
        assert {pile.value for pile in piles} == {None}


def test_praise_names_a_trade_only_if_the_child_made_it():
    assert "traded" in said(after("47 + 38", "join:0", "trade:0", "answer:85", picture=True))
    assert "traded" not in said(after("47 + 38", "join:0", "answer:85", picture=True))
    assert "traded" not in said(after("42 + 15", "trade:0", "answer:57", picture=True))
    assert "traded" not in said(after("47 + 38", "answer:85"))
    assert "traded" not in said(after("47 + 38", "help", "help", "answer:85", together=True))


def test_an_attempt_saved_beyond_the_end_of_its_script_still_finishes():
    assert act(replace(in_steps("47 + 38"), step=99), "answer:85").solved


def test_together_a_child_only_taps_counts_or_copies():
    for question in questions(150, seed=2):
        states = follow_the_glow(begin(question, Help(together=True)))
        assert (states[-1].rung, states[-1].tries) == (0, (question.answer,))
        for state in states[:-1]:
            view, action = board(state), right_action(state)
            if view.next_move or view.shown is not None or view.entry == "choice":
                continue
            assert int(action.removeprefix("answer:")) in _can_be_counted_or_read(view), question


def _can_be_counted_or_read(view):
    match mat := view.mat:
        case Blocks():
            return [mat.upper[mat.lit]]
        case Frames() | Cards():
            return [mat.value % 10, mat.value // 10, *([mat.value] if mat.value <= 14 else [])]
        case FillingFrames():
            return [mat.added]
        case GapLine():
            return [len(mat.hops)] if mat.is_short else []
        case Line():
            return [mat.at]  # which is written under the ball
    return []


@pytest.mark.slow
def test_every_ladder_ends_with_the_child_entering_the_answer():
    """The child does anything but the right thing, until Birdie shows the answer to copy."""
    random, stored = Random(3), TypeAdapter(Attempt)
    for question in questions(250, seed=3):
        attempt = begin(question, random.choice(HELPS))
        for _ in range(300):
            view = board(attempt)
            if not view.can_help:
                break
            wrong = [
                f"answer:{number}"
                for number in (random.randint(-20, 200), getattr(question, "left", 0))
                if number != question.answer
            ]
            moved = (
                act(
                    attempt,
                    random.choice(["help", *wrong, *random.sample(view.taps, bool(view.taps))]),
                )
                or attempt
            )
            assert not moved.solved
            assert moved.rung >= attempt.rung
            attempt = moved
        assert (view.can_help, view.shown) == (False, question.answer), question
        assert stored.validate_json(stored.dump_json(attempt)) == attempt
        assert act(attempt, "help") is None
        assert act(attempt, f"answer:{question.answer}").solved


def test_a_known_mistake_gets_its_own_nudge_and_an_unknown_one_no_guess():
    assert board(after("27 + 19", "answer:36")).say.code.startswith("nudge.carry_dropped")
    assert said(after("27 + 19", "answer:190")) == said(after("27 + 19", "help"))


def test_when_the_mistakes_call_for_different_help_the_child_is_asked_the_way():
    asked = after("40 - 5", "answer:45")
    view = board(asked)
    assert (view.entry, view.taps, view.next_move) == ("none", ("up", "down"), "")
    assert act(asked, "answer:36") is None
    assert act(asked, "answer:35").solved
    knew, did_not = act(asked, right_action(asked)), act(asked, "up")
    assert said(knew).startswith("Yes, down!")
    assert "Break a ten" in said(knew)
    assert said(did_not) == "It goes down. Look at the sign. We are taking 5 away."
    assert knew.rung == did_not.rung == 1
    assert act(did_not, "answer:35").tries == (45, 35)


def test_the_way_is_not_asked_of_a_child_who_went_the_right_way():
    assert board(after("-5 + 3", "answer:8")).entry == "row"


def test_birdie_says_what_a_set_scores_before_it_is_hopped():
    assert said(after("8 8 8 6: family", *PICTURE)).startswith("Three of a kind scores −5.")


def test_a_nudge_names_a_card_that_is_on_the_table():
    assert said(after("5 J 6 7: family", "help")).startswith("Start with the Jack.")


def test_help_with_a_picture_gives_the_reason_for_the_next_move():
    assert said(after("8 + 6", "help", picture=True)) == "8 needs 2 to make 10."
    assert "Count the tens" in said(after("8 + 6", "move:1", "move:1", "help", picture=True))


@pytest.mark.parametrize(
    ("text", "part"), [("6 6 9 A: family", 0), ("8 8 8 6: family", -5), ("27 + 38", 15)]
)
def test_the_answer_to_the_part_that_a_nudge_asks_about_is_no_miss(text, part):
    attempt = after(text, "help", f"answer:{part}")
    assert (attempt.tries, attempt.rung) == ((), 1)
    assert say(board(attempt).say) == "That is one part done! Now find the whole answer."
    assert act(attempt, f"answer:{part}").tries == (part,)
    assert after(text, f"answer:{part}").tries == (part,)


def test_six_tens_may_be_answered_as_sixty():
    asked = in_steps("27 + 38", "answer:15", "answer:5", picture=True)
    assert say(board(asked).say) == "Add 3 tens and 3 tens. How many tens?"
    assert act(asked, "answer:60") == act(asked, "answer:6")


def test_a_wrong_answer_while_counting_together_is_not_taken_for_a_count():
    counting = after("4 5 3 2: family", together=True)
    assert say(board(act(counting, "answer:9")).say) == "Not yet. 1!"
    assert say(board(act(counting, right_action(counting))).say) == "1!"
