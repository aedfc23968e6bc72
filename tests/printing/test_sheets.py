"""What goes on a sheet, and what comes out of the PDF."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from golf_learn.printing import cells, paging, pdf, typesetter
from golf_learn.printing.forms import forms_for
from golf_learn.printing.planning import Order, plan
from golf_learn.printing.sheet import FORMS, SUPPORTS, Handout, from_content, to_content
from golf_learn.printing.worksheets import laid_out, worksheets
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import Compare, Hand, Missing, Sum
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.words import translate
from tests.printing import reading
from tests.printing.reading import checked_answer, is_key, key_lines, numbers, texts, tidy


def every_form(skill, **options):
    return Order((skill,), tuple(forms_for([skill])), **options)


def same(question):
    if isinstance(question, Hand):
        return tuple(sorted(card.rank for card in question.score.cards))
    return question


@cache
def printed(skill):
    """Skills take turns with the papers and the supports."""
    turn = list(SKILLS).index(skill)
    order = every_form(
        skill, count=22, support=SUPPORTS[turn % 3], paper=("a4", "letter")[turn % 2]
    )
    sheet = plan(order, "read back")
    made = pdf.make(worksheets([Handout(sheet)]))
    return sheet, reading.sizes(made), texts(made)


@pytest.mark.parametrize("skill", SKILLS)
def test_the_key_is_right_and_on_pages_of_its_own(skill):
    sheet, sizes, pages = printed(skill)
    assert sizes == {reading.SIZES[sheet.paper]}
    asked = len(paging.pages(sheet.items, sheet.support, sheet.paper))
    assert [is_key(page) for page in pages] == [False] * asked + [True]
    lines = key_lines(pages)
    assert [number for number, _ in lines] == list(range(1, 23))
    for (_, line), item in zip(lines, sheet.items, strict=True):
        question, (answer, because, line) = item.question, line.rpartition(", because ")
        total = checked_answer(line)
        if isinstance(question, Missing):
            assert numbers(line)[:3] == [question.start, total - question.start, question.total]
        elif question.working:
            assert (int(answer), because) == (question.answer, ", because ")
            assert line.startswith(tidy(question.equation.filled(question.answer)))
        else:
            assert total == question.answer
        if isinstance(question, Sum):
            assert line.startswith(tidy(f"{question.written} = {total} "))
        wrong, cause = re.search(
            r"(-?\d+) ?((?:Birdie )?[a-z]\D+(?:\d\D*)*)$", _slip(line)
        ).groups()
        assert int(wrong) != question.answer
        causes = [translate(f"mistakes.{one}.cause") for one in name_mistakes(question, int(wrong))]
        assert cause.removeprefix("Birdie ").strip() in (causes or ["chose the higher number"])


def _slip(line):
    """What follows the answer."""
    return re.sub(r"^.*?(?: = |is lower than |scores (?!.* = ))-?\d+", "", line, count=1)


@pytest.mark.slow
@pytest.mark.parametrize("skill", SKILLS)
def test_outside_the_example_only_birdie_has_finished_a_sum(skill):
    sheet, _, pages = printed(skill)
    asking = "\n".join(page for page in pages if not is_key(page))
    finished = re.findall(r"(-?\d+(?: [-+] \(?-?\d+\)?)+) = (-?\d+)(?!\d*\s*[-+=])", asking)
    steps = tidy(json.dumps(laid_out(Handout(sheet))["example"], default=repr, ensure_ascii=False))
    wrong = {item.slip[1] for item in sheet.items if item.form == "mistake"}
    for left, right in finished:
        if reading.add_up(left) == int(right):
            assert f"{left} = {right}" in steps
        else:
            assert (numbers(left)[1] if skill == "make-ten" else int(right)) in wrong
    assert "Name" in pages[0]
    assert "Date" in pages[0]
    assert asking.count("Birdie shows you how") == 1


def shown_numbers(value):
    """Every number that a cell prints, labels in its pictures included, but not cards' ranks."""
    if isinstance(value, pdf.PaperPicture):
        labels = " ".join(re.findall(r"<text[^>]*>([^<]*)", value.svg))
        # A line with every number on it singles out none of them.
        return [] if numbers(labels) == list(range(11)) else numbers(labels)
    if isinstance(value, dict):
        counting = ("cards", "hole")
        return shown_numbers([part for name, part in value.items() if name not in counting])
    if isinstance(value, list):
        return [number for part in value for number in shown_numbers(part)]
    return numbers(value) if isinstance(value, str) else []


