import pytest
from hypothesis import settings

from golf_learn.site import open_site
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
