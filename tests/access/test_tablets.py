from dataclasses import replace
from datetime import UTC, datetime

import pytest

from golf_learn.access import tablets
from golf_learn.records import browsers
from golf_learn.records.named import preferences

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.fixture
def db(site):
    with site.database.write() as writing:
        yield writing


def test_a_code_lets_one_tablet_in(db):
    code = tablets.new_code(db, NOW)
    assert tablets.join(db, "one", f" {code[:4]}-{code[4:]}", "Kitchen\0" + "!" * 99, NOW)
    assert not tablets.join(db, "two", code, "", NOW)
    assert [(b.id, b.label) for b in browsers.paired(db)] == [("one", "Kitchen" + "!" * 33)]


def test_a_code_runs_out(db):
    code = tablets.new_code(db, NOW)
    assert not tablets.join(db, "one", code, "", NOW + tablets.CODE_LASTS)


def test_five_wrong_tries_spend_the_code(db):
    code = tablets.new_code(db, NOW)
    for number, typed in enumerate(["", "1", "²", code + "0", code[:-1]]):
        assert tablets.code(db, NOW) == code
        assert not tablets.join(db, str(number), typed, "", NOW)
    assert not tablets.join(db, "one", code, "", NOW)
    assert browsers.paired(db) == []


def test_preferences_are_kept_by_name(db):
    assert preferences.get(db, "paper", "a4") == "a4"
    preferences.put(db, "paper", "letter")
    preferences.put(db, "paper", {"size": [1, None]})
    assert preferences.get(db, "paper", "a4") == {"size": [1, None]}


@pytest.mark.parametrize(
    "how", [{"demo": True, "share": True}, {"public_url": "https://golf.example"}]
)
def test_a_site_cannot_be_served_more_widely_than_it_is_guarded(site, how):
    with pytest.raises(ValueError, match=r"demo|classroom"):
        replace(site, **how)
