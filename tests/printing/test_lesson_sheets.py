"""Every lesson's sheet, read back from its PDF."""

import json
import re
from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from golf_learn.course import lesson_files
from golf_learn.printing import paging, pdf
from golf_learn.printing.order import Order
from golf_learn.printing.planning import plan
from golf_learn.printing.sheet import SUPPORTS, Handout, Sheet, SheetItem, from_content, to_content
from golf_learn.printing.worksheets import laid_out, worksheets
from golf_learn.tutor.lessons import contents, parse_lesson
from golf_learn.tutor.questions import KINDS, from_text
from tests.printing import solving
from tests.printing.reading import add_up, is_key, key_lines, texts, tidy

LESSONS = {file.id: file.lesson for file in lesson_files.built_in()}
# A teacher's own, with each field at the edge of what a file may hold.
EXTREMES = {
    "cards": ["K K K K", "A", "Q Q Q 2"],
    "sum": [
        "999 - 998",
        "-99 + 999",
        "0 + 0",
        "900 + 50 - 7 - 300",
        "5 + (-99)",
        "20 - 40",
        "456 + 399",
    ],
    "missing": ["-99 + ? = 999", "0 + ? = 1", "? - 450 = 549", "400 + 500 = ? + 899"],
    "scorecard": ["-10 -5 0 900 30", "0 0"],
    "lower": ["-99 999", "0 1"],
    "gap": ["-99 900", "0 999"],
    "spots": [2, 10],
    "build": [1, 999],
    "line": ["-40 from -90 to 10", "901 from 900 to 910"],
    "split": [
        "999 = 1 + ?",
        "? = 7 hundreds + 20 tens + 20 ones",
        "200 = ? tens",
        "40 = 2 tens + ? ones",
    ],
    "true_or_false": ["900 + 50 - 700 = 100 + 100 + 50", "-99 > -98"],
    "choose": ["highest: 100 + 200 + 300, 900 - 100 - 100, -99", "makes 0: 0, 1"],
    "mistake": ["456 + 399, 100 + 100, 999 - 1", "2 - 9, 5 + 5"],
    "story": ["change: 50 + 49 - 98 = ?, cupcakes", "fewer: ? - 49 = 50, cupcakes"],
    "which_sum": ["change: ? - 49 = 50, cupcakes", "parts: 1 + 1 = ?"],
}


def own_lesson(fields, head='title = "Ours"'):
    steps = (f'[[steps]]\ndo = "alone"\n{name} = {json.dumps(run)}' for name, run in fields.items())
    return parse_lesson("\n".join(["format = 2", head, *steps]))


def order_of(name):
    """Lessons take turns with the supports, the papers and homework."""
    turn = list(LESSONS).index(name)
    paper = ("a4", "letter")[turn % 2]
    return Order(
        lesson=LESSONS[name], support=SUPPORTS[turn % 3], paper=paper, homework=turn % 5 < 2
    )


@cache
def sheet_of(name):
    return plan(order_of(name), "read back")


def read_back(sheet):
    """The text of the pages that ask, once every line of the key is seen to answer its question."""
    pages = PdfReader(BytesIO(pdf.make(worksheets([Handout(sheet)])))).pages
    count = len(paging.sheet_pages(sheet))
    said = [tidy(page.extract_text()) for page in pages]
    assert [is_key(page) for page in said] == [False] * count + [True] * (len(said) - count)
    asked = {n: text for page in pages[:count] for n, text in solving.asked_on(page).items()}
    lines = key_lines(said)
    assert [number for number, _ in lines] == list(asked) == list(range(1, len(sheet.items) + 1))
    for number, line in lines:
        solving.check(asked[number], line)
    return " ".join(" ".join(said[:count]).split())


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_every_lessons_key_answers_its_printed_questions(name):
    sheet = sheet_of(name)
    said = read_back(sheet)
    assert LESSONS[name].title in said
    assert ("For the family" in said) == order_of(name).homework


def test_every_kind_that_a_lesson_asks_is_printed_in_a_row_and_keyed():
    asked = {item.question.kind: item.question for name in LESSONS for item in sheet_of(name).items}
    assert set(asked) == {name for name, kind in KINDS.items() if not kind.is_puzzle}
    read_back(Sheet(("compare",), None, tuple(SheetItem(one, "row") for one in asked.values())))


