"""The grown-ups' pages in a real browser.

with GrownUp(browser, server, site) as grown_up:
    page = grown_up.open("child", child=child_id)
"""

from urllib.parse import urlencode

from playwright.sync_api import expect

from golf_learn.words import translate
from tests.grown_ups import TOKEN, sign_in

expect.set_options(timeout=30_000)


class GrownUp:
    def __init__(self, browser, server, site, size=(1366, 900), token=TOKEN, signed_in=True):
        self.server = server
        if signed_in:
            sign_in(site, token)
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]})
        self.context.add_cookies([{"name": "golf_learn", "value": token, "url": server.url}])
        self.page = self.context.new_page()
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.context.close()
        if not any(failure):
            assert self.errors == []
            ours = (self.server.url, "blob:", "data:")
            assert [url for url in self.requests if not url.startswith(ours)] == []

    def open(self, name="", /, **query):
        """Load a page, wait until it is drawn, and return Playwright's page."""
        self.page.goto(f"{self.server.url}/grown-ups/{name}?{urlencode(query)}")
        self.page.wait_for_selector('[data-testid="stMain"] [data-testid="stElementContainer"]')
        return self.settle()

    def settle(self):
        self.page.wait_for_selector('.stApp[data-test-script-state="notRunning"]')
        expect(self.page.get_by_test_id("stSkeleton")).to_have_count(0)
        expect(self.page.get_by_text(translate("grown_ups.broken"))).to_have_count(0)
        return self.page

    def download(self, label):
        """Press a download button. The result has `.suggested_filename` and `.path()`."""
        with self.page.expect_download() as started:
            self.page.get_by_role("link", name=label).click()
        return started.value
