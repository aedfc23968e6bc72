"""Calm mode in a browser, whose clock is run on to show that nothing is waiting for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SIZES
from tests.browser.screen import Screen
from tests.browser.test_every_child import violations
from tests.browser.test_ladder import put
from tests.play.test_calm import make_calm

pytestmark = pytest.mark.slow

ENDLESS = """() => document.getAnimations()
  .filter((one) => one.effect.getTiming().iterations === Infinity).length"""


def opened(screen, calm):
    screen.device.join(age=8)
    make_calm(screen.device.site, screen.device.page.player.id, calm)
    screen.page.clock.install()
    return screen.open()


def test_a_screen_that_a_test_holds_still_does_not_move_on(screen):
    put(opened(screen.hold_still(), calm=False).device, "47 + 38")
    screen.catch_up()
    screen.tap("answer:85")
    assert screen.device.scene.wait
    assert not screen.moves_on_within_a_minute()


@pytest.mark.parametrize("calm", [False, True])
def test_only_the_arrow_moves_a_calm_child_on(screen, calm):
    put(opened(screen, calm).device, "47 + 38")
    screen.catch_up()
    screen.page.clock.run_for(60_000)
    assert screen.page.locator("#golf.paused").count() == (not calm)
    screen.tap("answer:85")
    if not calm:
        screen.page.clock.run_for(60_000)
        expect(screen.page.locator("#page")).to_have_attribute("data-scene", "scorecard")
        return
    screen.page.locator("#board-work").click(position={"x": 20, "y": 20})
    assert not screen.moves_on_within_a_minute()
    assert violations(screen.page) == []
    assert screen.faults_at(SIZES) == []
    screen.tap("next")
    assert screen.scene == "scorecard"


def test_a_hole_is_played_with_nothing_fidgeting(browser, server, site):
    screen = opened(Screen(browser, server, site, reduced_motion="no-preference"), calm=True)
    waits = 0
    while (scene := screen.device.scene).name != "scorecard":
        assert screen.page.evaluate(ENDLESS) == 0
        if scene.wait:
            waits += 1
            assert not screen.moves_on_within_a_minute()
        screen.tap(screen.device.next_action(scene))
    assert waits >= 4
    assert screen.errors == []


def test_enter_checks_an_answer_and_then_goes_on(screen):
    put(opened(screen, calm=True).device, "3 + 4")
    screen.catch_up()
    screen.page.keyboard.press("7")
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator("#hurry")).to_be_focused()
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator("#page")).to_have_attribute("data-scene", "scorecard")
