import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium, launch
from tests.browser.screen import Screen
from tests.serving import Server


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        missing = "!!! BROWSER TESTS DID NOT RUN: install Chromium, or set GOLF_LEARN_CHROMIUM !!!"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(browser, site):
    with Server(site.folder) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def screen(browser, server, site):
    """Not yet opened, so that a test can first set the scene through `screen.device`."""
    shown = Screen(browser, server, site)
    yield shown
    shown.context.close()
    assert shown.errors == []
