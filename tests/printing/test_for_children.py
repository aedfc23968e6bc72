"""Sheets made for a child or a class, their codes, and marking them."""

import json
from datetime import timedelta
from itertools import islice
from random import Random

import pytest

from golf_learn.course.lesson_files import built_in_lesson
from golf_learn.people.players import player_of
from golf_learn.printing import codes, marking, pdf, personal, saved_sheets
from golf_learn.printing.marking import Mark
from golf_learn.printing.personal import Choices
from golf_learn.printing.planning import Order, plan
from golf_learn.printing.question_pool import each_once
from golf_learn.printing.sheet import Handout
from golf_learn.printing.working import pencil_steps
from golf_learn.printing.worksheets import worksheets
from golf_learn.progress import child_report
from golf_learn.records import children, history, sheets, tables
from golf_learn.tutor.lessons import parse_lesson
from golf_learn.tutor.questions import parse_sum
from golf_learn.tutor.skills import skill_of
from tests.printing.reading import (
    FORGETS_TO_CARRY,
    KNOWS_SMALL_SUMS,
    NOW,
    checked_answer,
    did,
    enrol,
    is_key,
    key_lines,
    texts,
)


@pytest.fixture
def mia(site):
    return enrol(site, "Mia")[1][0]


def own_sheet(site, child, **choices):
    return personal.handout_for(site.database, child, "Mia", Choices(**choices), "seed", NOW)[0]


def kept(site, form="row", support="none", child=None, count=6):
    sheet = plan(Order(("add-regroup",), (form,), count, support), "kept")
    copy = Handout(sheet, "K7M-3XP", child_id=child and child.id)
    with site.database.write() as db:
        saved_sheets.keep(db, [copy], NOW)
    return copy


def mark(site, copy, child, marks, now=NOW):
    with site.database.write() as db:
        marking.save_marks(db, copy, child.id, marks, now)
        learner = player_of(children.load(db, child.id)).profile.learner
        return history.answered(db, child.id), learner.belief("add-regroup")


def test_a_childs_sheet_starts_easy_then_works_on_their_mistake(site, mia):
    did(site, mia, KNOWS_SMALL_SUMS | FORGETS_TO_CARRY)
    sheet = own_sheet(site, mia).sheet
    assert [skill_of(item.question) for item in sheet.items[:3]] == ["add-within-10"] * 3
    assert {skill_of(item.question) for item in sheet.items[3:]} == {"add-regroup"}
    assert {item.slip[0] for item in sheet.items[3:]} == {"carry_dropped"}
    assert "mistake" in {item.form for item in sheet.items}
    assert skill_of(sheet.example.question) == "add-regroup"
    assert sheet.support == "most"


def answered(skill, count=12, *, off_by=0):
    found = (one for one in each_once(skill, "sums", False, Random(1)) if one.kind == "sum")
    return {one.text: one.answer + off_by for one in islice(found, count)}


def test_a_strong_child_has_a_challenge_and_no_warm_up_on_a_skill_that_is_new(site, mia):
    for skill in ("add-within-20", "add-no-regroup", "add-regroup"):
        did(site, mia, answered(skill))
    items = own_sheet(site, mia, skills=("subtract-no-regroup",)).sheet.items
    assert not any(item.warm_up for item in items)
    assert [(item.challenge, item.form) for item in items[-4:]] == [(True, "columns")] * 4
    assert all("+" in item.question.text for item in items[-4:])


def test_the_example_can_show_the_childs_own_mistake():
    for seed in "abcdef":
        sheet = plan(Order(("add-several",), mistakes=("king_as_ten",), level="easier"), seed)
        assert "K" in sheet.example.question.text


def test_a_child_who_adjusts_the_wrong_way_is_shown_rounding(site, mia):
    sums = ((27, 19), (38, 29), (46, 39), (55, 29), (34, 19))
    did(site, mia, {f"{a} + {b}": a + b + 2 for a, b in sums})
    sheet = own_sheet(site, mia).sheet
    assert "is nearly" in pencil_steps(sheet.example)[0]
    assert [item.way for item in sheet.items if item.form == "line"][:2] == ["round"] * 2
    assert "columns" not in {item.form for item in sheet.items}


