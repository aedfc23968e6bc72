import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from golf_learn import api, check_answer, score_hand

_ANSWERS = (Path(__file__).parent / "tutor" / "answers.tsv").read_text(encoding="utf-8")
ANSWERS = [row.split("\t") for row in _ANSWERS.splitlines()[1:]]


@pytest.mark.parametrize(("question", "answer", "outcome"), ANSWERS)
def test_typed_answers(question, answer, outcome):
    result = check_answer(question, answer)
    assert result.outcome == outcome
    assert bool(result.hints) == (outcome == "wrong")


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (1, "right"),
        (-1, "wrong"),
        (True, "unreadable"),
        (None, "unreadable"),
        ("1" * 9999, "unreadable"),
    ],
    ids=["one", "minus one", "True", "None", "endless"],
)
def test_a_hand_can_be_the_question(answer, outcome):
    assert check_answer(score_hand("8 8 8 6"), answer).outcome == outcome


@pytest.mark.parametrize(
    ("cards", "rules", "total"),
    [
        ("JS QH 4d 10C", "family", 34),
        ("8 8 8 6", "family+no-minus", 6),
        ("JS JH K K", "knock", -2),
        ("3 3 3 2", "little", 2),
    ],
)
def test_hands_are_scored_by_the_rules_named(cards, rules, total):
    assert score_hand(cards, rules=rules).total == total


def test_a_bad_hand_or_question_names_its_cause():
    with pytest.raises(ValueError, match="4 cards, not 3"):
        score_hand("J Q 4")
    with pytest.raises(ValueError, match="Unknown rules"):
        score_hand("J Q 4 A", rules="poker")
    with pytest.raises(ValueError, match=r"Expected \+ or -"):
        check_answer("2 ** 3", "8")
    with pytest.raises(TypeError, match="such as"):
        check_answer(46, "46")


def test_hints_show_the_trade():
    assert check_answer("27 + 19", "36").hints[1:] == (
        "Build 27 from 2 tens and 7 ones. Work on the ones first.",
        "Ones go with ones. 7 ones and 9 ones make 16 ones.",
        "16 ones are enough to make a ten. Trade 10 of them. That leaves 6 ones.",
        "The new ten goes with the other tens. 3 tens and 1 ten make 4 tens.",
        "4 tens and 6 ones make 46.",
    )


def test_hints_hop_when_a_negative_is_in_it():
    assert check_answer(score_hand("8 8 8 2"), "3").hints[1:] == (
        "Draw a number line, and put the ball on 2.",
        "Three of a kind scores −5. Points come off. Hop back 2 of the 5. That leaves 3 more.",
        "Below zero, the numbers have a minus. Hop back 3 from 0 and land on −3.",
    )


def test_the_biggest_sums_have_hints_too():
    assert "1999998" in check_answer("999999 + 999999", 0).hints[-1]


def test_the_examples_in_the_docstrings_hold():
    assert doctest.testmod(api) == (0, 2)


def test_importing_the_package_loads_nothing_heavy():
    script = "import sys, golf_learn; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    heavy = {b"streamlit", b"sqlalchemy", b"pydantic", b"jinja2", b"typst"}
    assert not heavy.intersection(loaded.stdout.split())


def test_only_a_wrong_answer_has_mistakes():
    assert check_answer("27 + 19", 36).mistakes[0] == "carry_dropped"
    assert check_answer(score_hand("6 6 2 3"), 17).mistakes[0] == "pair_counted"
    assert check_answer("27 + 19", 46).mistakes == check_answer("27 + 19", "").mistakes == ()
