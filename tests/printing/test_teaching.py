"""The example shows what follows, the numbers fit the child, and no sum comes twice."""

import re
from collections import Counter
from itertools import product
from statistics import mean
from xml.etree import ElementTree

import pytest

from golf_learn.printing import cells, pdf, personal
from golf_learn.printing.example import example
from golf_learn.printing.forms import forms_for
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import Handout, SheetItem, from_content, to_content
from golf_learn.printing.worksheets import laid_out, worksheets
from golf_learn.tutor.questions import Hand, Sum, parse_sum
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.words import catalogue
from golf_learn.words.regrouping import using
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


@pytest.mark.parametrize(
    ("text", "word", "said"),
    [
        ("47 + 38", "trade", "4 tens, 3 tens and the new ten make 8 tens."),
        ("28 + 8", "trade", "Trade 10 ones for 1 ten. That leaves 6 ones. 2 tens and the new ten"),
        ("28 + 8", "regroup", "Regroup 10 ones as 1 ten."),
        ("99 + 29", "exchange", "the new ten make 12 tens. Exchange 10 tens for 1 hundred."),
        ("187 + 35", "trade", "1 hundred and the new hundred make 2 hundreds."),
        ("52 - 17", "trade", "So break a ten. Now we have 4 tens and 12 ones."),
    ],
)
def test_the_example_says_where_a_ten_went(text, word, said):
    with using(word):
        assert said in " ".join(example(SheetItem(parse_sum(text), "columns"))["steps"])


def test_each_numbers_blocks_keep_to_their_own_side_and_can_be_counted():
    for top, by in product((7, 56, 64, 85, 99, 104, 199), (5, 8, 19, 60, 99, 128)):
        svg = cells.columns(parse_sum(f"{top} + {by}"), "most")["picture"].svg
        parts = list(ElementTree.fromstring(svg).iter())
        [rule] = (part.get("d") for part in parts if part.get("class") == "divide")
        line, sides = float(re.match(r"M\S+ ([\d.]+)", rule)[1]), [0, 0]
        width, height = map(float, parts[0].get("viewBox").split()[2:])
        for part in parts:
            if worth := {"one": 1, "rod": 10, "flat": 100}.get(part.get("class")):
                y, tall = float(part.get("y")), float(part.get("height"))
                assert not y - 5 < line < y + tall + 5
                assert tall * min(43 / width, 40 / height) > 2  # millimetres, beside the columns
                sides[y > line] += worth
        assert sides == [top, by]


def test_the_youngest_get_a_numbered_line_and_one_frame():
    line = cells.cell([(1, SheetItem(parse_sum("5 + 1"), "line"))], "some")["picture"].svg
    assert re.findall(r">(\d+)</text>", line) == list(map(str, range(11)))
    for text, wide in (("3 - 2", False), ("13 - 5", True), ("8 + 5", True)):
        assert cells.cell([(1, SheetItem(parse_sum(text), "frames"))], "some")["wide"] == wide


@pytest.mark.parametrize(
    "skills",
    [("below-zero",), ("make-ten",), ("add-within-20", "make-ten"), ("compare", "stories")],
)
def test_no_heading_sets_two_tasks(skills):
    for seed in "123":
        [page] = laid_out(Handout(plan(Order(skills), seed)))["pages"]
        tasks = [row["heading"]["task"] for row in page["rows"] if row["heading"]]
        assert len(set(tasks)) == len(tasks)
        assert set(tasks) <= set(catalogue().values())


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