def test_one_hard_skill_has_the_sheet_and_most_of_it_is_in_the_examples_method(site, mia):
    did(site, mia, FORGETS_TO_CARRY | answered("subtract-regroup", off_by=10))
    sheet = own_sheet(site, mia).sheet
    assert sheet.skills == (skill_of(sheet.example.question),)
    assert [item.form for item in sheet.items].count("columns") == 4


def test_a_lesson_gives_most_support_to_one_who_finds_its_groundwork_hard(site, mia):
    did(site, mia, answered("add-within-20", off_by=3))
    sheet = own_sheet(site, mia, lesson=built_in_lesson("add-in-columns")).sheet
    assert sheet.support == "most"
    assert [item.form for item in sheet.items].count("columns") == 6
    assert "Try " not in texts(pdf.make(worksheets([Handout(sheet)])))[0]  # another method


def test_no_minus_holds_on_a_lessons_sheet(site):
    [child] = enrol(site, "Mia", settings={"no_minus": True})[1]
    sheet = own_sheet(site, child, lesson=built_in_lesson("cross-zero")).sheet
    assert not sheet.lesson
    assert min(item.question.answer for item in sheet.items) >= 0
    ours = parse_lesson('format = 2\ntitle = "Ours"\n[[steps]]\ndo = "alone"\ncards = "4 4 4 2"')
    assert own_sheet(site, child, lesson=ours).sheet.items[0].question.answer >= 0


def test_a_grown_ups_choices_win(site, mia):
    did(site, mia, FORGETS_TO_CARRY)
    sheet = own_sheet(site, mia, skills=("compare",), count=4, support="none").sheet
    assert [skill_of(item.question) for item in sheet.items] == ["compare"] * 4
    assert sheet.support == "none"


def test_the_schools_method_is_followed(site):
    [child] = enrol(site, "Mia", settings={"method": "line"})[1]
    forms = {item.form for item in own_sheet(site, child, skills=("add-regroup",)).sheet.items}
    assert "line" in forms
    assert "columns" not in forms


def test_in_a_pack_each_child_starts_a_leaf_and_the_keys_come_last(site):
    names = ["Ada", "Łucja", "O'Brien"]
    _, some = enrol(site, *names)
    did(site, some[1], FORGETS_TO_CARRY)
    heard = []
    named = list(zip(some, names, strict=True))
    pack = personal.class_pack(
        site.database, named, Choices(count=9), "", NOW, on_progress=heard.append
    )
    pages = texts(pack.pdf)
    firsts = [index for index, page in enumerate(pages) if "Birdie shows you how" in page]
    keys = [index for index, page in enumerate(pages) if is_key(page)]
    assert heard == [1, 2, 3]
    assert keys == list(range(keys[0], len(pages)))
    assert [index % 2 for index in (*firsts, keys[0])] == [0] * 4
    assert "" in pages
    for index, copy, name in zip(firsts, pack.handouts, names, strict=True):
        assert name in pages[index]
        assert copy.code in pages[index]
    assert len([checked_answer(line) for _, line in key_lines(pages)]) == 27
    assert len({copy.sheet.items for copy in pack.handouts}) == 3


def test_too_big_a_pack_is_refused(site, mia):
    with pytest.raises(ValueError, match="3,600"):
        personal.class_pack(site.database, [(mia, "Mia")] * 37, Choices(count=100), "", NOW)


def test_a_code_reprints_the_same_sheet_and_goes_with_its_child(any_site):
    [mia] = enrol(any_site, "Mia")[1]
    copy = own_sheet(any_site, mia, count=7)
    with any_site.database.write() as db:
        saved_sheets.keep(db, [copy, copy], NOW)
        assert "Mia" not in json.dumps(sheets.load(db, copy.code).content)
        found = saved_sheets.find(db, f" {copy.code.lower().replace('-', ' ')} ")
        assert found == copy
        assert pdf.make(worksheets([found])) == pdf.make(worksheets([copy]))
        db.execute(tables.children.delete())
        with pytest.raises(ValueError, match=f"No sheet has the code {copy.code}"):
            saved_sheets.find(db, copy.code)
        with pytest.raises(ValueError, match="deleted"):
            saved_sheets.keep(db, [copy], NOW)


def test_a_code_is_never_given_to_a_second_sheet(site):
    kept(site)
    with pytest.raises(ValueError, match="taken this code"):
        kept(site, count=5)


