from pathlib import Path
from random import Random
from statistics import mean

import pytest

from golf_learn.activities.lesson_items import items_for
from golf_learn.activities.player import Player
from golf_learn.course import lesson_files
from golf_learn.tutor.check_ups import (
    OPENING,
    check_up_named,
    check_ups,
    first_lesson,
    forms_of,
    next_question,
)
from golf_learn.tutor.lessons.contents import MOST_GOES
from golf_learn.tutor.mistakes import room_for
from golf_learn.tutor.skills import SKILLS, difficulty, skill_of
from tests.check_ups.sitting import not_yet, right, wrong

COURSE = lesson_files.course(Path("nowhere"))
UNITS = check_ups()[1:]
(THE_OPENING,) = forms_of(OPENING)


def test_every_unit_has_one():
    assert list(dict.fromkeys(lesson.unit for lesson in COURSE.values())) == UNITS


@pytest.mark.parametrize("unit", UNITS)
def test_forms_are_one_blueprint_with_other_numbers(unit):
    forms = forms_of(unit)
    assert [(form.letter, len(form.questions)) for form in forms] == [(n, 10) for n in "ABC"]
    for row in zip(*(form.questions for form in forms), strict=True):
        questions = [asked.question for asked in row]
        assert len({(type(one), skill_of(one)) for one in questions}) == 1
        assert len({one.text for one in questions}) == 3
        assert max(map(difficulty, questions)) - min(map(difficulty, questions)) < 0.41
    overall = [mean(difficulty(asked.question) for asked in form.questions) for form in forms]
    assert max(overall) - min(overall) < 0.1
    for form in forms:
        assert len({asked.question.identity for asked in form.questions}) == 10
        assert {COURSE[asked.lesson].unit for asked in form.questions} == {unit}


@pytest.mark.parametrize("unit", UNITS)
def test_every_lesson_of_the_unit_is_asked_about(unit):
    lessons = {name for name, lesson in COURSE.items() if lesson.unit == unit}
    assert {asked.lesson for asked in forms_of(unit)[0].questions} == lessons


@pytest.mark.parametrize(
    "unit", ["no-trade", "add-with-a-trade", "take-away-with-a-trade", "hundreds"]
)
def test_a_big_sum_cannot_be_remembered_from_its_lesson(unit):
    player = Player("id", "Ada", "fox")
    for row in zip(*(form.questions for form in forms_of(unit)), strict=True):
        goes = (items_for(COURSE[row[0].lesson], player, Random(go), go) for go in range(MOST_GOES))
        taught = {item.question.identity for items in goes for item in items if item.kind}
        assert [asked.question.text for asked in row if asked.question.identity in taught] == []


@pytest.mark.parametrize(
    ("unit", "mistake"),
    [("add-with-a-trade", "carry_dropped"), ("take-away-with-a-trade", "smaller_from_larger")],
)
def test_each_form_leaves_as_much_room_for_the_units_usual_mistake(unit, mistake):
    rooms = {
        tuple(mistake in room_for(asked.question) for asked in form.questions)
        for form in forms_of(unit)
    }
    (room,) = rooms
    assert sum(room) >= 7


@pytest.mark.parametrize(
    "name", ["", "opening", "opening B", "hundreds", "our-own A", "hundreds D"]
)
def test_an_unknown_name_is_no_check_up(name):
    assert check_up_named(name) is None


def sat(answering, *, no_minus=False):
    given = {}
    while asked := next_question(THE_OPENING, given, no_minus=no_minus):
        given[asked.number] = answering(asked)
    return given


def test_the_opening_one_is_short_and_touches_every_core_skill_and_unit():
    given = sat(lambda asked: right(asked.question))
    asked = [one for one in THE_OPENING.questions if one.number in given]
    assert len(asked) == 17
    assert {skill_of(one.question) for one in asked} >= {
        skill.id for skill in SKILLS.values() if not skill.stretch
    }
    assert {COURSE[one.lesson].unit for one in asked} == set(UNITS)
    assert COURSE[first_lesson(THE_OPENING, given)].unit == "below-zero"


def test_the_opening_one_follows_the_course():
    lessons = [one.lesson for one in THE_OPENING.on_paper if COURSE[one.lesson].unit != "stories"]
    assert [*lessons, THE_OPENING.beyond] == [
        name for name in COURSE if name in (*lessons, THE_OPENING.beyond)
    ]


@pytest.mark.parametrize("missing", [wrong, not_yet])
@pytest.mark.parametrize("first", THE_OPENING.on_paper, ids=lambda asked: asked.lesson)
def test_it_starts_a_child_where_it_became_too_hard_and_soon_stops(first, missing):
    given = sat(lambda asked: (right if asked.number < first.number else missing)(asked.question))
    assert len([number for number in given if number >= first.number]) <= 4
    start = "ten-and-some-more" if first.lesson == "stories" else first.lesson
    assert first_lesson(THE_OPENING, given) == start


@pytest.mark.parametrize("slip", THE_OPENING.on_paper[:-1], ids=lambda asked: asked.lesson)
def test_one_slip_places_nobody_on_screen_or_on_paper(slip):
    def answering(asked):
        return (wrong if asked == slip else right)(asked.question)

    on_paper = {asked.number: answering(asked) for asked in THE_OPENING.on_paper}
    for given in (sat(answering), on_paper):
        assert first_lesson(THE_OPENING, given) == THE_OPENING.beyond


def test_a_child_who_needs_two_second_chances_running_starts_at_the_first():
    shaky = THE_OPENING.on_paper[13:15]
    given = sat(lambda asked: (wrong if asked in shaky else right)(asked.question))
    assert first_lesson(THE_OPENING, given) == "take-from-a-ten"


def test_it_is_short_for_a_child_who_misses_every_other_thing():
    given = sat(lambda asked: (right if asked.second_chance else wrong)(asked.question))
    assert len(given) == 14


def test_no_minus_leaves_out_below_zero():
    given = sat(lambda asked: right(asked.question), no_minus=True)
    assert min(given.values()) > 0
    assert len(given) == 16
