"""Which questions a sheet holds: worth doing, varied, and like the example where they follow it."""

from collections import Counter
from functools import cache

import pytest

from golf_learn.course import lesson_files
from golf_learn.printing import cells, pdf
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import SUPPORTS, Handout, Sheet, SheetItem
from golf_learn.printing.working import gives_away
from golf_learn.printing.worksheets import laid_out, worksheets
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import Choose, FindMistake, Hand, Sum, from_text, parse_sum
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate
from golf_learn.words.regrouping import using
from tests.printing.reading import texts

LESSONS = {file.id: file.lesson for file in lesson_files.built_in()}
SEEDS = "12345"


@cache
def sheets(skill, level):
    support = "most" if level == "easier" else "some"
    return [plan(Order((skill,), level=level, support=support), seed) for seed in SEEDS]


def lessons_sheet(name, seed, **options):
    return plan(Order(lesson=LESSONS[name], **options), seed)


def ranks(item):
    return [card.rank for card in item.question.hand.cards]


@pytest.mark.parametrize("mistakes", [(), ("pair_counted",), ("king_as_ten",)])
def test_a_child_who_is_new_to_cards_counts_single_ones_first(mistakes):
    order = Order(
        ("card-values",), support="most", level="easier", warm_up="card-values", mistakes=mistakes
    )
    for seed in SEEDS:
        sheet = plan(order, seed)
        sizes = [len(ranks(item)) for item in (sheet.example, *sheet.items)]
        assert sizes == sorted(sizes)
        assert sizes.count(1) > 6
        assert sizes[-1] > 1
        assert {ranks(item)[0] for item in sheet.items[:2]} < set("234")
        assert max(Counter(item.question.answer for item in sheet.items).values()) <= 2


def test_the_example_of_one_card_tells_the_rest_that_the_sheet_needs():
    example = SheetItem(from_text("hand", "7H (family)"), "hands")
    steps = laid_out(Handout(Sheet(("card-values",), example, (example,))))["example"]["steps"]
    assert steps == [
        "Count its spots: 7.",
        "Remember: A is 1, J and Q are 10, and K is 0.",
        "Two cards that match are a pair, and score 0.",
    ]


@pytest.mark.parametrize("skill", SKILLS)
def test_no_answer_dominates_and_slight_sums_come_only_at_the_start(skill):
    for sheet in (*sheets(skill, "easier"), *sheets(skill, "usual")):
        answers = Counter(item.question.answer for item in sheet.items)
        assert max(answers.values()) <= max(2, len(sheet.items) / 4)
        for item in sheet.items[2:]:
            if item.question.kind == "sum" and item.question.first and not item.question.rest[1:]:
                assert abs(item.question.addends[1]) > 1 or item.form == "scorecard", item
                assert item.question.answer, item


@pytest.mark.parametrize(
    ("skill", "takes_the_step", "highest"),
    [
        ("add-within-20", lambda a, b: max(a, b) < 10 < a + b, 14),
        ("subtract-within-20", lambda a, b: a + b < 10 < a and b > -10, 15),
        ("add-no-regroup", lambda a, b: min(a, b) > 10 and a % 10 and b % 10, 69),
        ("subtract-no-regroup", lambda a, b: b < -10 and b % 10, 79),
    ],
)
def test_smaller_numbers_still_need_the_skills_step(skill, takes_the_step, highest):
    for sheet in sheets(skill, "easier"):
        for item in (sheet.example, *sheet.items):
            assert takes_the_step(*item.question.addends), item
        for item in sheet.items[:4]:
            assert max(*item.question.addends, item.question.answer) <= highest, item
    for sheet in sheets(skill, "usual"):
        taking = [bool(takes_the_step(*item.question.addends)) for item in sheet.items]
        assert takes_the_step(*sheet.example.question.addends)
        assert sum(taking) > len(taking) / 2


def sums_of(sheet):
    """Asked for or shown finished, with those that only add in order of size."""
    found = []
    for question in (item.question for item in sheet.items):
        if isinstance(question, FindMistake):
            found += question.sums
        elif isinstance(question, Choose) and question.rule == "makes" and not question.aim.rest:
            found.append(question.options[question.answer - 1])
        elif isinstance(question, Sum | Hand):
            found.append(question)
    terms = (one.addends for one in found if len(one.addends) > 1)
    return [tuple(sorted(one)) if min(one) > 0 else one for one in terms]


