"""The example shows what follows, the numbers fit the child, and no sum comes twice."""

import re
from collections import Counter
from statistics import mean

import pytest

from golf_learn.printing import cells, pdf, personal
from golf_learn.printing.example import example
from golf_learn.printing.forms import forms_for
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import SheetItem, from_content, to_content
from golf_learn.printing.worksheets import worksheets
from golf_learn.tutor.questions import Hand, Sum, parse_sum
from golf_learn.tutor.skills import SKILLS, skill_of
from tests.printing.reading import NOW, did, enrol, hand_score, numbers, texts

IN_COLUMNS = [skill for skill in SKILLS if "columns" in forms_for([skill])]


def step(question):
    """What a child must do, from the question as it is written."""
    if not isinstance(question, Sum) or len(question.rest) > 1:
        return question.kind
    a, b = map(abs, numbers(question.written))
    start, up = numbers(question.written)[0], question.answer > numbers(question.written)[0]
    if min(start, question.answer) < 0 or "(" in question.written:
        return up, start < 0, "(" in question.written
    return up, *(a % unit + b % unit >= unit if up else a % unit < b % unit for unit in (10, 100))


def under_the_example(sheet):
    first = sheet.example
    return [
        item.question
        for item in sheet.items
        if (item.form, skill_of(item.question)) == (first.form, skill_of(first.question))
        and not (item.warm_up or item.challenge or item.carries_on)
    ]


@pytest.mark.parametrize("skill", SKILLS)
def test_the_example_takes_the_step_of_the_sums_under_it(skill):
    for seed, form in enumerate(forms_for([skill]) * 2):
        level = ("usual", "easier", "harder")[seed % 3]
        sheet = plan(Order((skill,), (form,), count=6, level=level), str(seed))
        alike = [step(one) == step(sheet.example.question) for one in under_the_example(sheet)]
        assert alike[0], (form, level)
        assert mean(alike) >= 0.5, (form, level)


@pytest.mark.parametrize(("skill", "seed"), [("subtract-regroup", "1"), ("cross-zero", "5")])
def test_so_does_it_on_a_long_sheet_from_the_command(skill, seed):
    sheet = plan(Order((skill,), count=30), ascii(seed))
    alike = [step(one) == step(sheet.example.question) for one in under_the_example(sheet)]
    assert alike == sorted(alike, reverse=True)
    assert mean(alike) >= 0.75


@pytest.mark.parametrize(
    ("text", "blocks", "trades", "crossed"),
    [
        ("42 + 15", (0, 5, 7), 0, 0),
        ("47 + 38", (0, 8, 15), 1, 0),  # with the new ten
        ("187 + 35", (2, 12, 12), 2, 0),
        ("52 - 17", (0, 4, 12), 1, 8),  # without the one that was broken
        ("103 - 5", (0, 9, 13), 2, 5),
    ],
)
def test_the_examples_blocks_show_each_trade(text, blocks, trades, crossed):
    for form in ("columns", "blocks"):
        svg = example(SheetItem(parse_sum(text), form))["picture"].svg
        assert tuple(svg.count(f'class="{name}"') for name in ("flat", "rod", "one")) == blocks
        assert [svg.count(f'class="{name}"') for name in ("ring", "arrow")] == [trades] * 2
        assert svg.count('class="crossing"') == crossed


@pytest.mark.parametrize("skill", [skill for skill in SKILLS if SKILLS[skill].hand_sizes == (4,)])
def test_other_cards_that_make_the_same_sum_are_a_repeat(skill):
    hands = []
    for seed in "4567":
        asked = [item.question for item in plan(Order((skill,), count=30), ascii(seed)).items]
        made = Counter(map(terms, asked))
        hands += [made[terms(one)] for one in asked if isinstance(one, Hand)]
    assert set(hands) == {1}


def terms(question):
    if not isinstance(question, Hand):
        return tuple(sorted(numbers(question.written.replace("− ", "−"))))
    ranks = Counter(card.rank for card in question.score.cards)
    return tuple(sorted(filter(None, (hand_score([rank] * n) for rank, n in ranks.items()))))


def sheet_for(site, right, out_of):
    [child] = enrol(site, "Mia", class_name=f"{right} of {out_of}", settings={"age": 7})[1]
    sums = [f"{17 + 5 * n} + {19 + n % 2 * 10}" for n in range(out_of)]
    did(
        site,
        child,
        {text: parse_sum(text).answer + 7 * (n >= right) for n, text in enumerate(sums)},
    )
    choices = personal.Choices(("add-regroup",))
    return [
        personal.handout_for(site.database, child, "Mia", choices, seed, NOW)[0] for seed in "abcd"
    ]


def test_a_child_who_struggles_starts_small_and_one_who_is_sure_gets_a_challenge(site):
    for handout in sheet_for(site, 0, 5):
        asked = under_the_example(handout.sheet)
        assert asked[0].answer < 50
        assert max(one.answer for one in asked) < 70
        assert not any(item.challenge for item in handout.sheet.items)
    [page, _] = texts(pdf.make(worksheets([handout])))
    assert page.index("Warm up") < page.index("Birdie shows you how") < page.index("Add. Start")
    for handout in sheet_for(site, 9, 10):
        asked = under_the_example(handout.sheet)
        assert all(min(one.addends) > 10 and one.answer > 60 for one in asked)
        assert [item.challenge for item in handout.sheet.items[-5:]] == [False] + [True] * 4
        assert from_content(to_content(handout.sheet)) == handout.sheet
    assert "Challenge! Find the missing digits." in texts(pdf.make(worksheets([handout])))[0]


@pytest.mark.parametrize(
    "skill", [skill for skill in SKILLS if skill not in ("card-values", "make-ten")]
)
def test_smaller_numbers_are_smaller_and_a_challenge_keeps_the_count(skill):
    sheets = [plan(Order((skill,), ("row",), 9, level=one), "") for one in ("easier", "harder")]
    easier, harder = (
        mean(sum(map(abs, numbers(one.written))) for one in under_the_example(sheet))
        for sheet in sheets
    )
    assert easier < harder
    assert [len(sheet.items) for sheet in sheets] == [9, 9]
    assert [sheet.items[-1].challenge for sheet in sheets] == [False, True]


@pytest.mark.parametrize("skill", IN_COLUMNS)
def test_missing_digits_can_be_filled_in_one_way_which_is_the_keys(skill):
    items = [item for seed in "abcde" for item in plan(Order((skill,), level="harder"), seed).items]
    puzzles = [item for item in items if item.challenge]
    assert len(puzzles) >= 15
    for item in puzzles:
        cell = cells.cell([(1, item)], "most")
        by = int(cell["bottom"]) * (1 if cell["sign"] == "+" else -1)
        total = "".join(reversed(cell["digits"])).replace("_", r"\d")
        tops = (int(cell["top"].replace("_", digit)) for digit in "0123456789")
        assert [top for top in tops if re.fullmatch(total, str(top + by))] == [item.question.answer]
