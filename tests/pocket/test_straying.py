"""Going in and out of the pocket edition's grown-ups' pages, as nobody was meant to."""

import pytest
from playwright.sync_api import expect

from tests.fixtures.make_release_fixtures import RELEASES

pytestmark = pytest.mark.slow


def at_home(screen):
    screen.open().tap("animal:fox", "age:6", "home")
    return screen


def double_tap(page, button, across=0.5):
    page.wait_for_timeout(800)  # so that this is not itself the second half of one
    box = button.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] * across, box["y"] + box["height"] / 2)
        page.wait_for_timeout(250)


def test_a_stalled_download_can_be_left_and_the_gate_is_shut_again(pockets):
    screen, stalled = at_home(pockets()), []
    screen.page.route("**/typst-*", lambda route: stalled.append(route))
    screen.grown_ups("Worksheet")
    screen.press("Make the worksheet", then="Fetching the part")
    with screen.page.expect_event("requestfailed"):
        screen.back_to_the_game()
    screen.grown_ups("Worksheet")
    screen.page.unroute("**/typst-*")
    assert screen.download("Make the worksheet").suggested_filename.endswith(".pdf")
    assert len(stalled) == 1


def test_the_second_half_of_a_double_tap_lands_on_nothing(pockets):
    screen = at_home(pockets(has_touch=True))
    page = screen.page
    double_tap(page, page.locator("#grown-ups"))
    expect(page.locator(".gate")).to_be_visible()
    double_tap(page, screen.button("Back to the game"), across=0.7)
    expect(page.locator("[data-scene=home]")).to_be_visible()
    screen.grown_ups("Backups")
    page.set_input_files("[type=file]", RELEASES / "0.1.0" / "backup.zip")
    double_tap(page, screen.button("Replace what is here"), across=0.2)
    screen.sees("Replace everything with this backup?")


def test_forward_leads_to_the_gate_but_not_after_a_reload(pockets):
    screen = at_home(pockets())
    screen.grown_ups()
    screen.page.go_back()
    screen.page.go_forward()
    screen.pass_the_gate()
    screen.page.reload()
    screen.page.wait_for_selector("[data-scene=home]")
    screen.tap("stickers")
    screen.page.go_back()
    expect(screen.page.locator("[data-scene=home]")).to_be_visible()
