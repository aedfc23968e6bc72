"""The help for a game's sums takes the right answer, and speaks only of what can be seen."""

from collections import Counter

import pytest

from golf_learn.tutor.ladder import board
from golf_learn.tutor.ladder.climbing import asks_the_way
from tests.tutor.asking import ODD_SUMS, after, ask
from tests.tutor.game_sums import game_questions, help_states
from tests.tutor.listening import check, faults_in

LONG_SUM = "5 + 1 + 3 + 8 + 12 + 4 + 6"


@pytest.mark.slow
def test_every_step_takes_the_right_answer_and_names_only_numbers_in_sight():
    covered = Counter()
    others = map(ask, (LONG_SUM, "2700 + 1600", "2700 - 1650", *ODD_SUMS))
    questions = dict.fromkeys([*game_questions(), *others])
    assert [fault for question in questions for fault in check(question, covered)] == []
    assert covered["sentences"] > 5000


def test_the_states_cover_every_rung_and_every_kind_of_nudge():
    states = list(help_states(ask("40 - 5")))
    assert {state.nudge for state in states} == {"", "plain", "ask-way", "right-way", "wrong-way"}
    assert {state.rung for state in states} == {0, 1, 2, 3}
    assert {state.help.together for state in states if state.missed} == {True, False}
    assert any(map(asks_the_way, states))


@pytest.mark.parametrize(
    ("attempt", "sentence", "fault"),
    [
        (after("103 + 10", "answer:112"), "Start at 103. Your first hop lands on 104.", "104 is"),
        (after(LONG_SUM, "answer:29"), "9 and 4 make 13. Where does the new ten go?", "9 to add"),
        (after("2700 + 1600", "help"), "Start at 2700 and count on 1600.", "nobody counts"),
        (after("K K K Q: family", "answer:40"), "In Golf a King scores nothing.", "no King"),
        (after("JS 9 8 7: knock", "answer:13"), "7 and 7 make 14.", "7 to add"),
        (after("8 8 8 6: family", "help", values=False), "Hop back 5 from 6.", "5 is"),
        (after("27 + 19", "answer:36"), "7 and 9 make 15.", "untrue"),
        (after("27 + 19", "answer:36"), "Start with 7 tens.", "7 ten is"),
        (after("8 + 6", picture=True), "8 needs 3 to make 10.", "untrue"),
        (after("8 + 6", picture=True), "Split the 7 into 2 and 5.", "7 is"),
        (after("47 + 38", picture=True), "We need 9 ones but have 7.", "9 one is"),
        (after("27 + 19", "help"), "20 + 10 = 30.", "20 is"),
        (after("27 + 19", "help"), "27 + 19 = 46. Type 45.", "45 is"),
    ],
)
def test_the_check_catches_a_bad_sentence(attempt, sentence, fault):
    assert any(fault in found for found in faults_in(sentence, board(attempt)))