@pytest.mark.parametrize(
    ("asked", "line"),
    [
        ("27 + 15 = __", "27 + 15 = 32"),
        ("27 + 15 = __", "26 + 16 = 42"),
        ("4 + 1 = 5 + 2 true false", "4 + 1 = 5 + 2 is true"),
        ("Which one makes 10? 6 + 3 4 + 6", "Which one makes 10? 6 + 3"),
        ("Fox has 5 balls. Owl has 3. How many more does Fox have? __", "8, because 5 + 3 = 8"),
        ("2 + 2 = 4 3 + 3 = 7", "2 + 2 = 4 is wrong: it is 4"),
    ],
)
def test_a_wrong_key_would_be_caught(asked, line):
    with pytest.raises(AssertionError):
        solving.check(asked, line)


def test_each_fills_one_page_opens_with_its_examples_kind_and_is_stored_whole():
    for name in LESSONS:
        sheet = sheet_of(name)
        first, example = sheet.items[0], sheet.example
        assert len(paging.sheet_pages(replace(sheet, paper="letter"))) == 1, name
        assert len({item.question for item in (example, *sheet.items)}) == len(sheet.items) + 1 > 5
        assert (first.question.kind, first.form) == (example.question.kind, example.form) or (
            name == "hundred-more-hundred-less"  # too many blocks to draw beside a question
        ), name
        shown = laid_out(Handout(sheet))["example"]
        assert shown["form"] != "picture" or shown["picture"], name
        assert from_content(json.loads(json.dumps(to_content(sheet)))) == sheet


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("round-and-adjust", "Jump on 20, from 38 to 58. Jump back 1, from 58 to 57."),
        ("count-up-the-gap", "Jump on 3, from 47 to 50. Jump on 2, from 50 to 52."),
        ("nearly-a-double", "7 + 7 = 14. 14 + 1 = 15."),
        ("turn-it-round", "Put the ball on 7."),
        ("check-by-adding", "Now we have 5 tens and 11 ones."),
        ("check-by-adding", "Check by adding: 35 + 26 = 61."),
        ("one-fact-gives-four", "8 − 5 = 3, 5 + 3 = 8 and 3 + 5 = 8."),
        ("add-negative", "Start at 9. Hop back 5. The ball lands on 4."),
        ("hundred-more-hundred-less", "change the tens: 144 or 124."),
        ("card-values", "spots on the other card: 3. Remember: A is 1, J and Q are 10"),
        ("birdies-mistake", "2 tens, 1 ten and the new ten make 4 tens."),
        ("adding-a-minus", "Adding −5 means hopping back."),
    ],
)
def test_the_example_is_worked_in_the_lessons_method(name, said):
    assert said in " ".join(laid_out(Handout(sheet_of(name)))["example"]["steps"]).replace(
        "\xa0", " "
    )


def test_what_a_lesson_has_for_its_sheet_is_printed_and_its_sums_are_true():
    for name, lesson in LESSONS.items():
        sheet = sheet_of(name)
        assert sheet.example.says == (lesson.sheet_says or ""), name
        if lesson.sheet_task:
            [first, *_] = laid_out(Handout(sheet))["pages"][0]["rows"]
            assert first["heading"]["task"] == lesson.sheet_task
            assert all(cell["jottings"] for cell in first["cells"])
        side = r"\d+(?: [+−] \d+)*"
        for left, right in re.findall(rf"(?<![+−] )\b({side}) = ({side})", lesson.sheet_says or ""):
            assert add_up(tidy(left)) == add_up(tidy(right)), name


def test_a_sheet_sum_that_is_no_sum_is_named():
    with pytest.raises(ValueError, match="sheet_sum"):
        own_lesson({"sum": "8 + 5"}, 'title = "Ours"\nsheet_sum = "eight"')


@pytest.mark.parametrize(
    ("name", "takes_the_step"),
    [
        ("back-past-a-ten", lambda a, b: a % 10 < -b),
        ("subtract-regroup", lambda a, b: a % 10 < -b % 10),
        ("round-and-adjust", lambda a, b: b % 10 > 7),
        ("add-nine", lambda a, b: 9 in (a, b)),
        ("cross-zero", lambda a, b: a + b < 0),
        ("up-to-the-next-ten", lambda a, b: (a + b) % 10 == 0),
        ("check-by-adding", lambda a, b: b < 0),
    ],
)
def test_no_stepping_stone_crowds_out_the_lessons_own_sums(name, takes_the_step):
    for level in ("easier", "usual"):
        items = plan(Order(lesson=LESSONS[name], level=level), level).items
        sums = [item.question.addends for item in items if item.question.kind == "sum"]
        assert len(sums) > 3
        assert all(takes_the_step(*one) for one in sums)


