"""The course map, lessons and practice, saved at every tap."""

import pytest

from golf_learn.records import activities, children, tables
from golf_learn.records.errors import StaleError
from golf_learn.screen.drawing import draw
from tests.course.playing import helpless
from tests.device import Device

OWN = """format = 1
title = "<b>{0}</b> & co"
[[steps]]
do = "tell"
say = "<i>{text}</i>"
[[steps]]
do = "alone"
sum = "7 + 7"
"""


@pytest.fixture
def child(device):
    return device.join(age=7).tap("home")


def add_lesson(device, name, text=OWN):
    (device.site.folder / "lessons").mkdir(exist_ok=True)
    (device.site.folder / "lessons" / f"{name}.toml").write_text(text, encoding="utf-8")


def holes(device):
    return {hole.id: hole for hole in device.scene.shows.lessons}


def test_a_finished_lesson_gets_a_flag_and_the_glow_moves_on(child):
    scene = child.tap("learn").scene
    assert (scene.shows.unit.id, len(holes(child))) == ("up-to-20", 9)
    glowing = scene.shows.glowing
    child.tap(f"lesson:{glowing}").play_until("holed")
    assert [row.reason for row in child.rows(tables.stickers)] == ["lesson"]
    child.tap("course")
    assert [name for name, hole in holes(child).items() if hole.done] == [glowing]
    assert child.scene.shows.glowing != glowing
    assert child.tap(f"lesson:{glowing}").scene.progress.done == 0


def test_a_lesson_that_is_missed_offers_the_step_before_or_other_numbers(child):
    child.tap("learn").open_lesson("nearly-a-double")
    while child.scene.name != "nearly":
        child.tap("next" if "next" in child.scene.taps else helpless(child.scene.attempt))
    first = {row.question for row in child.rows(tables.answers)}
    assert child.rows(tables.stickers) == []
    assert {"again", "before"} <= set(child.scene.taps)
    child.tap("again").play_until(lambda scene: scene.attempt)
    assert child.scene.attempt.help.picture
    assert child.scene.attempt.text != "5 + 6" in first
    assert child.tap("back").scene.shows.glowing == "double-it"


def test_leaving_a_lesson_half_way_leads_back_to_its_own_unit(child):
    assert "lesson:stories" in child.tap("learn").open_lesson("stories").tap("back").scene.taps


def test_flags_from_the_first_release_are_kept_and_their_lessons_come_back(child):
    as_stored_then = '{"taught": ["family"], "lessons_done": ["add-within-20", "add-several"]}'
    with child.site.database.write() as db:
        children.change(db, child.page.player.id, profile=as_stored_then)
    flagged = [name for name, hole in holes(child.tap("learn")).items() if hole.done]
    assert flagged == ["add-within-20", "add-several"]
    child.tap("home", "practise").play_until("range")
    assert {row.source_id for row in child.rows(tables.answers) if row.source == "review"} == {
        *flagged
    }


def test_a_child_who_knows_a_unit_shows_it_and_moves_on(child):
    child.tap("learn", "show").play_until("holed")
    assert len(child.rows(tables.answers)) == 5
    assert child.tap("course").scene.shows.unit.id == "no-trade"
    child.tap("earlier")
    assert all(hole.known and not hole.done for hole in holes(child).values())
    assert "show" not in child.scene.taps
    assert child.tap("lesson:add-nine").scene.progress.done == 0


def test_a_trip_home_or_to_another_lesson_loses_nothing(any_site):
    child = Device(any_site).join(age=7).tap("home")

    def go_in(lesson):
        return child.tap("learn").open_lesson(lesson) if lesson else child.tap("practise")

    left = {}
    for lesson in (None, "add-regroup", "make-ten"):
        go_in(lesson).play_until(lambda s: s.name == "sum" and s.progress.done == 2)
        left[lesson] = child.tap("help", "help").scene
        child.tap("home")
    for lesson, was in left.items():
        scene = go_in(lesson).scene
        assert (scene.say, scene.attempt) == (was.say, was.attempt)
        child.tap("home")


def test_a_repeated_tap_acts_once_and_an_old_version_is_refused(child):
    child.tap("learn").open_lesson("make-ten")
    stamp = child.page.stamp
    assert (child.send("next", stamp), child.send("next", stamp)) == (True, False)
    child_id = child.page.player.id
    with child.site.database.read() as db:
        saved = activities.load(db, child_id, "lesson make-ten")
    for was in (0, saved.version - 1):
        with pytest.raises(StaleError), child.site.database.write() as db:
            activities.save(db, child_id, "lesson make-ten", saved.round, was)


def test_a_teachers_lesson_is_on_the_map_and_its_text_stays_text(child):
    add_lesson(child, "mine")
    add_lesson(child, "broken", "not a lesson")
    child.tap("learn").turn_to("mine")
    assert (child.scene.shows.unit.id, list(holes(child))) == ("our-own", ["mine"])
    assert "&lt;b&gt;{0}&lt;/b&gt; &amp; co" in draw(child.page).html
    html = draw(child.tap("lesson:mine").page).html
    assert "&lt;i&gt;{text}&lt;/i&gt;" in html
    assert "<b>{0}" not in html


def test_a_lesson_changed_half_way_is_finished_as_it_began(child):
    add_lesson(child, "mine")
    child.tap("learn").open_lesson("mine").tap("next")
    add_lesson(child, "mine", OWN.replace("7 + 7", "10 + 10"))
    assert child.tap("back").open_lesson("mine").scene.attempt.text == "7 + 7"
    add_lesson(child, "mine", "broken now")
    child.play_until("holed")
    assert "mine" not in holes(child.tap("course").turn_to("mine"))


def test_a_long_unit_has_more_pages(child):
    for name in "abc":
        add_lesson(child, name, f'unit = "Up to 20"\n{OWN}')
    assert len(holes(child.tap("learn"))) == 6
    assert [hole.number for hole in holes(child.tap("later")).values()] == [7, 8, 9, 10, 11, 12]


@pytest.mark.parametrize(
    "state", ["{", '{"id": "x", "items": [{"do": "practise", "kind": "sum", "text": "?"}]}']
)
def test_a_round_that_cannot_be_read_starts_afresh(child, state):
    child.tap("practise")
    with child.site.database.write() as db:
        db.execute(tables.activities.update().values(state=state))
    assert child.scene.name == "notice"
    assert child.tap("next", "practise").scene.name == "warm-up"
