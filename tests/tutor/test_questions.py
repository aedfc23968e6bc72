import pytest

from golf_learn.tutor.questions import (
    Compare,
    Missing,
    Sum,
    change,
    from_text,
    parse_sum,
)
from tests.tutor.asking import ask, questions


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("27+19", (27, 19)),
        (" -3 + 8 ", (-3, 8)),
        ("(−3) – ( -8 )", (-3, 8)),
        ("5 + 3 + 9 - 10", (5, 3, 9, -10)),
        ("２ ＋ ٣", (2, 3)),
    ],
)
def test_a_sum_is_read_however_it_is_typed(text, terms):
    assert parse_sum(text).addends == terms


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("5", "2 to 20 numbers"),
        ("1" + " + 1" * 20, "2 to 20 numbers"),
        ("5 +", "ends with a sign"),
        ("5 + -3", "brackets"),
        ("5 * 3", r"Expected \+ or -"),
        ("5 3", r"Expected \+ or -"),
        ("1.5 + 2", "whole numbers"),
        ("5 + (3 + 2)", "whole number"),
        ("five + 3", "whole number"),
        ("1234567 + 1", "6 digits"),
        ("1 + " * 500, "400 characters"),
    ],
)
def test_a_bad_sum_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_sum(text)


@pytest.mark.parametrize(
    ("question", "kind", "text"),
    [
        (Sum(12, (("+", -5),)), "sum", "12 + (-5)"),
        (Sum(-12, (("-", 5), ("+", 0))), "sum", "-12 - 5 + 0"),
        (Missing(-3, 10), "missing", "-3 + ? = 10"),
        (Compare(41, -38), "compare", "41 or -38"),
        (ask("JS 10H 2 K: knock+no-minus"), "hand", "JS 10H 2 K (knock+no-minus)"),
    ],
)
def test_the_stored_form_never_changes(question, kind, text):
    assert (question.kind, question.text) == (kind, text)


def test_every_question_comes_back_from_its_stored_form():
    for question in questions(200, seed=1):
        assert from_text(question.kind, question.text) == question


@pytest.mark.parametrize(
    ("kind", "text"),
    [("compare", "4 or 4"), ("missing", "9 + ? = 3"), ("hand", "A 2 3 4 5 (family)"), ("x", "1")],
)
def test_an_impossible_question_is_refused(kind, text):
    with pytest.raises(ValueError, match=r"\d"):
        from_text(kind, text)


def test_a_negative_change_is_written_as_taking_away_until_signs_are_known():
    assert change(12, -5, signed=False).written == "12 − 5"
    assert change(12, -5, signed=True).written == "12 + (−5)"
    assert change(-2, 0, signed=False).written == "−2 + 0"