def test_a_sum_is_turned_round_only_when_there_is_nothing_fresh():
    for sheet in (sheet for skill in SKILLS for sheet in sheets(skill, "easier")):
        assert len(set(sums_of(sheet))) == len(sums_of(sheet))
    long = plan(Order(("add-within-10",), ("row",), count=50), "")
    assert len(set(sums_of(long))) < len({item.question for item in long.items}) == 50


@pytest.mark.slow
@pytest.mark.parametrize("homework", [False, True])
def test_no_lessons_page_has_a_sum_twice(homework):
    for name in LESSONS:
        asked = sums_of(lessons_sheet(name, "'7'", homework=homework))
        assert len(set(asked)) == len(asked), name


@pytest.mark.parametrize(
    ("name", "what_it_shows"),
    [
        ("zero-pairs", lambda one: (one.answer > 0, one.answer == 0)),
        ("birdies-mistake", lambda one: one.slip),
        ("up-from-below", lambda one: one.answer > 0),
        ("below-zero", lambda one: max(one.choices) < 0),
        ("compare", lambda one: one.left // 10 == one.right // 10),
        ("same-number-new-way", lambda one: (one.asked, one.answer > 9)),
        ("two-step-stories", lambda one: [term > 0 for term in one.relation.terms]),
        ("turn-it-round", lambda one: one.addends[0] < one.addends[1]),
        ("card-values", lambda one: len({c.rank for c in one.hand.cards}) < len(one.hand.cards)),
    ],
)
def test_a_lessons_first_questions_are_what_its_example_shows(name, what_it_shows):
    for seed in SEEDS:
        sheet = lessons_sheet(name, seed)
        shown = [what_it_shows(item.question) for item in (sheet.example, *sheet.items[:2])]
        assert shown == shown[:1] * 3


def test_near_doubles_go_from_small_to_big_on_either_side_of_ten():
    for seed in SEEDS:
        sums = [item.question for item in lessons_sheet("nearly-a-double", seed).items[:4]]
        assert [one.answer for one in sums] == sorted(one.answer for one in sums)


@pytest.mark.parametrize("support", SUPPORTS)
def test_the_key_has_the_cards_in_the_order_of_the_sheet(support):
    hand = from_text("hand", "4H KS 4D 3C (family)")
    items = (SheetItem(hand, "hands"), SheetItem(hand, "mistake", ("king_as_ten", 13)))
    values = laid_out(Handout(Sheet(("card-values",), None, items, support)))
    names = {translate(f"cards.rank.{rank}"): rank for rank in "4K3"}
    for row, line in zip(values["pages"][0]["rows"], values["key"], strict=True):
        laid = [names[card.alt] for group in row["cells"][0]["groups"] for card in group["cards"]]
        assert line["sum"].split()[:4] == laid


def test_no_sum_in_a_key_is_broken_between_lines():
    items = (
        SheetItem(from_text("choose", "trade: 38 + 45, 31 + 45"), "row"),
        SheetItem(from_text("choose", "makes 8 + 9: 8 + 8 + 1, 8 + 8 - 1"), "row"),
        SheetItem(from_text("unknown", "400 + 550 = ? + 899"), "row"),
    )
    with using("regroup"):
        key = texts(pdf.make(worksheets([Handout(Sheet(("compare",), None, items))])))[-1]
    for whole in ("regrouping? 38 + 45", "? 8 + 8 + 1", "400 + 550 = 51 + 899"):
        assert whole in key


def test_birdies_hint_is_about_the_mistake_that_the_key_names():
    question = parse_sum("42 - 28")
    mistakes = name_mistakes(question, 10)
    clues = {
        one: cells.cell([(1, SheetItem(question, "mistake", (one, 10)))], "most")["clue"]
        for one in mistakes
    }
    assert len(set(clues.values())) == len(mistakes) > 1
    assert "Did you take 30?" in clues["adjusted_wrong_way"]


@pytest.mark.parametrize(
    ("kind", "text", "is_given"),
    [
        ("true-or-false", "2 + 7 = 7 + 2", True),
        ("true-or-false", "9 = 2 + 7", True),
        ("true-or-false", "2 + 7 = 4 + 5", False),
        ("choose", "quickest: 7 + 2, 2 + 7", True),
        ("choose", "quickest: 1 + 8, 8 + 1", False),
    ],
)
def test_an_example_gives_away_a_choice_if_it_works_out_every_sum_in_it(kind, text, is_given):
    example = SheetItem(from_text("sum", "2 + 7"), "row")
    assert gives_away(example)(from_text(kind, text)) == is_given
