"""A lesson and a round of practice, in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from golf_learn.records import tables
from golf_learn.tutor.memory import fact_of
from tests.browser.chromium import SIZES

pytestmark = pytest.mark.slow


def faults(screen):
    found = screen.faults_at(SIZES)
    violations = Axe().run(screen.page).response["violations"]
    return found + [f"{screen.scene}: {violation['id']}" for violation in violations]


def open_lesson(screen, name):
    screen.device.tap("home", "learn").open_lesson(name)
    screen.catch_up()


def go_on_to(screen, kind):
    """To the first question of that kind that is asked with no help."""
    screen.device.play_until(
        lambda s: s.attempt and s.attempt.kind == kind and not s.attempt.help.picture
    )
    screen.catch_up()
    assert faults(screen) == []
    screen.page.set_viewport_size({"width": 390, "height": 760})


def test_a_lesson_and_a_practice_round(screen):
    device, page = screen.device, screen.page
    device.join(age=7).tap("home")
    screen.hold_still().open().tap("learn")
    assert faults(screen) == []
    expect(page.locator(".glow")).to_have_accessible_name("Hole 1: Doubles")

    screen.tap("lesson:add-several")
    assert faults(screen) == []
    screen.tap("next")
    assert screen.scene == "watch"
    assert faults(screen) == []
    expect(screen.button("check")).to_have_count(0)
    said = screen.sentence
    page.reload()
    expect(page.locator("#sentence")).to_have_text(said)
    screen.tap("next")
    assert screen.sentence != said
    screen.tap("step-back")
    assert screen.sentence == said
    screen.play_until("holed")
    assert faults(screen) == []
    screen.tap("course")
    expect(screen.button("Hole 7: Look for ten in a hand, done")).to_be_visible()
    screen.tap("lesson:double-it")
    assert screen.scene == "lesson-card"
    assert faults(screen) == []

    screen.tap("home", "practise")
    assert faults(screen) == []
    screen.play_until("range")
    expect(page.get_by_role("img", name="16 of 16 done")).to_be_visible()
    expect(page.get_by_role("img", name="a new sticker")).to_be_visible()
    assert faults(screen) == []
    screen.tap("facts")
    assert faults(screen) == []
    assert page.locator(".worked-out").count() > 0
    assert [row.reason for row in device.rows(tables.stickers)] == ["lesson", "practice"]


def test_the_new_kinds_are_answered_by_tapping_alone(screen):
    device, page = screen.device, screen.page
    device.join(age=7)
    screen.hold_still().open()

    open_lesson(screen, "lower-wins")
    go_on_to(screen, "line")
    stamp, line = screen.stamp, page.locator(".figure").bounding_box()
    page.mouse.click(line["x"] + line["width"] * 0.42, line["y"] + line["height"] * 0.6)
    screen.wait_past(stamp)
    screen.button("check").click()
    expect(page.locator("#sentence")).to_contain_text("Yes, 4!")

    open_lesson(screen, "build-a-number")
    go_on_to(screen, "build")
    screen.tap("build:1", "build:1", "build:1", "build:0", "build:0", "answer:32")
    assert screen.sentence.startswith("You built 32.")
    screen.tap("take:1", "build:0", "answer:23")
    assert screen.sentence.startswith("Yes, 23!")

    for name, kind in (
        ("birdies-mistake", "mistake"),
        ("stories", "which-sum"),
        ("add-nine", "choose"),
    ):
        open_lesson(screen, name)
        go_on_to(screen, kind)
        screen.tap(device.next_action())
        assert screen.sentence.startswith("That’s it!")
    assert screen.errors == []


def test_the_page_times_a_fact_unless_it_has_been_reloaded(screen):
    device, page = screen.device, screen.page
    device.join(age=6).tap("home")
    page.clock.install()
    screen.hold_still().open().tap("practise")
    while device.scene.wanted:
        page.clock.fast_forward(8000)
        screen.tap(device.scene.wanted)
    assert [took >= 8000 for took in device.page.player.profile.typing] == [True, True]
    for wait, reloads, prompt in ((0, False, True), (60_000, False, False), (0, True, False)):
        # A sum at the child's own level may come between two facts.
        scene = screen.play_until(lambda s: s.attempt and fact_of(s.attempt.question))
        page.clock.fast_forward(wait)
        if reloads:
            screen.open()
        screen.tap(f"answer:{scene.attempt.question.answer}", "next")
        latest = max(device.rows(tables.answers), key=lambda row: row.at)
        assert (latest.unaided, latest.prompt) == (True, prompt)
