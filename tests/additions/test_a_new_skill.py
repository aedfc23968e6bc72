"""A skill that no source file knows of takes its sums from broader ones, which go on without."""

from random import Random

import pytest

from golf_learn.printing import grading, pdf, planning, worksheets
from golf_learn.printing.sheet import Handout
from golf_learn.tutor.questions import Sum, parse_sum
from golf_learn.tutor.skills import SKILLS, Skill, difficulty, generators, questions, skill_of
from golf_learn.tutor.skills.skill import Claim
from golf_learn.tutor.skills.sorts import plus, span
from tests.additions.words import add_words
from tests.printing.reading import texts

TWINS = Skill(
    id="twins",
    common_core=("1.OA.C.6",),
    england="Year 1",
    difficulty=1.0,
    claim=Claim(
        among=("add-within-10", "add-within-20", "tens-and-ones"),
        fits=lambda one: isinstance(one, Sum) and one.addends == (one.first, one.first),
        harder_by=lambda one: one.first / 10,
    ),
    sorts=lambda: [(plus(n, n) for n in span(1, 10))],
    forms=("frames", "row"),
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(SKILLS, TWINS.id, TWINS)
    add_words(monkeypatch, '[skills.twins]\ntitle = "Twin numbers"')
    for name in ("shelves_of", "_sums"):  # the broader skills' questions are remembered
        monkeypatch.setattr(generators, name, getattr(generators, name).__wrapped__)
    yield
    for remembered in (grading.grade, grading.graded):
        remembered.cache_clear()


def test_it_claims_its_sums_even_from_another_claim():
    assert {one.text for one in questions("twins", 10, Random(1))} == {
        f"{n} + {n}" for n in span(1, 10)
    }
    assert difficulty(parse_sum("10 + 10")) == 2.0


@pytest.mark.parametrize("broad", ["add-within-10", "add-within-20"])
def test_a_skill_that_loses_a_whole_sort_still_has_the_rest(broad):
    assert {skill_of(one) for one in questions(broad, 40, Random(1), signed=False)} == {broad}


def test_it_has_a_worksheet():
    sheet = planning.plan(planning.Order(("twins",), count=6), "seed")
    assert {skill_of(item.question) for item in sheet.items} == {"twins"}
    assert "Twin numbers" in texts(pdf.make(worksheets.worksheets([Handout(sheet)])))[0]
