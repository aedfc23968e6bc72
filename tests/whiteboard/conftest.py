import pytest

from tests.whiteboard.front import Front


@pytest.fixture
def front(site):
    return Front(site).put_up()