def test_codes_have_no_look_alikes_and_are_read_forgivingly():
    assert not set("".join(codes.new_code() for _ in range(200))) & set("0OQ1IL2Z5S6G8BUV")
    for typed in ("k7m3xp", "K7M – 3XP", "Sheet code: k7m.3xp", "Ｋ７Ｍ３ＸＰ"):
        assert codes.read_code(typed) == "K7M-3XP"
    assert codes.read_code("ov3 479") == "DY3-479"
    with pytest.raises(ValueError, match="6 letters"):
        codes.read_code("K7M")


def test_marks_join_progress_as_paper_and_marking_again_replaces_them(any_site):
    [mia] = enrol(any_site, "Mia")[1]
    copy = kept(any_site)
    dropped = [Mark(True, item.question.answer - 10) for item in copy.sheet.items[:3]]
    marks = [*dropped, Mark(True), Mark(), Mark()]
    rows, standing = mark(any_site, copy, mia, marks)
    assert [(row.source, row.unaided) for row in rows] == [("paper", n > 3) for n in range(6)]
    assert (standing.answers, standing.unaided) == (6, 2)
    with any_site.database.read() as db:
        assert marking.saved_marks(db, copy, mia.id) == marks
        assert [habit.id for habit in child_report(db, mia, NOW).mistakes] == ["carry_dropped"]

    rows, standing = mark(any_site, copy, mia, [Mark()] * 4, NOW + timedelta(days=9))
    assert [(row.at, row.unaided) for row in rows] == [(NOW, True)] * 4
    assert (standing.answers, standing.unaided) == (4, 4)


def test_beside_a_picture_a_miss_is_a_miss_and_a_success_is_not_unaided(site, mia):
    rows, standing = mark(site, kept(site, "columns", "most"), mia, [Mark(True), Mark()])
    assert [(row.supports, row.unaided) for row in rows] == [("picture", False)] * 2
    assert (standing.answers, standing.unaided) == (1, 0)
    with site.database.read() as db:
        done = child_report(db, mia, NOW).done
    assert (done.missed, done.picture) == (1, 1)


def test_one_wrong_total_on_a_scorecard_is_one_miss(site, mia):
    copy = kept(site, "scorecard", count=3)
    marks = [Mark(True, item.question.answer - 10) for item in copy.sheet.items]
    rows, _ = mark(site, copy, mia, marks)
    assert [row.unaided for row in rows] == [False, True, True]
    with site.database.read() as db:
        assert marking.saved_marks(db, copy, mia.id) == marks


def test_a_sheet_for_anyone_is_marked_for_each_child_apart(site):
    mia, sam = enrol(site, "Mia", "Sam")[1]
    copy = kept(site)
    mark(site, copy, mia, [Mark()] * 6)
    assert len(mark(site, copy, sam, [Mark(True)])[0]) == 1
    with site.database.read() as db:
        assert marking.saved_marks(db, copy, mia.id) == [Mark()] * 6


def test_a_childs_own_sheet_cannot_be_marked_for_another(site):
    mia, sam = enrol(site, "Mia", "Sam")[1]
    with pytest.raises(ValueError, match="another child"):
        mark(site, kept(site, child=mia), sam, [Mark()])


def test_reading_what_a_grown_up_typed():
    question = parse_sum("2 - 5")
    assert marking.read_mark(1, question, False, " 3 ") == Mark(True, 3)
    assert marking.read_mark(1, question, False, "−3") == Mark()
    assert marking.read_mark(1, question, True, "") == Mark(True)
    for typed in ("three", "9" * 7, "-3"):
        with pytest.raises(ValueError, match="Question 4"):
            marking.read_mark(4, question, True, typed)


def test_a_mark_past_where_they_got_to_is_refused_until_its_tick_is_off(site):
    copy, entered = kept(site, count=3), [(False, ""), (False, ""), (True, "")]
    with pytest.raises(ValueError, match="Question 3 is marked"):
        marking.read_marks(copy, entered, 2, saved=[Mark(), Mark()])
    saved = [Mark(), Mark(True, 999), Mark(True)]
    for reached in (0, 1):
        with pytest.raises(ValueError, match="Questions 2 and 3 are marked"):
            marking.read_marks(copy, [(False, ""), (True, "999"), (True, "")], reached, saved)
    assert marking.read_marks(copy, [(False, ""), (False, "999"), (False, "")], 0, saved) == []
