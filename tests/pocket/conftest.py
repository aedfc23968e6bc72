import os
import shutil

import pytest

from golf_learn.pocket.build import build
from tests.pocket.hosting import StaticHost
from tests.pocket.pocket_screen import PocketScreen


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Building needs Node.js.")
    folder = tmp_path_factory.mktemp("pocket")
    build(folder)
    return folder


@pytest.fixture
def host(built):
    with StaticHost(built) as serving:
        yield serving


@pytest.fixture
def pockets(browser, host):
    """Makes screens, not yet opened. Each has its own storage, unless it is `beside` another."""
    made = []

    def make(url=None, beside=None, still=True, **options):
        usual = {"viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce"}
        context = beside.context if beside else browser.new_context(**usual | options)
        made.append(PocketScreen(context, url or host.url))
        return made[-1].hold_still() if still else made[-1]

    yield make
    for screen in made:
        screen.context.close()
        screen.close()
    for screen in made:
        assert screen.errors == []
        ours = (host.url, f"{host.origin}/favicon.ico", "blob:", "data:", "file:")
        assert [url for url in screen.requests if not url.startswith(ours)] == []