@pytest.mark.parametrize("support", SUPPORTS)
def test_no_cell_or_label_holds_its_own_answer(support):
    for skill in SKILLS:
        sheet = plan(every_form(skill, count=90, support=support), "labels")
        for page in paging.pages(sheet.items, support, "a4"):
            for cell in (cell for row in page for cell in row.cells):
                shown = shown_numbers(cells.cell(cell, support))
                given = [
                    abs(number)
                    for _, item in cell
                    if not isinstance(item.question, Hand)
                    for number in numbers(item.question.written)[item.carries_on :]
                ]
                for _, item in cell:
                    answer = item.question.answer
                    assert answer not in shown or abs(answer) in given, (item, shown)


@pytest.mark.parametrize("skill", SKILLS)
def test_the_example_answers_no_question(skill):
    for form in forms_for([skill]):
        sheet = plan(Order((skill,), (form,), count=60), form)
        example = laid_out(Handout(sheet))["example"]
        lines = [Counter(map(abs, numbers(line))) for line in (example["sum"], *example["steps"])]
        for question in (item.question for item in sheet.items):
            assert same(question) != same(sheet.example.question)
            if isinstance(question, Sum | Missing):
                whole = Counter(map(abs, [*numbers(question.written), question.answer]))
                assert not any(whole <= line for line in lines), (question, example["steps"])


@pytest.mark.parametrize("skill", SKILLS)
def test_each_form_that_suits_a_skill_gives_that_skill_without_repeats(skill):
    for form in forms_for([skill]):
        sheet = plan(Order((skill,), (form,), count=8), "forms")
        questions = [item.question for item in sheet.items]
        # Three of a kind and one more card make only a few sums that cross zero.
        runs_out = (skill, form) in (("cross-zero", "hands"), ("add-negative", "hands"))
        assert {item.form for item in sheet.items} == ({form, "row"} if runs_out else {form})
        assert set(map(skill_of, questions)) == {skill}
        assert len(set(map(same, questions))) == 8


def test_a_sum_repeats_only_when_all_have_been_used():
    sheet = plan(Order(("make-ten",), count=20), "few")
    counts = Counter(item.question.start for item in sheet.items)
    assert {*counts, sheet.example.question.start} == set(range(1, 10))
    assert set(counts.values()) == {2, 3}
    many = plan(Order(("add-regroup",), count=1400), "many")
    assert len({item.question for item in many.items}) == 1400


