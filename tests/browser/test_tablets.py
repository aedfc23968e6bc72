"""What old iPads, their voices and small fingers do, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from golf_learn.activities.player import AGES
from golf_learn.records import tables
from golf_learn.screen import STATIC
from tests.browser.screen import Screen

pytestmark = pytest.mark.slow

BEFORE_SAFARI_18 = "delete Iterator.prototype.toArray;"
BEFORE_SAFARI_17 = (
    BEFORE_SAFARI_18
    + """
window.RegExp = new Proxy(RegExp, Object.fromEntries(["apply", "construct"].map((trap) => [
  trap, (target, ...rest) => {
    const flags = rest[trap === "apply" ? 1 : 0][1];
    if (String(flags).includes("v")) throw new SyntaxError("Invalid flags");
    return Reflect[trap](target, ...rest);
  }])));
"""
)
BEFORE_SAFARI_16 = BEFORE_SAFARI_17 + "CSS.supports = () => false;"

# As WebKit does on iOS: until speak() has once been called inside a tap, it does nothing at all.
IOS_SPEECH = """
window.heard = [];
let woken = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ name: "Samantha", lang: "en-US", localService: true }],
  speak(said) {
    woken ||= window.event?.type === "click";
    if (woken) { heard.push(said.text); said.onstart?.(); said.onend(); }
  },
  cancel() {},
}});
"""


def test_a_whole_game_with_a_hint_where_streamlits_scripts_cannot_run(screen):
    page = screen.hold_still().page
    page.add_init_script(BEFORE_SAFARI_17)
    screen.open().tap("animal:fox", "age:7")
    assert page.locator("#root > *").count() == 0
    screen.play_until("sum")
    screen.tap("help", "help")
    screen.play_until("scorecard")
    screen.tap("finish", "yes")
    screen.play_until("end")
    assert screen.faults() == []
    assert set(screen.errors) == {"Invalid flags"}
    screen.errors.clear()


def test_each_page_runs_or_says_that_the_browser_is_too_old(screen):
    def opened(browser, path):
        page = screen.context.new_page()
        page.add_init_script(browser)
        page.goto(screen.server.url + path)
        return page

    expect(opened(BEFORE_SAFARI_18, "/grown-ups").get_by_label("PIN").first).to_be_visible()
    for browser, path in ((BEFORE_SAFARI_17, "/grown-ups"), (BEFORE_SAFARI_16, "/")):
        expect(opened(browser, path).get_by_text("This browser is too old")).to_be_visible()
    expect(screen.open().page.get_by_text("This browser is too old")).to_be_hidden()


def test_play_goes_on_when_streamlits_own_connection_is_lost(screen):
    page, sockets = screen.hold_still().page, []

    def only_once(socket):
        sockets.append(socket)
        socket.close() if len(sockets) > 1 else socket.connect_to_server()

    page.route_web_socket("**/_stcore/stream", only_once)
    screen.open()
    page.locator(".stApp[data-test-connection-state=CONNECTED]").wait_for(state="attached")
    page.route("**/_stcore/health", lambda route: route.abort())
    sockets[0].close()
    page.get_by_text("Connection error").wait_for(state="attached")
    screen.tap("animal:fox", "age:7")
    assert screen.faults() == []


def test_birdie_is_heard_on_an_ipad_from_the_first_tap(screen):
    page = screen.page
    page.add_init_script(IOS_SPEECH)
    screen.open()
    assert page.evaluate("heard") == []
    screen.tap("animal:fox")
    assert page.evaluate("heard.at(-1)") == "Hello, Fox! How old are you?"


def apple(name, language, family="voice.compact"):
    uri = f"com.apple.{family}.{name}"
    return {"name": name, "lang": language, "voiceURI": uri, "localService": True, "default": True}


ALBERT = apple("Albert", "en-US", "speech.synthesis.voice")
SAFARI = [
    ALBERT,
    apple("Bubbles", "en-US", "speech.synthesis.voice") | {"name": "Bulles"},
    apple("Eddy", "en-GB", "eloquence"),
    apple("Karen", "en-AU"),
    apple("Daniel", "en-GB"),
    apple("Samantha", "en-US"),
    apple("Thomas", "fr-FR"),
]


@pytest.mark.parametrize(
    ("voices", "languages", "chosen"),
    [
        (SAFARI, ["en-US"], "Samantha"),
        (SAFARI, ["en-gb"], "Daniel"),
        (SAFARI, ["en-AU", "en"], "Karen"),
        (SAFARI, ["fr-FR"], "Samantha"),
        (SAFARI[:4], ["en-US"], "Karen"),
        ([ALBERT, SAFARI[-1]], ["en-US"], None),
        ([apple("David", "en_US") | {"default": False}, apple("Zira", "en_US")], ["en-US"], "Zira"),
    ],
)
def test_birdies_voice_fits_the_language_and_is_no_joke(browser, voices, languages, chosen):
    choose = """async ([source, ...given]) => {
      const script = await import(`data:text/javascript,${encodeURIComponent(source)}`);
      return script.chooseVoice(...given)?.name;
    }"""
    source = (STATIC / "voices.js").read_text(encoding="utf-8")
    with browser.new_page() as page:
        assert page.evaluate(choose, [source, voices, languages]) == chosen


# The clock is the event's own, so a busy machine cannot stretch the gap.
TAP_AGAIN = """([x, y, later]) => {
  const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y });
  Object.defineProperty(click, "timeStamp", { value: tappedAt + later });
  document.elementFromPoint(x, y).dispatchEvent(click);
}"""


def test_a_slow_double_tap_acts_once_unless_its_button_is_for_repeating(browser, server, site):
    screen = Screen(browser, server, site, has_touch=True).hold_still()
    page, device = screen.open().page, screen.device
    page.evaluate("addEventListener('click', (e) => (window.tappedAt ??= e.timeStamp), true)")

    def middle_of(action):
        box = page.locator(f'[data-tap="{action}"]').bounding_box()
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    def tap_twice(spot, later):
        page.evaluate("window.tappedAt = null")
        stamp = screen.stamp
        page.touchscreen.tap(*spot)
        screen.wait_past(stamp)
        page.evaluate(TAP_AGAIN, [*spot, later])

    # Find a spot where there is an animal now, and is about to be an age.
    screen.tap("animal:fox")
    ages = [middle_of(f"age:{age}") for age in AGES]
    screen.tap("back")
    on_a_tile = "(at) => Boolean(document.elementFromPoint(...at).closest('.tile'))"
    spots = ([x + aside, y] for x, y in ages for aside in (0, 30))
    middle = next(spot for spot in spots if page.evaluate(on_a_tile, spot))
    tap_twice(middle, 450)
    screen.catch_up()
    assert device.rows(tables.children) == []
    page.evaluate(TAP_AGAIN, [*middle, 60_000])
    expect(page.locator("#page")).to_have_attribute("data-scene", "intro")

    device.tap("home", "real", "add:guest", "seat:guest-1", "next", "start").play_until("enter")
    screen.catch_up()
    tap_twice(middle_of("card:4"), 200)
    expect(page.locator(".slot.filled")).to_have_count(2)
    # Taps that come before the server has answered wait their turn.
    page.evaluate("for (const rank of '2A') document.getElementById(`rank-${rank}`).click()")
    expect(page.locator(".slot.filled")).to_have_count(4)
    assert device.game.agenda.typed == ("4", "4", "2", "A")
    screen.context.close()


def test_the_browsers_back_button_goes_back_within_the_app(screen):
    screen.device.join().tap("home")
    page = screen.hold_still().open().page
    screen.tap("table", "add:guest")
    for scene in ("seats", "home"):
        page.evaluate("history.back()")
        expect(page.locator("#page")).to_have_attribute("data-scene", scene)
    page.go_back()
    assert page.url == "about:blank"
