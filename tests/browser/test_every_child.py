"""Every screen fits, passes axe, and can be played with the keyboard alone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from golf_learn.tutor import ladder
from tests.browser.chromium import SIZES
from tests.browser.test_game import stack
from tests.browser.test_ladder import put

pytestmark = pytest.mark.slow

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
FOCUS_IS_VISIBLE = """() => {
  const focused = document.activeElement;
  const marked = getComputedStyle(focused).outlineStyle !== "none" || focused.matches(".now");
  return Boolean(focused.closest("#page")) && marked;
}"""


def violations(page):
    found = Axe().run(page, options=WCAG).response["violations"]
    return [f"{rule['id']}: {node['html'][:120]}" for rule in found for node in rule["nodes"]]


def first_game(device):
    yield
    yield device.tap("animal:fox")
    yield device.tap("age:7")
    stack(device, "10S 10H 10C 10D")
    for name in ("table", "sum", "offer"):
        yield device.play_until(name)
    yield device.tap("no")
    yield device.play_until("scorecard")
    yield device.tap("finish")
    yield device.tap("yes")  # which is lower, with a face on each number
    yield device.play_until("end")
    yield device.tap("home")
    yield device.tap("stickers")
    yield device.tap("home", "play")
    yield device.tap("home", "switch")


def six_players(device):
    device.join(age=9).tap("home", "table", "add:child", "new", "animal:owl", "age:8")
    device.tap("add:guest", "seat:guest-3", "add:bot", "seat:albatross", "add:bot", "seat:birdie")
    yield device.tap("add:guest", "seat:guest-4")
    yield device.tap("next", "tour", "rules:knock", "length:18")
    stack(device.tap("start"), "JS JH KC KD")
    yield device.play_until("table")
    yield device.tap("ready", "draw")
    yield device.tap("discard", "ready", "caddie")
    device.tap("knock")
    for name in ("shown", "count", "trick", "watch"):
        yield device.play_until(name)
    yield device.play_until(lambda scene: scene.name == "scorecard" and scene.scores.hole == 10)
    device.tap("finish", "yes")
    yield device.play_until("end")


def real_cards_and_lessons(device):
    device.join().tap(
        "home", "real", "add:guest", "seat:guest-1", "next", "tour", "rules:knock", "start"
    )
    yield  # what a first game changes
    yield device.tap("next", "card:7", "card:7", "card:7")
    yield device.tap("card:7", "next", "card:7")
    yield device.tap("no", "total")
    yield device.tap("answer:12")
    yield device.tap("home", "learn")
    yield device.tap("home", "practise")


def pictures(device):
    device.join()
    for question in ("8 + 6", "688 + 32", "103 - 5", "2 - 5", "41 or 38", "8S 8H 8D 6C: family"):
        yield put(device, question, ladder.Help(picture=True))


def the_tour(device):
    device.join(age=9).play_until("scorecard")
    device.tap("finish", "yes").play_until("end")
    yield device.tap("bag", "use:hat/wizard")
    yield device.tap("keep", "home", "stickers", "sticker:rainbow")
    yield device.tap("spot:8", "home", "tour")
    yield device.tap("rules:par")
    yield device.tap("start").play_until("terms")
    yield device.play_until("table")
    yield device.play_until("scorecard")


TOURS = (first_game, the_tour, six_players, real_cards_and_lessons, pictures)


@pytest.mark.parametrize("tour", TOURS)
def test_screens_fit_every_size_and_pass_axe(screen, tour):
    screen.hold_still().open()
    faults = []
    for _ in tour(screen.device):
        screen.catch_up()
        faults += screen.faults_at(SIZES)
        faults += [f"{screen.scene}: {violation}" for violation in violations(screen.page)]
    assert faults == []


SPOILED = {
    ".badge { inset: 4% auto auto 42% }": '"10" in rank is covered by badge',
    ".label { width: 15px; white-space: nowrap }": '"Birdie" in label does not fit in label',
    ".label { width: 15px }": '"Birdie" in label breaks inside a word',
    ".label { font-size: 9px }": '"Birdie" in label is too small to read',
    ".middle > div > :nth-child(2) { margin-left: -50px }": "pile overlaps discards",
    ".caddie { translate: 0 300px }": "tap-caddie is off screen",
}


def test_the_check_on_layout_finds_each_kind_of_fault(screen):
    stack(screen.device.join(), "10S 10H 10C 10D")
    screen.device.play_until("table")
    page = screen.hold_still().open().page
    for rule, fault in SPOILED.items():
        style = page.add_style_tag(content=f"#golf {rule}")
        assert fault in screen.faults()
        style.evaluate("style => style.remove()")


def press_until_focused(page, selector):
    for _ in range(30):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


def test_a_whole_game_by_keyboard_alone(screen):
    page = screen.hold_still().open().page
    expect(page.locator("#sentence")).to_have_attribute("aria-live", "polite")
    page.evaluate("window.announcer = document.getElementById('sentence')")
    opening, heard = ["animal:fox", "age:7"], []
    while screen.scene != "end":
        action = opening.pop(0) if opening else screen.device.next_action()
        stamp, button = screen.stamp, f'[data-tap="{action}"]'
        if page.locator(button).count():
            press_until_focused(page, button)
        else:
            page.keyboard.type(action.removeprefix("answer:"))
        page.keyboard.press("Enter")
        screen.wait_past(stamp)
        heard.append(screen.sentence)
        focused = page.evaluate("document.activeElement.outerHTML.slice(0, 200)")
        assert page.evaluate(FOCUS_IS_VISIBLE), f"After {action}, the focus is hidden on {focused}"
    # A live region is only announced if it is the same element all along.
    assert page.evaluate("announcer === document.getElementById('sentence')")
    assert any(sentence.startswith(("I kept", "I dropped")) for sentence in heard)


def test_the_focus_goes_from_the_blocks_to_the_box_that_is_to_be_filled(screen):
    put(screen.device.join(age=8), "21 - 15", ladder.Help(picture=True))
    page = screen.hold_still().open().page
    for action in ("break:1", *["take:0"] * 5, "take:1"):
        stamp = screen.stamp
        press_until_focused(page, f'[data-tap="{action}"]')
        page.keyboard.press("Enter")
        screen.wait_past(stamp)
    expect(page.locator(".box.ones.now")).to_be_focused()

    # A picture that is still to be worked comes first, and a box typed in early is marked too.
    put(screen.device, "8 + 6", ladder.Help(picture=True))
    screen.catch_up()
    expect(page.locator('[data-tap="move:0"]')).to_be_focused()
    page.keyboard.press("1")
    expect(page.locator("#board-answer")).to_be_focused()
    expect(page.locator("#board-answer")).not_to_have_css("box-shadow", "none")
