"""Birdie's sentences are read back as text, and checked by arithmetic of the test's own."""

import re
from random import Random

import pytest

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.hints import hints
from golf_learn.tutor.ladder import Help, act, begin, board, right_action
from golf_learn.tutor.ladder.aloud import worked_aloud
from golf_learn.tutor.questions import Compare
from tests.tutor.asking import HELPS, every_state, questions
from tests.tutor.listening import AMOUNTS, CLAIMS, N, amount, plain, untrue

UNKIND = r"wrong|can.t|smaller|bigger|clever|[{}]"
# A question, and its answer.
QUESTIONS = {
    rf"Add {AMOUNTS}\. How many": None,
    rf"What is {N} and {N} more": lambda a, b: a + b,
    rf"one more than {N}": lambda a: a + 1,
    rf"{N} and how many more make {N}": lambda a, b: b - a,
    rf"We (?:need|take) {N} of the {N}": lambda used, all_: all_ - used,
    rf"That is {N} of the {N}": lambda done, all_: all_ - done,
    rf"Hop on {N} from {N}\. Where": lambda by, a: a + by,
    rf"Hop back {N} from {N}\. Where": lambda by, a: a - by,
    rf"How far is it from {N} to {N}": lambda a, b: abs(b - a),
    r"Take (\d+)(?: \w+)? from (\d+)": lambda b, a: a - b,
    rf"{AMOUNTS}\. What number": lambda whole: whole,
    rf"(?:Type|Tap) {N}\.": lambda a: a,
}


def check_claims(sentence):
    assert not list(untrue(sentence)), sentence
    return {claim for claim in CLAIMS if re.search(claim, sentence)}


def check_question(sentence, expected):
    for asked, work_out in QUESTIONS.items():
        if found := re.search(asked, sentence):
            counts = sum(map(int, re.findall(r"\d+", found[0])))
            answer = work_out(*map(amount, found.groups())) if work_out else counts
            assert expected == f"answer:{answer}", sentence
            return {asked}
    return set()


@pytest.mark.slow
def test_every_claim_is_true_and_every_small_question_wants_its_true_answer():
    random, seen = Random(4), set()
    for question in questions(120, seed=4):
        for hint in hints(question, question.answer + 1)[1:]:
            seen |= check_claims(plain(hint))
        for state in every_state(question, random.choice(HELPS)):
            view = board(state)
            seen |= check_claims(plain(view.say))
            if isinstance(view.small, Equation):
                assert right_action(state) == f"answer:{view.small.answer}"
            if state.rung == 3 and not state.solved:
                seen |= check_question(plain(view.say), right_action(state))
    assert seen == {*CLAIMS, *QUESTIONS}


def test_the_first_hint_never_gives_the_answer():
    random = Random(6)
    for question in questions(300, seed=6):
        asked = begin(question, Help())
        nudged = [act(asked, "help")]
        for slip in (1, -1, 10, -10, -2 * question.answer, random.randint(2, 50)):
            wrong = question.answer + (slip or 3)
            if isinstance(question, Compare):
                wrong = max(question.left, question.right)
            nudged.append(act(asked, f"answer:{wrong}"))
            nudged += [act(nudged[-1], way) for way in board(nudged[-1]).taps]
            assert str(question.answer) not in re.findall(N, plain(hints(question, wrong)[0]))
        for state in nudged:
            assert str(question.answer) not in re.findall(N, plain(board(state).say)), question


def test_the_last_hint_gives_the_answer():
    for question in questions(120, seed=7):
        last = plain(hints(question, question.answer + 1)[-1])
        assert str(question.answer) in re.findall(N, last), question


def test_birdie_is_brief_and_kind():
    random = Random(8)
    for question in questions(80, seed=8):
        for state in every_state(question, random.choice(HELPS)):
            sentence = plain(board(state).say)
            assert len(re.findall(r"\w+", sentence)) <= 18, sentence
            assert not re.search(UNKIND, sentence)


def test_a_thought_is_a_reason_and_what_comes_of_it_and_fits_the_bubble():
    for question in questions(80, seed=8):
        for view in worked_aloud(begin(question, Help()), question.opening())[1:]:
            sentence = plain(view.say)
            assert len(sentence) <= 100, sentence
            assert not re.search(f"{UNKIND}|=.*=", sentence)
