import os

import pytest
from hypothesis import settings

from golf_learn.site import open_site
from tests.browser.chromium import find_chromium, launch
from tests.databases import any_site, any_url, postgres_url  # noqa: F401
from tests.device import Device

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_data(tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_LEARN_DATA", str(tmp_path / "default-data"))


@pytest.fixture
def site(tmp_path):
    opened = open_site(tmp_path / "data")
    yield opened
    opened.database.close()


@pytest.fixture
def device(site):
    return Device(site)


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    if not find_chromium():
        missing = "!!! BROWSER TESTS DID NOT RUN: install Chromium, or set GOLF_LEARN_CHROMIUM !!!"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)
