"""Work that a grown-up sets, from the child's side."""

from dataclasses import replace
from datetime import timedelta

import pytest

from golf_learn.people import set_work
from golf_learn.people.set_work import Work
from golf_learn.records import browsers, children, tables
from golf_learn.screen.drawing import draw
from golf_learn.tutor.check_ups import check_ups, forms_of
from golf_learn.tutor.skills import SKILLS
from tests.classroom import enrol, password_taps
from tests.course.playing import COURSE, wrong
from tests.device import Device

LESSON, UNIT = Work("lesson", "lower-wins"), Work("unit", "cards-and-counting")
GAME, PRACTICE = Work("course", "little"), Work("practice", "add-no-regroup")


class Pupil(Device):
    def __init__(self, site):
        super().__init__(site)
        self.child_id = self.join(age=6).tap("home").page.player.id

    def is_set(self, *pieces):
        for work in pieces:
            self.now += timedelta(milliseconds=1)
            with self.site.database.write() as db:
                set_work.set_work(db, [self.child_id], work, self.now)
        return self

    def opens(self, work):
        self.send("home")
        return self.tap("work", f"work:{work.kind}/{work.what}")

    def has(self, work):
        with self.site.database.read() as db:
            found = set_work.assignments(db, [self.child_id])
        return next((one for one in found if set_work.work_of(one) == work), None)

    def misses_the_flag(self):
        while (scene := self.scene).name != "nearly":
            self.tap("next" if "next" in scene.taps else wrong(scene.attempt))

    def has_settings(self, **settings):
        with self.site.database.write() as db:
            children.change(db, self.child_id, settings=settings)


@pytest.fixture
def pupil(site):
    return Pupil(site)


def test_signing_in_at_school_leads_only_those_who_were_set_it_to_their_work(site):
    ada, ben = enrol(site, "Oak", "Ada Moss", "Ben Hale")
    device = Device(replace(site, classroom=True))
    with site.database.write() as db:
        set_work.set_work(db, [ada, "deleted"], LESSON, device.now)
    device.tap(f"child:{ada}", *password_taps(site, ada))
    assert "This is for you, Ada: “The lower score wins”" in draw(device.page).speech
    assert device.tap("home").scene.name == "home"
    assert "is for you, when you are ready" in draw(device.page).speech
    device.tap("switch", f"child:{ben}", *password_taps(site, ben))
    assert device.scene.name == "home"
    assert "work" not in device.scene.taps


def test_a_tablet_left_at_home_notices_new_work_and_says_so(pupil):
    with pupil.site.database.write() as db:
        browsers.mark(db, pupil.id, pupil.now, paired_at=pupil.now)
    before = draw(pupil.page)
    after = draw(pupil.is_set(LESSON).page)
    assert before.look_after
    assert after.stamp != before.stamp
    assert "envelope" in after.speech


def test_the_usual_activity_waits_until_no_work_does(pupil):
    pupil.has_settings(activity="game")
    assert pupil.is_set(LESSON).tap("switch", f"child:{pupil.child_id}").scene.name == "work"
    assert pupil.has(LESSON).begun_at is None
    with pupil.site.database.write() as db:
        set_work.take_back(db, [pupil.child_id], LESSON)
    assert not pupil.send("work:lesson/lower-wins")
    assert pupil.scene.name == "home"
    assert pupil.tap("switch", f"child:{pupil.child_id}").game.mode == "solo"


def test_a_lesson_is_done_without_its_flag_and_a_later_flag_is_noted(pupil):
    pupil.is_set(LESSON).opens(LESSON)
    assert (pupil.has(LESSON).begun_at, pupil.has(LESSON).done_at) == (pupil.now, None)
    pupil.misses_the_flag()
    assert (pupil.has(LESSON).done_at, pupil.has(LESSON).flagged) == (pupil.now, set())
    assert "work" not in pupil.scene.taps
    pupil.tap("again").play_until("holed")
    earned = pupil.has(LESSON)
    assert (earned.done_at, earned.flagged) == (pupil.now, {LESSON.what})
    pupil.tap("course").open_lesson(LESSON.what).misses_the_flag()
    assert pupil.has(LESSON) == earned


def test_what_was_done_before_it_was_set_does_not_count(pupil):
    pupil.tap("learn").open_lesson(LESSON.what).play_until("holed")
    pupil.tap("course").open_lesson(LESSON.what).play_until(lambda scene: scene.progress.done > 2)
    assert pupil.is_set(LESSON).has(LESSON).is_waiting
    assert pupil.opens(LESSON).scene.progress.done == 0
    pupil.play_until(lambda scene: scene.progress.done == 2)
    assert pupil.is_set(LESSON).opens(LESSON).scene.progress.done == 2
    pupil.play_until("holed")
    assert pupil.has(LESSON).done_at
    again = pupil.is_set(LESSON).has(LESSON)
    assert (again.begun_at, again.done_at, again.flagged) == (None, None, set())


