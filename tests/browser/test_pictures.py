"""The pictures under a real mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from golf_learn.tutor import ladder
from golf_learn.tutor.ladder.following import mat_of
from tests.browser.screen import Screen
from tests.browser.test_ladder import put

pytestmark = pytest.mark.slow


def show(screen, question, *actions):
    put(screen.device, question, ladder.Help(picture=True))
    screen.device.tap(*actions)
    screen.catch_up()


def started(screen):
    screen.device.join(age=8)
    return screen.hold_still().open()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def ends_of(page, move):
    drop = page.locator(f'.drop[data-move="{move}"]').first
    start = centre(page.locator(f'[id="{drop.get_attribute("data-from")}"]'))
    return start, centre(drop) if drop.is_visible() else (start[0], start[1] + 90)


def by_mouse(screen, move):
    start, end = ends_of(screen.page, move)
    screen.page.mouse.move(*start)
    screen.page.mouse.down()
    screen.page.mouse.move(*end, steps=4)
    screen.page.mouse.up()


def by_finger(screen, move):
    (x, y), (to_x, to_y) = ends_of(screen.page, move)
    touch = screen.context.new_cdp_session(screen.page)
    for step in range(5):
        point = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()


def by_tap(screen, move):
    screen.page.click(f'[data-tap="{move}"]')


def by_keyboard(screen, move):
    for _ in range(40):
        if screen.page.evaluate("document.activeElement.dataset.tap") == move:
            screen.page.keyboard.press("Enter")
            return
        screen.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {move}")


def make(screen, way, *moves):
    for move in moves:
        stamp = screen.stamp
        way(screen, move)
        screen.wait_past(stamp)
        assert screen.device.scene.attempt.moves[-1] == move


WORKED = {
    "47 + 38": ("join:0", "trade:0", "join:1"),
    "42 - 13": ("break:1", "take:0", "take:0", "take:0", "take:1"),
    "2 - 4": ("ten:-1", "hop:-1", "hop:-1"),
    "9 + 4": ("move:1",),
    "6 6 9 Q: family": ("slide:0", "card:1", "card:2"),
}


@pytest.mark.parametrize("way", [by_mouse, by_finger, by_tap, by_keyboard])
def test_a_trade_a_break_and_a_crossing_of_zero_are_finished(browser, server, site, way):
    size = (390, 760) if way is by_finger else (1024, 768)
    screen = started(Screen(browser, server, site, size, has_touch=way is by_finger))
    for question, moves in WORKED.items():
        show(screen, question)
        make(screen, way, *moves)
        attempt = screen.device.scene.attempt
        assert (attempt.moves, mat_of(attempt).step().moves) == (moves, ())
        screen.page.keyboard.type(f"{attempt.question.answer}")
        screen.button("check").click()
        expect(screen.page.locator("#board-right")).to_be_visible()
    screen.context.close()
    assert screen.errors == []


def test_the_other_pictures_are_dragged_too_and_each_tool_has_its_key(screen):
    started(screen)
    for question, first, move in (
        ("2 + (-5)", ["another"], "pair:-1"),
        ("38 + ? = 61", ["another"], "place:2"),
        ("13 - 5", ["another"], "take:0"),
        ("7 + ? = 10", [], "add"),
        ("41 or 38", [], "roll"),
        ("9 - 6", [], "ones:-4"),
    ):
        show(screen, question, *first)
        make(screen, by_mouse, move)
    show(screen, "47 + 38")
    for key, tried in (("g", "trade:0"), ("b", "break:1"), ("u", "undo"), ("p", "another")):
        stamp = screen.stamp
        screen.page.keyboard.press(key)
        screen.wait_past(stamp)
        assert screen.device.scene.attempt.tried == tried
    make(screen, lambda *_: screen.page.keyboard.press("Shift+ArrowRight"), "hop:10")


def test_a_rod_is_ten_ones_long_on_the_screen(screen):
    show(started(screen), "147 + 38")
    for width, height in ((1024, 768), (320, 570)):
        screen.page.set_viewport_size({"width": width, "height": height})
        # The shapes themselves, without the lines drawn round them.
        one, rod, flat = (
            screen.page.locator(f"#board-picture .{kind}").first.evaluate(
                "e => [e.getBBox().width * e.getScreenCTM().a,"
                " e.getBBox().height * e.getScreenCTM().d]"
            )
            for kind in ("one", "rod", "flat")
        )
        assert rod == pytest.approx([10 * one[0], one[1]])
        assert flat == pytest.approx([rod[0], 10 * rod[1]])
        assert one[0] >= 8


def test_a_piece_follows_the_mouse_with_no_server_and_goes_back_if_it_is_not_put_anywhere(screen):
    show(started(screen), "47 + 38")
    page, stamp = screen.page, screen.stamp
    piece = page.locator('[data-lift~="lower-1"]').first
    home, (x, y) = centre(piece), centre(page.locator('[data-tap="join:1"]'))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 5, y + 35, steps=3)
    assert centre(piece) == pytest.approx((home[0] + 5, home[1] + 35), abs=1)
    page.mouse.up()
    assert centre(piece) == pytest.approx(home, abs=1)
    assert screen.stamp == screen.device.page.stamp == stamp


def test_a_drop_far_from_any_place_makes_no_move_and_a_tap_on_ten_ones_trades_them(screen):
    show(started(screen), "47 + 38", "join:0")
    page, stamp, ones = screen.page, screen.stamp, screen.page.locator("#grip-upper-0")
    x, y = centre(ones)
    page.mouse.move(x, y - 60)
    page.mouse.down()
    page.mouse.move(x, y + 90, steps=4)
    page.mouse.up()
    expect(page.locator(".held")).to_have_count(0)
    ones.click()
    screen.wait_past(stamp)
    assert screen.device.scene.attempt.moves == ("join:0", "trade:0")


def test_the_hand_comes_only_after_a_pause(screen):
    screen.page.clock.install()
    show(started(screen), "47 + 38")
    hand = screen.page.locator("#board .pointing")
    expect(hand).to_be_hidden()
    screen.page.clock.fast_forward(8000)
    expect(hand).to_be_visible()
    screen.tap("join:0")
    expect(hand).to_be_hidden()
