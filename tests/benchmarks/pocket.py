"""The pocket edition in Chromium, against stock Pyodide's start and the served app's tap."""

import shutil
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from golf_learn.pocket import BROWSER
from golf_learn.pocket.build import build, fetching
from tests.benchmarks.screen import in_a_game, seconds_to_repaint
from tests.benchmarks.table import Row, milliseconds, print_table, ratio, scratch_site
from tests.benchmarks.year import play_a_year
from tests.browser.chromium import launch, launch_with_profile
from tests.browser.screen import Screen
from tests.device import Device
from tests.pocket.hosting import StaticHost, first_download
from tests.pocket.pocket_screen import START_MS, PocketScreen
from tests.serving import Server

STARTS = 7
TAPS = 100
MOST_MEGABYTES = 12

_STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
document.body.innerHTML = (await loadPyodide()).runPython("'<p id=page>Started</p>'");
</script><body>"""
# By the page's own clock, which starts with the request.
_WHEN_SHOWN = """window.shown = new Promise((done) => {
  const look = () => document.querySelector("#page") && done(performance.now() / 1000);
  new MutationObserver(look).observe(document, { subtree: true, childList: true });
})"""


def stock_pyodide(folder):
    """As npm has it, and not compressed, which on loopback is in its favour."""
    pin = next(pin for pin in fetching.pins() if pin.name == "pyodide")
    shutil.unpack_archive(fetching.fetch(pin, fetching.cache_folder()), folder)
    (folder / "package/index.html").write_text(_STOCK_PAGE, encoding="utf-8")
    return folder / "package"


def seconds_to_start(playwright, profile, url):
    with closing(launch_with_profile(playwright, profile)) as context:
        page = context.new_page()
        page.add_init_script(_WHEN_SHOWN)
        time.sleep(2)  # the browser finishes its own start
        page.goto(url, timeout=START_MS)
        seconds = page.evaluate("window.shown")
        time.sleep(3)  # and keeps what it will for next time
    return seconds


def start_rows(playwright, built, scratch):
    stock, cached = stock_pyodide(scratch / "stock"), "max-age=600"
    with StaticHost(stock, cached) as floor, StaticHost(built, cached) as ours:
        for visit in ("a first visit", "a later visit"):
            seconds = {floor: [], ours: []}
            for n in range(STARTS):
                for which, (host, times) in enumerate(seconds.items()):
                    times.append(seconds_to_start(playwright, scratch / f"{which}-{n}", host.url))
            usual = median(seconds[floor])
            yield milliseconds(f"Stock Pyodide's start on {visit}, median", usual)
            yield ratio(f"Start to first screen on {visit}", median(seconds[ours]), usual, 1.2)


def in_a_long_game(device, after_a_year=False):
    device.join(age=8)
    if after_a_year:
        play_a_year(device)
    device.start_a_long_game()


def database_of(after_a_year):
    with scratch_site() as site:
        device = Device(site)
        device.id = BROWSER
        in_a_long_game(device, after_a_year)
        site.database.close()
        return (site.folder / "golf-learn.sqlite").read_bytes()


def tap_rows(playwright, built, scratch):
    with ExitStack() as stack:
        site = stack.enter_context(scratch_site())
        server = stack.enter_context(Server(site.folder))
        browser = stack.enter_context(closing(launch(playwright)))
        served = Screen(browser, server, site, reduced_motion="no-preference").hold_still()
        in_a_long_game(served.device)
        screens = [served.open()]
        for after_a_year in (False, True):
            host = stack.enter_context(StaticHost(built))
            context = launch_with_profile(playwright, scratch / f"taps-{after_a_year}")
            stack.callback(context.close)
            screen = stack.enter_context(closing(PocketScreen(context, host.url).hold_still()))
            screens.append(screen.holding(database_of(after_a_year)).open())
            screen.reader = context.new_page()
            screen.reader.goto(f"{host.url}manifest.json")
            screen.page.bring_to_front()  # a tab behind another is hardly painted
        seconds = [[] for _ in screens]
        for _ in range(TAPS):
            for screen, times in zip(screens, seconds, strict=True):
                button = in_a_game(screen)
                time.sleep(0.2)  # what the test has just read is cleared away
                times.append(seconds_to_repaint(screen.page, button, "#page"))
                time.sleep(0.6)  # a child lets things land
    floor, new, old = map(median, seconds)
    yield milliseconds("The served app's tap to repaint, median", floor)
    yield ratio("Tap to repaint, with saving", new, floor, 1.5)
    yield ratio("The same after a year, against a new child's", old, new, 1.5)


def size_row(built):
    megabytes = first_download(built) / 1e6
    most = f"<= {MOST_MEGABYTES} MB"
    return Row("The first download", f"{megabytes:.1f} MB", most, megabytes <= MOST_MEGABYTES)


def main():
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        scratch = Path(folder)
        build(built := scratch / "site")
        rows = [*start_rows(playwright, built, scratch), *tap_rows(playwright, built, scratch)]
        return print_table("The pocket edition", [*rows, size_row(built)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
