"""In Chromium, against a one-button counter: tap to repaint, and start to first screen."""

import sys
import time
from itertools import count
from statistics import median

from playwright.sync_api import sync_playwright

from golf_learn.tutor.ladder import Help, right_action
from tests.benchmarks.table import milliseconds, print_table, ratio, scratch_site
from tests.browser.chromium import launch
from tests.browser.screen import Screen
from tests.browser.test_ladder import put
from tests.device import Device
from tests.serving import Server, free_port

TAPS = 200
STARTS = 7
# Blocks to trade, blocks to break, the line and ten-frames, in turn.
PICTURED = (
    text
    for n in count()
    for text in (f"{47 + n} + 38", f"{62 + n} - 13", f"{n} - {n + 3}", f"{7 + n % 3} + {4 + n % 4}")
)

# From the click until the frame that shows its result has been painted.
_TIMED_CLICK = """([button, watched]) => new Promise((done) => {
  const state = () => document.querySelector(watched).outerHTML.slice(0, 400);
  const [before, started] = [state(), performance.now()];
  const observer = new MutationObserver(() => {
    if (state() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - started) / 1000)));
  });
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document.body, everything);
  document.querySelector(button).click();
})"""
_COUNT = "[data-testid=stText]"


def seconds_to_repaint(page, button, watched):
    return page.evaluate(_TIMED_CLICK, [button, watched])


def counter_server(site):
    port = free_port()
    command = [sys.executable, "-m", "tests.benchmarks.counter", port]
    return Server(site.folder, command=command, port=port)


def in_a_game(screen):
    """The button for the game's next tap, with any answer typed already."""
    action = screen.device.next_action()
    if screen.page.locator(f'[data-tap="{action}"]').count():
        return f'[data-tap="{action}"]'
    screen.type(action.removeprefix("answer:"))
    return "#key-check"


def on_a_picture(screen):
    """The button for Birdie's next move, on a new sum once there is none."""
    while not ((attempt := screen.device.scene.attempt) and _has_a_move(attempt)):
        put(screen.device, next(PICTURED), Help(picture=True))
        screen.catch_up()
        time.sleep(0.6)
    return f'[data-tap="{right_action(attempt)}"]'


def _has_a_move(attempt):
    return not attempt.solved and not right_action(attempt).startswith("answer:")


def tap_rows(browser):
    with scratch_site() as site, Server(site.folder) as server, counter_server(site) as counter:
        screen = Screen(browser, server, site, reduced_motion="no-preference").hold_still()
        screen.device.join(age=8).start_a_long_game()  # so that every timed tap is in it
        screen.open()
        floor_page = browser.new_page(viewport={"width": 1024, "height": 768})
        floor_page.goto(counter.url)
        floor_page.wait_for_selector(_COUNT)
        for what, next_button in (("a game", in_a_game), ("a picture", on_a_picture)):
            ours, floor = [], []
            for _ in range(TAPS):  # in turn, so that both meet the same machine
                floor.append(seconds_to_repaint(floor_page, ".stButton button", _COUNT))
                time.sleep(0.1)
                ours.append(seconds_to_repaint(screen.page, next_button(screen), "#page"))
                time.sleep(0.6)  # a child lets things land
            yield milliseconds(f"Counter, beside {what}, median", median(floor))
            yield ratio(f"Tap to repaint in {what}", median(ours), median(floor), 1.5)
        screen.context.close()
        floor_page.close()


def seconds_to_start(browser, server, first_screen):
    page = browser.new_page()
    started = time.perf_counter()
    with server:
        page.goto(server.url)
        page.wait_for_selector(first_screen)
        seconds = time.perf_counter() - started
    page.close()
    return seconds


def start_rows(browser):
    ours, first, floor = [], [], []
    with scratch_site() as site:
        Device(site).join()
        for n in range(STARTS):
            floor.append(seconds_to_start(browser, counter_server(site), _COUNT))
            ours.append(seconds_to_start(browser, Server(site.folder), "#page"))
            first.append(seconds_to_start(browser, Server(site.folder.parent / str(n)), "#page"))
    yield milliseconds("Counter, start to first screen, median", median(floor))
    yield ratio("Start to first screen", median(ours), median(floor), 1.5)
    yield ratio("The same with no data folder yet", median(first), median(floor), 1.5)


def main():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        return print_table("In the browser", [*tap_rows(browser), *start_rows(browser)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