def test_each_choice_of_the_lowest_has_a_number_below_zero():
    items = plan(Order(lesson=LESSONS["below-zero"]), "'1'").items
    choices = [item.question.text for item in items if item.question.kind == "choose"]
    assert choices
    assert all("-" in text for text in choices)


def test_a_teachers_stepping_stone_is_asked_when_there_is_room():
    steps = '[[steps]]\ndo = "alone"\nsum = "54 - 4"\n[[steps]]\ndo = "check"\nsum = "2 - 40"'
    sheet = plan(Order(lesson=parse_lesson(f'format = 2\ntitle = "Ours"\n{steps}'), count=60), "")
    assert "54 - 4" in [item.question.text for item in sheet.items]


@pytest.mark.parametrize(
    "name", ["parts-and-wholes", "lower-wins", "ten-tens", "back-through-zero"]
)
def test_a_lesson_with_no_sums_to_turn_round_has_a_challenge_too(name):
    assert plan(Order(lesson=LESSONS[name], level="harder"), "").items[-1].challenge


def test_no_game_for_home_needs_golfs_own_words():
    for name, lesson in LESSONS.items():
        assert not re.search(r"\b(holes?|scorecard|the toy|the gap|loser)\b", lesson.with_cards), (
            name
        )


def test_choices_in_another_order_are_not_another_question():
    items = plan(Order(lesson=LESSONS["birdies-mistake"], count=18), "").items
    found = [frozenset(item.question.sums) for item in items if item.question.kind == "mistake"]
    assert len(set(found)) == len(found) > 5


def test_a_long_sheet_keeps_to_the_lessons_idea_before_it_repeats():
    items = plan(Order(lesson=LESSONS["round-and-adjust"], count=60), "").items
    sums = [item.question for item in items if item.question.kind == "sum"]
    assert len({item.question for item in items}) == 60
    assert {one.addends[1] % 10 for one in sums} == {8, 9}
    assert len(plan(Order(lesson=LESSONS["see-the-spots"], count=60), "").items) == 60


def test_homework_has_the_method_and_a_game():
    lesson = LESSONS["add-regroup"]
    for order in (Order(lesson=lesson), Order(("add-regroup",))):
        said = read_back(plan(replace(order, homework=True), ""))
        # Those words are about the lesson's own example, which a skill's sheet does not have.
        assert (lesson.words in said) == bool(order.lesson)
        assert ("Start with the ones. Say" in said) != bool(order.lesson)
        assert lesson.with_cards in said
        assert plan(order, "").note is None


def test_a_teachers_words_print_as_typed_and_the_longest_note_leaves_one_page():
    title, long = "#strong[x] $ \\ *W* " + "W" * 21, "Wander westwards. " * 27
    notes = "".join(f'\n{part} = "{long}"' for part in ("aim", "words", "with_cards"))
    lesson = own_lesson({"sum": ["8 + 5", "9 + 5"]}, f"title = {json.dumps(title)}{notes}")
    sheet = plan(Order(lesson=lesson, homework=True, key=False, paper="letter"), "")
    [page] = texts(pdf.make(worksheets([Handout(sheet)])))
    assert title in page
    assert page.count("westwards") == 3 * 27


def test_two_kinds_with_one_task_share_its_heading():
    items = (from_text("missing", "3 + ? = 8"), from_text("unknown", "? - 3 = 8"))
    sheet = Sheet(("missing-numbers",), None, tuple(SheetItem(one, "row") for one in items))
    assert read_back(sheet).count("Find the missing number.") == 1


def test_a_lesson_of_one_question_asks_it_and_does_not_give_it_away():
    sheet = plan(Order(lesson=own_lesson({"build": 34})), "")
    assert (sheet.example, sheet.items) == (
        None,
        (SheetItem(from_text("build", "build 34"), "row"),),
    )
    assert from_content(to_content(sheet)) == sheet


@pytest.mark.slow
@pytest.mark.parametrize("field", contents.FIELDS)
def test_any_question_that_a_file_may_hold_can_be_asked_and_be_the_example(field):
    sheet = plan(Order(lesson=own_lesson({field: EXTREMES[field]}), count=7), "")
    for support, item in zip(SUPPORTS * 3, (sheet.example, *sheet.items), strict=False):
        read_back(replace(sheet, support=support, example=item))
