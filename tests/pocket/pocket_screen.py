"""The pocket edition in Chromium."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.pocket.stored import READ, WRITE, StoredCopy

START_MS = 120_000


class PocketScreen(Screen):
    """Its `device` is a copy of what the browser has stored at the moment that it is asked for."""

    def __init__(self, context, url):
        self.context, self.url, self.page = context, url, context.new_page()
        self.reader = self.page  # any page of the same origin
        self.errors, self.requests, self._copy = [], [], StoredCopy()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)
        context.on("request", lambda request: self.requests.append(request.url))

    def _logged(self, message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def device(self):
        return self._copy.device(self.reader.evaluate(READ))

    def open(self, wait_for="#page"):
        self.page.goto(self.url, timeout=START_MS)
        self.page.wait_for_selector(wait_for, timeout=START_MS)
        return self

    def holding(self, database):
        """As if an earlier visit had stored this database. Call before `open`."""
        self.page.goto(f"{self.url}manifest.json")
        self.page.evaluate(WRITE, {"/data/golf-learn.sqlite": b64encode(database).decode()})
        return self

    def close(self):
        self._copy.close()

    def play_until(self, wanted, most=600):
        for _ in range(most):
            device = self.device
            if (scene := device.scene).name == wanted or (callable(wanted) and wanted(scene)):
                return scene
            device.rng.seed(self.stamp)
            self.tap(device.next_action(scene))
        raise AssertionError(f"{wanted} never came")

    def press(self, name, then=None):
        """A button on the grown-ups' pages or on a notice."""
        self.button(name).last.click()
        if then:
            self.sees(then)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible(
            timeout=START_MS
        )

    def pass_the_gate(self):
        self.page.get_by_label("What year were you born?").fill("1956")
        self.press("Go in")
        self.page.wait_for_selector(".gate", state="detached")

    def grown_ups(self, page=None):
        self.page.click("#grown-ups")
        self.pass_the_gate()
        if page:
            self.press(page)
            self.page.wait_for_selector(f'[aria-current]:text-is("{page}")')

    def back_to_the_game(self):
        self.press("Back to the game")
        self.page.wait_for_selector("#page")

    def download(self, button):
        with self.page.expect_download(timeout=START_MS) as started:
            self.press(button)
        return started.value

    def load_backup(self, file, how="Load it", then="Added "):
        self.page.set_input_files("[type=file]", file)
        self.press(how, then)
