import pytest

from tests.browser.screen import Screen
from tests.serving import Server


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
