"""In Chromium, against a one-button counter: tap to repaint, and start to first screen."""

import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.table import milliseconds, print_table, ratio, scratch_site
from tests.browser.chromium import launch
from tests.browser.screen import Screen
from tests.device import Device
from tests.serving import Server, free_port

TAPS = 200
STARTS = 7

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


def counter_server(site):
    port = free_port()
    command = [sys.executable, "-m", "tests.benchmarks.counter", port]
    return Server(site.folder, command=command, port=port)


def tap_rows(browser):
    with scratch_site() as site, Server(site.folder) as server, counter_server(site) as counter:
        screen = Screen(browser, server, site, reduced_motion="no-preference").hold_still()
        screen.device.join(age=8)
        screen.open()
        floor_page = browser.new_page(viewport={"width": 1024, "height": 768})
        floor_page.goto(counter.url)
        floor_page.wait_for_selector(_COUNT)
        ours, floor = [], []
        for _ in range(TAPS):  # in turn, so that both meet the same machine
            floor.append(floor_page.evaluate(_TIMED_CLICK, [".stButton button", _COUNT]))
            time.sleep(0.1)
            action = screen.device.next_action()
            button = f'[data-tap="{action}"]'
            if not screen.page.locator(button).count():
                screen.type(action.removeprefix("answer:"))
                button = "#key-check"
            ours.append(screen.page.evaluate(_TIMED_CLICK, [button, "#page"]))
            time.sleep(0.6)  # a child lets the cards land
        screen.context.close()
        floor_page.close()
    yield milliseconds("Counter, tap to repaint, median", median(floor))
    yield milliseconds("Golf Learn, tap to repaint, median", median(ours))
    yield ratio("Tap to repaint", median(ours), median(floor), 2)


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