@pytest.mark.parametrize("skill", [skill for skill in SKILLS if "regroup" in skill])
def test_regrouping_is_always_or_never(skill):
    sheet = plan(every_form(skill, count=300), "trades")
    for item in (sheet.example, *sheet.items):
        top, bottom = map(abs, numbers(item.question.written))
        pairs = [(top // unit % 10, bottom // unit % 10) for unit in (1, 10)]
        trades = any(a + b > 9 if skill.startswith("add") else a < b for a, b in pairs)
        assert trades == ("no-regroup" not in skill)


def test_a_scorecard_runs_on_from_hole_to_hole():
    for skill in (skill for skill in SKILLS if "scorecard" in forms_for([skill])):
        items = plan(Order((skill,), ("scorecard",), count=6), "card").items
        assert [item.carries_on for item in items] == [False, True, True] * 2
        for before, item in pairwise(items):
            assert not item.carries_on or item.question.first == before.question.answer


def test_birdie_makes_mistakes_that_we_name():
    order = Order(tuple(SKILLS), ("mistake",), count=80)
    slips = [item for item in plan(order, "oops").items if item.form == "mistake"]
    for item in slips:
        assert item.slip[0] in name_mistakes(item.question, item.slip[1])
        assert (
            not isinstance(item.question, Compare) or item.slip[1] in vars(item.question).values()
        )
    assert len({item.slip[0] for item in slips}) >= 15


def test_birdies_mistakes_are_believable():
    for skill in ("add-within-10", "add-regroup", "add-past-100", "subtract-no-regroup"):
        for item in plan(Order((skill,), ("mistake",), count=24), "oops").items:
            mistake, given = item.slip
            assert mistake not in ("teen_for_ty", "written_as_spoken", "digits_reversed")
            assert given < 10_000
            assert mistake != "carry_dropped" or given > item.question.answer / 10
    small = plan(Order(("add-within-20", "add-several"), ("mistake",), count=24), "oops")
    assert not {item.slip[0] for item in small.items} & {"left_aligned", "carry_not_needed"}


def test_birdies_worked_example_is_the_skills_own_mistake():
    for seed in "abc":
        example = plan(Order(("add-regroup",), ("mistake",), count=1), seed).example
        assert example.slip[0] == "carry_dropped"


def test_with_no_count_a_skill_fills_one_page_and_a_mix_has_every_skill():
    for skill in SKILLS:
        for support in SUPPORTS:
            sheet = plan(Order((skill,), support=support), "page")
            assert len(paging.pages(sheet.items, support, "letter")) == 1
            assert len(sheet.items) >= 6
    assert {skill_of(item.question) for item in plan(Order(tuple(SKILLS)), "").items} == {*SKILLS}


def test_the_seed_decides_the_sums_and_the_paper_does_not():
    order = Order(("add-within-20", "cross-zero"))
    assert plan(order, "1").items == plan(replace(order, paper="letter"), "1").items
    assert plan(order, "1").items != plan(order, "2").items


def test_the_key_can_be_left_out():
    made = pdf.make(worksheets([Handout(plan(Order(("compare",), key=False), ""))]))
    assert [is_key(page) for page in texts(made)] == [False]


def test_our_own_font_has_every_sign_on_a_sheet():
    sheet = plan(Order(tuple(SKILLS), FORMS, count=40, support="most"), "signs")
    job = pdf.job(worksheets([Handout(sheet, "K7M-3XP", "Zoë")]))
    assert job[-1] is False
    assert typesetter.typeset(*job, pdf_standards="ua-1").startswith(b"%PDF")


FIRST_FORMAT = """{"format": 1, "skills": ["add-regroup"], "support": "most", "paper": "letter",
"key": true,
"example": {"kind": "sum", "question": "47 + 38", "form": "columns", "slip": null,
  "carries_on": false, "warm_up": false},
"items": [
 {"kind": "hand", "question": "6H 6S 2D 3C (family)", "form": "hands", "slip": null,
  "carries_on": false, "warm_up": true},
 {"kind": "sum", "question": "17 + 8", "form": "scorecard", "slip": null,
  "carries_on": false, "warm_up": false},
 {"kind": "sum", "question": "25 + 9", "form": "scorecard", "slip": null,
  "carries_on": true, "warm_up": false},
 {"kind": "sum", "question": "27 + 19", "form": "mistake", "slip": ["carry_dropped", 36],
  "carries_on": false, "warm_up": false}]}"""


def test_a_sheet_stored_by_the_first_release_still_prints():
    sheet = from_content(json.loads(FIRST_FORMAT))
    assert to_content(sheet) == json.loads(FIRST_FORMAT)
    pages = texts(pdf.make(worksheets([Handout(sheet)])))
    assert [checked_answer(line) for _, line in key_lines(pages)] == [5, 25, 34, 46]
    assert "27 + 19 = 36" in pages[0]


@pytest.mark.parametrize(
    ("change", "said"),
    [({"format": 3}, "newer"), ({"items": [{}]}, "damaged"), ({"paper": "a3"}, "damaged")],
)
def test_a_stored_sheet_that_cannot_be_read_says_why(change, said):
    with pytest.raises(ValueError, match=said):
        from_content(json.loads(FIRST_FORMAT) | change)
