"""The skills and their generators, checked against arithmetic done separately here."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_learn.tutor.questions import Compare, Hand, Missing, Story, Sum, Unknown
from golf_learn.tutor.skills import SKILLS, questions, skill_of, skills_for
from golf_learn.words import translate
from tests.tutor import asking


def numbers(question):
    if isinstance(question, Hand):
        return sorted((group.value for group in question.score.groups if group.value), reverse=True)
    return list(question.addends)


def adds(question, low, high):
    return min(numbers(question)) >= 0 and low <= sum(numbers(question)) <= high


def ones(question):
    first, second = numbers(question)
    return first % 10 + (second % 10 if second > 0 else -(-second % 10))


def takes(question, low, high):
    first, second = numbers(question)
    return low <= first <= high and 0 < -second <= first


def below_zero(question):
    if isinstance(question, Compare):
        return question.answer < 0
    return question.first == 0 > question.answer


def holds(question):
    sides = question.equation.filled(question.answer).replace("− ", "-").split(" = ")
    left, right = (sum(map(int, side.replace("+ ", "").split())) for side in sides)
    return left == right <= 20


MEANINGS = {
    "card-values": lambda q: isinstance(q, Hand) and len(numbers(q)) < 2 and q.answer >= 0,
    "add-within-10": lambda q: len(numbers(q)) > 1 and adds(q, 1, 10),
    "make-ten": lambda q: isinstance(q, Missing) and q.total == 10 and 0 < q.start < 10,
    "tens-and-ones": lambda q: adds(q, 11, 99) and sum(n % 10 > 0 for n in numbers(q)) <= 1,
    "compare": lambda q: isinstance(q, Compare) and 0 <= q.answer < max(q.left, q.right) < 100,
    "add-within-20": lambda q: len(numbers(q)) == 2 and adds(q, 11, 20),
    "subtract-within-20": lambda q: takes(q, 1, 20),
    "add-several": lambda q: len(numbers(q)) > 2 and adds(q, 11, 40),
    "add-no-regroup": lambda q: adds(q, 21, 99) and ones(q) < 10,
    "add-regroup": lambda q: adds(q, 21, 99) and ones(q) >= 10,
    "add-past-100": lambda q: adds(q, 101, 250),
    "subtract-no-regroup": lambda q: takes(q, 21, 99) and ones(q) >= 0,
    "subtract-regroup": lambda q: takes(q, 21, 125) and (ones(q) < 0 or q.answer < 100 <= q.first),
    "below-zero": below_zero,
    "add-negative": lambda q: numbers(q)[1] < 0 <= q.answer,
    "cross-zero": lambda q: numbers(q)[0] * q.answer < 0,
    "missing-numbers": lambda q: isinstance(q, Unknown) and holds(q),
    "stories": lambda q: isinstance(q, Story) and holds(q),
}


def sameness(question):
    if isinstance(question, Hand):
        return tuple(sorted(card.rank for card in question.score.cards))
    return question


def test_the_ids_are_the_public_ones_in_teaching_order():
    assert list(SKILLS) == list(MEANINGS)
    for place, skill in enumerate(SKILLS.values()):
        assert set(skill.prerequisites) <= set(list(SKILLS)[:place])
        assert skill.stretch == (13 <= place < 16)
        assert skill.alongside == (place >= 16)
        assert all(translate(f"skills.{skill.id}.{part}") for part in ("title", "about", "example"))


@pytest.mark.parametrize("skill", SKILLS)
def test_two_thousand_questions_are_all_of_the_skill_and_repeat_only_once_used_up(skill):
    made = questions(skill, 2000, Random(1))
    assert len(made) == 2000
    for question in made:
        assert MEANINGS[skill](question), question.text
        assert skill_of(question) == skill
    different = len(set(map(sameness, made)))
    assert len(set(map(sameness, made[:different]))) == different


@settings(max_examples=300)
@given(
    st.sampled_from(list(SKILLS)),
    st.integers(),
    st.sampled_from([None, "sums", "hands"]),
    st.booleans(),
    st.booleans(),
)
def test_every_option_keeps_to_the_skill(skill, seed, only, no_minus, signed):
    options = {"only": only, "no_minus": no_minus, "signed": signed}
    question = questions(skill, 1, Random(seed), **options)[0]
    assert question == questions(skill, 1, Random(seed), **options)[0]
    assert MEANINGS[skill](question)
    assert signed or "(-" not in question.text
    if isinstance(question, Hand):
        assert len(set(question.score.cards)) == len(question.score.cards)


def test_only_sums_or_only_hands_where_a_skill_has_both():
    for only, kind in (("sums", Sum), ("hands", Hand)):
        assert {type(q) for q in questions("add-several", 50, Random(1), only=only)} == {kind}
    assert isinstance(questions("card-values", 1, Random(1), only="sums")[0], Hand)


def test_without_minus_three_of_a_kind_scores_nothing():
    hands = questions("card-values", 500, Random(1), no_minus=True)
    threes = [group for hand in hands for group in hand.score.groups if group.kind == "three"]
    assert {group.value for group in threes} == {0}


def test_an_unknown_skill_gets_the_list():
    with pytest.raises(ValueError, match=r"'times'.*card-values.*cross-zero"):
        questions("times", 1, Random(1))[0]


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("Q: family", "card-values"),
        ("6 6 K 9: family", "card-values"),
        ("7 7 7 7: family", "card-values"),
        ("6 + 0", "add-within-10"),
        ("A 2 3 K: little", "add-within-10"),
        ("7 + ? = 10", "make-ten"),
        ("10 + 10 + 4", "tens-and-ones"),
        ("J Q 4 K: family", "tens-and-ones"),
        ("41 or 38", "compare"),
        ("8 + 6", "add-within-20"),
        ("13 - 5", "subtract-within-20"),
        ("5 3 9 J: family", "add-several"),
        ("42 + 15", "add-no-regroup"),
        ("30 + 20", "add-no-regroup"),
        ("47 + 38", "add-regroup"),
        ("188 + 25", "add-past-100"),
        ("58 - 23", "subtract-no-regroup"),
        ("103 - 5", "subtract-regroup"),
        ("120 - 30", "subtract-regroup"),
        ("-5 or -2", "below-zero"),
        ("12 + (-5)", "add-negative"),
        ("8 8 8 6: family", "add-negative"),
        ("8 8 8 2: family", "cross-zero"),
        ("2 - 5", "cross-zero"),
        ("-3 + 8", "cross-zero"),
        ("-4 + ? = 9", "cross-zero"),
    ],
)
def test_which_skill_a_question_shows(text, skill):
    assert skill_of(asking.ask(text)) == skill


def test_everything_a_game_can_ask_has_a_skill():
    assert {skill_of(question) for question in asking.questions(1500, seed=1)} == set(
        skills_for(no_minus=False)
    )
