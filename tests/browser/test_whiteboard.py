"""A teacher at the front, with a clicker, a keyboard and a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.grown_ups import GrownUp
from tests.browser.screen import Screen
from tests.classroom import enrol, everything_stored
from tests.grown_ups import PIN, TOKEN, set_pin
from tests.whiteboard.front import Front

pytestmark = pytest.mark.slow
SIZES = ((1920, 1080), (1024, 768))


class Wall(Screen):
    """The page that the grown-up has open, seen as a child's screen."""

    def __init__(self, page, site):
        self.page, self.device = page, Front(site, TOKEN)

    def press(self, *keys):
        for key in keys:
            stamp = self.stamp
            self.page.keyboard.press(key)
            self.wait_past(stamp)

    def drag(self, grip, drop):
        stamp = self.stamp
        for target, then in ((grip, self.page.mouse.down), (drop, self.page.mouse.up)):
            box = self.page.locator(target).bounding_box()
            self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
            then()
        self.wait_past(stamp)


def test_a_teacher_teaches_from_the_front_and_needs_the_pin_to_leave(browser, server, site):
    enrol(site, "Oak", "Zuleika Moss")
    with GrownUp(browser, server, site, size=SIZES[0]) as teacher:
        before = everything_stored(site)
        page = teacher.open("whiteboard")
        page.emulate_media(reduced_motion="reduce")
        page.get_by_role("link", name="Start the whiteboard").click()
        page.wait_for_selector("#page.on-whiteboard")
        wall, sentence = Wall(page, site), page.locator("#sentence")
        assert wall.faults_at(SIZES) == []

        # A digit starts a sum, and the keys on screen mend it.
        with site.database.write():  # so that it is all typed before its box has come
            page.keyboard.type("47 * 38")
        expect(page.locator("#own-text")).to_have_value("47 * 38")
        wall.press("Enter")
        expect(sentence).to_contain_text("only add and take away")
        for key in ("delete", "delete", "delete", "delete", "delete", "plus", "3", "8"):
            page.locator(f"#write-{key}").click(delay=70)
        expect(page.locator("#own-text")).to_have_value("47 + 38")
        assert page.evaluate("Boolean(document.fullscreenElement)")
        wall.button("full screen").click()
        wall.press("PageDown")
        expect(sentence).to_have_text("What is 47 + 38?")

        # Every kind of clicker steps both ways, even with a button still in focus.
        wall.tap("picture:line", "side-by-side", "picture:round")
        wall.press("PageDown", " ", "ArrowLeft", "PageUp", "ArrowRight")
        assert [mat.at for mat in wall.device.mats] == [77, 47]
        wall.drag('[id="second/grip-ball"]', '.drop[data-move="second/hop:10"]')
        assert [mat.at for mat in wall.device.mats] == [77, 57]
        assert wall.faults_at(SIZES) == []

        # Its other keys neither reload, nor move, nor leave.
        page.evaluate("window.sameLoad = true")
        stamp = wall.stamp
        for blank in ("b", "."):
            page.keyboard.press(blank)
            expect(page.locator("#blank-board")).to_be_visible()
            page.keyboard.press("PageDown")
            expect(page.locator("#blank-board")).to_be_hidden()
        page.keyboard.press("F5")
        page.wait_for_function("() => document.fullscreenElement")
        page.keyboard.press("Escape")
        assert page.evaluate("window.sameLoad")
        assert wall.device.page.stamp == stamp

        page.reload()
        expect(page.locator("#page")).to_have_attribute("data-stamp", stamp)
        expect(page.locator(".right")).to_have_count(0)
        wall.press("a")
        expect(sentence).to_contain_text("Both ways give 85")

        # In a lesson, digits are the class's answer.
        wall.tap("home", "units", "unit:add-with-a-trade", "lesson:add-regroup")
        while not (attempt := wall.device.scene.attempt):
            wall.press("PageDown")
        page.keyboard.type(str(attempt.question.answer))
        wall.press("Enter")
        expect(sentence).to_contain_text(f"Yes, {attempt.question.answer}")

        page.get_by_role("link", name="leave the whiteboard").click()
        page.get_by_role("link", name="Back to the whiteboard").click()
        expect(sentence).to_contain_text(f"Yes, {attempt.question.answer}")
        expect(teacher.open("child").get_by_role("heading")).to_have_text("For grown-ups")
        page.goto(server.url)
        page.get_by_role("link", name="leave the whiteboard").click()
        page.get_by_label("PIN or passphrase").fill(PIN)
        page.get_by_role("button", name="Open").click()
        expect(page.get_by_role("link", name="Start the whiteboard")).to_be_visible()
        expect(page.get_by_text("Zuleika")).to_have_count(0)
        page.get_by_role("link", name="Back to the game").click()
        expect(page.get_by_text("Zuleika")).to_be_visible()
    after = everything_stored(site)
    assert [name for name in after if after[name] != before[name]] == ["browsers"]


def test_the_pin_leads_straight_to_the_board_where_no_key_of_a_sum_is_lost(browser, server, site):
    enrol(site, "Oak", "Zuleika Moss")
    set_pin(site)
    with GrownUp(browser, server, site, size=SIZES[1], signed_in=False) as teacher:
        page = teacher.open()
        page.get_by_role("link", name="Start the whiteboard").click()
        expect(page.get_by_text("leads straight to the whiteboard")).to_be_visible()
        page.get_by_label("PIN or passphrase").fill(PIN)
        page.keyboard.press("Enter")
        page.wait_for_selector("#page.on-whiteboard")
        sentence = page.locator("#sentence")
        for typed, said in (
            ("-3+8", "What is −3 + 8?"),
            ("4", "it is not 4"),
            ("5", "Yes! −3 + 8 = 5."),
            ("(-2)+9", "What is −2 + 9?"),
        ):
            with site.database.write():  # so that even Enter comes before the box does
                page.keyboard.type(f"{typed}\n")
            expect(sentence).to_contain_text(said)
        with site.database.write():  # and so that it is begun while a step is being answered
            page.keyboard.press("PageDown")
            page.keyboard.type("?-3=5")
        expect(page.locator("#own-text")).to_have_value("?-3=5")
        page.get_by_role("button", name="Back to the sum").click()
        expect(sentence).to_contain_text("Start at −2")
