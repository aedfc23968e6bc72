"""`xvfb-run python -m tests.browser.webkit`: a game with a hint in Safari's engine, three ways.

It needs Debian's webkit2gtk-driver, and the `webkit` extra.
"""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from golf_learn.pocket.build import build
from golf_learn.records import tables
from tests.benchmarks.table import scratch_site
from tests.browser.screen import HOLD_STILL
from tests.device import Device
from tests.pocket.hosting import StaticHost
from tests.pocket.stored import READ, StoredCopy
from tests.serving import Server


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, Service("/usr/bin/WebKitWebDriver")) as driver:
        driver.set_window_size(1024, 860)
        yield driver


class WebKitScreen:
    """`device` gives a Device on what has been stored, to know the right tap from."""

    def __init__(self, driver, device):
        self.driver, self.device = driver, device

    def wait(self, test):
        return WebDriverWait(self.driver, 120, 0.02).until(lambda _: test())

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def read(self, selector, what):
        script = f"return document.querySelector(arguments[0])?.{what}"
        return self.driver.execute_script(script, selector)

    def open(self, url):
        self.driver.get(url)
        self.wait(lambda: self.find("#page"))
        self.driver.execute_script(HOLD_STILL)
        return self

    def click(self, selector):
        """As soon as it can be: a card in flight may be over it, or it may be on its way."""
        not_yet = (ElementClickInterceptedException, ElementNotInteractableException)
        WebDriverWait(self.driver, 30, 0.05, not_yet).until(
            lambda driver: driver.find_element(By.CSS_SELECTOR, selector).click() or True,
            f"{selector} could not be clicked",
        )

    def tap(self, *actions):
        for action in actions:
            stamp, button = self.read("#page", "dataset.stamp"), f'[data-tap="{action}"]'
            if not self.find(button):
                for key in action.removeprefix("answer:"):
                    self.click(f'[data-key="{key}"]')
                button = "#key-check"
            self.click(button)
            self.wait(lambda stamp=stamp: self.read("#page", "dataset.stamp") != stamp)

    def play_until(self, wanted):
        for _ in range(600):
            device = self.device()
            if wanted(scene := device.scene):
                return
            self.tap(device.next_action(scene))
        raise AssertionError("The game did not get there.")

    def play_a_game(self):
        self.tap("animal:fox", "age:6")
        self.play_until(lambda scene: scene.attempt and self.find("[data-tap=help]"))
        asked = self.read("#sentence", "textContent")
        self.tap("help")
        assert self.read("#sentence", "textContent") != asked
        self.tap("help")
        assert self.read(".work svg", "getBoundingClientRect().width") > 100
        self.play_until(lambda scene: scene.name == "end")
        answers = self.device().rows(tables.answers)
        assert len(answers) >= 3
        assert any(answer.rung for answer in answers)


def served(driver):
    def device():
        return Device(site, driver.get_cookie("golf_learn")["value"])

    with scratch_site() as site, Server(site.folder) as server:
        WebKitScreen(driver, device).open(server.url).play_a_game()


def pocket(driver, url, host=None):
    def device():
        return copy.device(driver.execute_async_script(f"({READ})().then(arguments[0])"))

    with closing(StoredCopy()) as copy:
        screen = WebKitScreen(driver, device).open(url)
        if host:
            screen.wait(lambda: screen.find("#news-ready:not([hidden])"))
            host.is_up = False
        screen.play_a_game()
        assert screen.open(url).read("#page", "dataset.scene") == "end"
        screen.tap("home")
        screen.click("#grown-ups")
        screen.wait(lambda: screen.find("[name=year]"))[0].send_keys("1956")
        screen.click(".gate button")
        screen.wait(lambda: screen.find("[data-page=progress] table"))
        if host:
            host.is_up = True
            screen.click("[value=worksheet] ~ button")
            screen.click("[data-needs-typst] button")
            screen.wait(lambda: screen.find("#download"))
            assert len(device().rows(tables.sheets)) == 1


def main():
    with tempfile.TemporaryDirectory() as scratch, StaticHost(Path(scratch)) as host:
        build(host.folder)
        ways = {
            "served": served,
            "from the site, offline": lambda driver: pocket(driver, host.url, host),
            "from the file": lambda driver: pocket(
                driver, (host.folder / "golf-learn.html").as_uri()
            ),
        }
        for name, play in ways.items():
            with webkit() as driver:
                play(driver)
                print(
                    f"WebKitGTK {driver.capabilities['browserVersion']} played {name}.", flush=True
                )


if __name__ == "__main__":
    main()
