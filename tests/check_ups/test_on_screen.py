import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from golf_learn.activities.player import AGES
from golf_learn.demo.pupil import Pupil, Tablet
from golf_learn.people import set_work
from golf_learn.people.players import player_of
from golf_learn.people.set_work import Work
from golf_learn.progress import child_report
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import children, history, stickers
from golf_learn.screen.drawing import draw
from golf_learn.tutor.check_ups import check_ups, forms_of
from golf_learn.tutor.learner import rebuild
from golf_learn.tutor.learner.state import first_guess
from tests.check_ups.sitting import action_for, answer, at_home, begin, not_yet, right, take, wrong
from tests.classroom import enrol
from tests.random_player import buttons

BEFORE = "add-with-a-trade A"
SAID = {(): "not-met", (False, False): "hard-so-far"}
SAID |= dict.fromkeys([(True,), (True, True)], "right-so-far")


@pytest.mark.parametrize("unit", check_ups()[1:])
def test_a_child_sees_and_hears_the_same_whatever_they_answer(site, unit):
    shown = []
    for child, answering in zip(
        enrol(site, "Oak", "Ada", "Ada", "Ada"), (right, wrong, not_yet), strict=True
    ):
        device, pages = begin(site, child, forms_of(unit)[1].name), []
        while (scene := device.scene).name == "check-up":
            assert "help" not in buttons(draw(device.page).html)
            action = action_for(scene, answering)
            sent = draw(device.tap(action).page, after=action)
            pages.append(replace(sent, stamp="", html=re.sub('data-stamp=".*?"', "", sent.html)))
        shown.append(pages)
    assert len(shown[0]) == 10
    assert shown[0] == shown[1] == shown[2]


def test_each_answer_is_stored_once_and_the_end_earns_one_sticker(any_site):
    (ada,) = enrol(any_site, "Oak", "Ada")
    device = begin(any_site, ada, BEFORE)
    answer(device, right, 3), answer(device, wrong, 4), answer(device, not_yet)
    with any_site.database.read() as db:
        stored, book = history.answered(db, ada), stickers.book(db, ada)
        assert set_work.waiting(db, ada) == []
        learner = player_of(children.load(db, ada)).profile.learner
    assert [(one.unaided, bool(one.tries)) for one in stored] == (
        [(True, True)] * 3 + [(False, True)] * 4 + [(False, False)] * 3
    )
    assert {(one.source, one.source_id, one.supports) for one in stored} == {
        ("check-up", BEFORE, "")
    }
    assert (len(book), learner) == (1, rebuild(stored, age=6))
    assert device.tap("done").scene.name == "home"


def test_it_carries_on_from_another_device_and_takes_no_answer_meant_for_another_question(site):
    (ada,) = enrol(site, "Oak", "Ada")
    first = begin(site, ada, BEFORE)
    answer(first, right, 3)
    stale = first.page.stamp
    second = at_home(site, ada, "2").tap("work", f"work:check-up/{BEFORE}")
    assert second.scene.say.code == "check_up.resume"
    (fourth,) = answer(second.tap("next"), right, 1)
    assert fourth == forms_of("add-with-a-trade")[0].questions[3].question
    assert not first.send(f"answer:{fourth.answer}", stale)


def test_what_is_no_answer_uses_up_no_question(site):
    device = begin(site, *enrol(site, "Oak", "Ada"), BEFORE)
    answer(device, right, 2)
    question = device.scene.attempt.question
    assert [device.send(action) for action in ("help", "answer:9", "next")] == [False] * 3
    assert device.tap("answer:-").scene.attempt.question == question


def test_one_that_is_set_again_is_not_taken_again(site):
    (ada,) = enrol(site, "Oak", "Ada")
    take(site, ada, BEFORE, wrong)
    with site.database.write() as db:
        set_work.set_work(db, [ada], Work("check-up", BEFORE), datetime.now(UTC))
    device = at_home(site, ada).tap("work", f"work:check-up/{BEFORE}")
    assert (device.scene.say.code, device.scene.rewarded) == ("check_up.done-before", ())
    assert "work" not in device.tap("done").scene.taps


def test_a_child_in_a_check_up_is_not_called_stuck(site):
    (ada,) = enrol(site, "Oak", "Ada")
    take(site, ada, BEFORE, wrong, 4)
    with site.database.read() as db:
        assert stuck_now(db, [ada], datetime.now(UTC) + timedelta(minutes=2)) == []


def test_the_opening_one_says_which_lesson_glows_until_one_is_played(site):
    (ada,) = enrol(site, "Oak", "Ada")
    take(site, ada, "opening A", lambda one: one.answer if one.skill != "add-regroup" else None)
    device = at_home(site, ada).tap("learn")
    assert device.scene.shows.glowing == "up-to-the-next-ten"
    device.tap("lesson:up-to-the-next-ten").play_until("holed")
    assert device.tap("course").scene.shows.glowing == "just-past-a-ten"


@pytest.mark.parametrize("age", AGES)
def test_after_the_opening_one_most_cells_that_matter_say_something_true(site, age):
    """A made-up class, spread evenly from well below to well above the usual for their age."""
    now, work, cells = datetime.now(UTC) - timedelta(hours=1), Work("check-up", "opening A"), []
    for seat, child in enumerate(enrol(site, "Oak", *["Ada"] * 7)):
        with site.database.write() as db:
            children.change(db, child, settings={"age": age})
            set_work.set_work(db, [child], work, now)
        tablet = Tablet(site, child, Pupil(Random(seat), first_guess(age) + seat / 2 - 1), now)
        tablet.sit_down(now)
        tablet.do_work(work)
        with site.database.read() as db:
            report = child_report(db, children.load(db, child), tablet.now)
            stored = history.answered(db, child)
        for count in (count for count in report.skills if not count.comes_later):
            went = [one.solved for one in stored if one.skill == count.skill]
            true = SAID.get(tuple(went), "too-few")
            assert count.standing == ("habit" if count.has_habit else true)
            cells.append(count.standing)
    assert sum(cell in ("right-so-far", "hard-so-far") for cell in cells) > len(cells) / 2
