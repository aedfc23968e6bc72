"""The tour in a real browser: a game on each course, a bot's turn in motion, and the sounds."""

import pytest
from playwright.sync_api import expect

from golf_learn.game.rules import RULE_SETS
from golf_learn.words import number
from tests.browser.screen import Screen

pytestmark = pytest.mark.slow

SCENERY = "getComputedStyle(document.getElementById('page')).getPropertyValue('--scenery')"
COUNT_NOTES = """
window.notes = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
  window.notes += 1;
  return start.apply(this, when);
};
"""
# Where each stand-in is at a moment of the turn, and whether its face is on show.
FLYING_AT = """(time) => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = time;
  }
  const edges = (e) => e.getBoundingClientRect();
  const over = (flight, spot) => {
    const a = edges(flight), b = edges(spot);
    const across = a.left + a.right - b.left - b.right, down = a.top + a.bottom - b.top - b.bottom;
    return Math.hypot(across, down) < 6;
  };
  return [...document.querySelectorAll(".flight")].map((flight) => [
    [...document.querySelectorAll(".spot, #hand")].find((spot) => over(flight, spot))?.id,
    edges(flight.querySelector(".face")).width > 1,
  ]);
}"""


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_game_is_finished_on_each_course(screen, rules):
    device, page = screen.device, screen.page
    device.join(age=9).tap("home")
    screen.hold_still().open().tap("tour", f"rules:{rules.name}", "length:3", "start")
    picture = f"/golf/places/{rules.showcase.place}.svg"
    assert picture in page.evaluate(SCENERY)
    assert page.request.get(screen.server.url.rstrip("/") + picture).text().startswith("<svg")
    screen.play_until("end")
    total = number(device.game.total(0))
    expect(page.get_by_role("img", name=f"Fox: {total}", exact=True)).to_be_visible()
    screen.tap("home", "tour")
    expect(page.locator(f'[data-tap="rules:{rules.name}"] .best')).to_be_visible()


def test_a_bots_turn_is_one_movement_and_a_tap_only_ends_it(browser, server, site):
    screen = Screen(browser, server, site, reduced_motion="no-preference").hold_still()
    page = screen.page
    screen.device.join(age=8).play_until("table")
    screen.open().tap("draw", "keep0")
    page.evaluate(FLYING_AT, 0)
    flights = screen.device.scene.shows.flights
    for halt, time in enumerate((600, 1300, 1999)):
        assert page.evaluate(FLYING_AT, time) == [list(one.halts[halt]) for one in flights]
    stamp, pile = screen.stamp, page.locator("#pile").bounding_box()
    page.mouse.click(pile["x"] + 20, pile["y"] + 20)
    expect(page.locator(".flights")).to_be_hidden()
    assert screen.device.page.stamp == stamp
    screen.tap("caddie")
    expect(page.locator(".flights")).to_be_hidden()  # it is not shown twice
    assert screen.errors == []
    screen.context.close()


def test_sounds_follow_the_mute(screen):
    page = screen.page
    page.add_init_script(COUNT_NOTES)
    screen.device.join(age=8).play_until("table")
    screen.hold_still().open().tap("draw")
    assert (heard := page.evaluate("notes")) > 0
    screen.button("mute").click()
    screen.tap("keep0")
    assert page.evaluate("notes") == heard
