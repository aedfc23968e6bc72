"""After the opening check-up, the map, the page and the sheet all begin in one place."""

from datetime import UTC, datetime

import pytest

from golf_learn.people import check_up_marks
from golf_learn.people.players import player_of, relearn, save_player
from golf_learn.printing.personal import Choices, order_for
from golf_learn.progress import child_report
from golf_learn.records import children
from golf_learn.tutor.check_ups import OPENING, forms_of
from golf_learn.tutor.skills import skill_of
from tests.check_ups.sitting import right
from tests.course.playing import COURSE
from tests.history import History

(THE_OPENING,) = forms_of(OPENING)
PLACES = [asked for asked in THE_OPENING.on_paper if not asked.question.episodes]


def stops_at(site, child, number):
    """Right up to that question, and not there. Gives their lesson, next skill and sheet."""
    given = {
        asked.number: right(asked.question) if asked.number < number else None
        for asked in THE_OPENING.on_paper
        if asked.number <= number
    }
    now = datetime.now(UTC)
    with site.database.write() as db:
        check_up_marks.enter(db, child.id, THE_OPENING, given, now)
        stored = children.load(db, child.id)
        player, report = player_of(stored), child_report(db, stored, now)
    sheet = order_for(player, report, Choices())
    return player.profile.first_lesson, report.next_skill, sheet.skills


@pytest.mark.parametrize("age", [5, 10])
def test_the_skill_to_do_is_that_of_the_place_where_they_start(site, age):
    for asked in PLACES:
        child = History(site, settings={"age": age})
        skill = skill_of(asked.question)
        assert stops_at(site, child, asked.number) == (asked.lesson, skill, (skill,))


def test_a_child_who_knows_it_all_goes_beyond_it_unless_they_have_no_minus(site):
    lesson, skill, _ = stops_at(site, History(site), 99)
    assert (lesson, skill) == (THE_OPENING.beyond, COURSE[THE_OPENING.beyond].skill)
    _, skill, _ = stops_at(site, History(site, settings={"no_minus": True}), 99)
    assert skill not in ("below-zero", "add-negative", "cross-zero")


def test_a_skill_that_they_have_plainly_left_behind_is_passed_over(site):
    child = History(site, settings={"age": 9}).right("4 + 3", 20).right("52 or 47", 2)
    child.right("8 + 5", 20).right("47 + 38", 20)
    with site.database.write() as db:
        placed = player_of(children.load(db, child.id)).remembering(first_lesson="compare")
        save_player(db, placed)
        relearn(db, children.load(db, child.id))
    assert child.count("compare").standing == "right-so-far"
    assert child.report().next_skill == "subtract-within-20"


def test_a_sheet_is_on_the_skill_that_the_page_names_though_another_is_hard(site):
    child = History(site, settings={"age": 8}).right("47 + 38", 7)
    child.slips().missed("63 - 28", 6)
    report = child.report()
    assert child.count("subtract-regroup").standing == "hard"
    assert child.count("add-regroup").standing == "habit"
    sheet = order_for(player_of(child.child), report, Choices())
    assert (report.next_skill, sheet.skills) == ("add-regroup", ("add-regroup",))


def test_once_that_skill_is_going_well_the_next_is_the_courses_next(site):
    child = History(site).right("47 + 38", 20)
    trade = next(asked for asked in PLACES if asked.lesson == "up-to-the-next-ten")
    assert stops_at(site, child, trade.number)[1] == "subtract-regroup"
