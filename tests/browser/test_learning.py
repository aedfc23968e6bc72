"""A lesson and a round of practice, in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from golf_learn.records import tables
from tests.browser.chromium import SIZES

pytestmark = pytest.mark.slow


def faults(screen):
    found = screen.faults_at(SIZES)
    violations = Axe().run(screen.page).response["violations"]
    return found + [f"{screen.scene}: {violation['id']}" for violation in violations]


def test_a_lesson_and_a_practice_round(screen):
    device, page = screen.device, screen.page
    device.join(age=8).tap("home")
    screen.hold_still().open().tap("learn")
    assert faults(screen) == []
    expect(page.locator(".glow")).to_have_accessible_name("Hole 10: Add with a trade")

    screen.tap("lesson:add-several")
    assert faults(screen) == []
    screen.tap("next", "next")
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
    expect(screen.button("Hole 8: Add a whole hand, done")).to_be_visible()
    screen.tap("lesson:add-regroup")
    assert screen.scene == "lesson-card"
    assert faults(screen) == []

    screen.tap("home", "practise")
    screen.play_until("range")
    expect(page.get_by_role("img", name="8 of 8 done")).to_be_visible()
    expect(page.get_by_role("img", name="a new sticker")).to_be_visible()
    assert faults(screen) == []
    screen.tap("done")
    assert screen.scene == "home"
    assert [row.reason for row in device.rows(tables.stickers)] == ["lesson", "practice"]