def test_a_unit_leads_through_its_lessons_in_order(pupil):
    pupil.is_set(UNIT)
    for done, name in enumerate(names := set_work.lessons_in(UNIT, COURSE)):
        assert pupil.has(UNIT).is_waiting
        (card,) = pupil.tap("work").scene.shows.cards.values()
        assert (card.lesson.id, card.progress) == (name, (done, 4))
        pupil.tap("work:unit/cards-and-counting").play_until("holed")
    assert (pupil.has(UNIT).done_at, pupil.has(UNIT).flagged) == (pupil.now, set(names))


def test_showing_that_a_unit_is_known_does_the_unit_but_not_a_lesson_set_by_itself(pupil):
    pupil.is_set(UNIT, LESSON).tap("learn").turn_to(LESSON.what).tap("show").play_until("holed")
    assert pupil.has(UNIT).done_at
    assert pupil.has(LESSON).is_waiting


def test_a_course_asks_before_ending_another_game_and_only_its_own_game_counts(pupil):
    pupil.is_set(GAME).tap("play").play_until(lambda scene: "draw" in scene.taps)
    assert pupil.tap("draw").opens(GAME).scene.name == "old-game"
    pupil.tap("no").play_until("end")
    assert pupil.has(GAME).begun_at is None
    game = pupil.opens(GAME).game
    assert game.rules.startswith("little")
    assert pupil.has(GAME).begun_at
    assert pupil.opens(GAME).game.id == game.id
    pupil.play_until("end")
    assert pupil.has(GAME).done_at == pupil.now


@pytest.mark.parametrize(("holes", "is_done"), [(1, False), (2, False), (3, True)])
def test_a_game_that_is_stopped_early_counts_from_three_holes(pupil, holes, is_done):
    pupil.has_settings(age=9)
    pupil.is_set(GAME).opens(GAME)
    pupil.play_until(lambda scene: "finish" in scene.taps and len(pupil.game.holes) == holes)
    pupil.tap("finish", "yes").play_until("end")
    assert bool(pupil.has(GAME).done_at) == is_done


def test_practice_is_on_its_skill_and_apart_from_todays_round(pupil):
    pupil.has_settings(focus="make-ten")
    pupil.is_set(PRACTICE).opens(PRACTICE).play_until("range")
    skills = [row.skill for row in pupil.rows(tables.answers)]
    assert skills.count(PRACTICE.what) >= 8
    assert pupil.has(PRACTICE).done_at == pupil.now
    assert pupil.page.player.settings.focus == "make-ten"
    pupil.is_set(PRACTICE).tap("home", "practise").play_until("range")
    assert pupil.has(PRACTICE).is_waiting


def test_practice_below_zero_is_given_even_to_a_child_with_no_minus(pupil):
    pupil.has_settings(age=8, no_minus=True)
    pupil.is_set(work := Work("practice", "cross-zero")).opens(work)
    pupil.play_until(lambda scene: scene.progress.done == 3)
    assert "cross-zero" in [row.skill for row in pupil.rows(tables.answers)]


def test_the_latest_days_work_comes_first_and_what_has_gone_is_left_out(pupil):
    gone = [Work(kind, "gone") for kind in set_work.KINDS]
    pupil.is_set(Work("lesson", "make-ten"), GAME, *gone, Work("of-a-later-release", "x"))
    pupil.now += timedelta(days=2)
    cards = pupil.is_set(PRACTICE, LESSON, UNIT).tap("work").scene.shows.cards.values()
    assert [card.work for card in cards] == [PRACTICE, LESSON, UNIT, Work("lesson", "make-ten")]


def test_each_check_up_and_each_practice_has_a_picture_of_its_own(site):
    pupil, pictures = Pupil(site), set()
    pieces = [Work("check-up", forms_of(unit)[0].name) for unit in check_ups()]
    pieces += [Work("practice", skill) for skill in SKILLS]
    for work in pieces:
        html = draw(pupil.is_set(work).tap("work").page).html
        pictures.add(html.partition('class="view"')[2].partition('class="label"')[0])
        pupil.tap("home")
        with site.database.write() as db:
            set_work.take_back(db, [pupil.child_id], work)
    assert len(pictures) == len(pieces)
