from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from golf_learn.access import pin
from golf_learn.records.named import access
from golf_learn.site import open_site
from tests.grown_ups import PIN, set_pin

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


def attempt(site, typed, seconds=0, browser="one", here=True):
    try:
        pin.unlock(site.database, browser, typed, NOW + timedelta(seconds=seconds), here=here)
    except pin.PinError as error:
        return str(error)
    return "open"


def test_a_new_pin_is_stored_as_argon2_and_signs_everyone_out(site):
    set_pin(site)
    assert attempt(site, PIN) == "open"
    pin.choose(site.database, "café noir")
    with site.database.read() as db:
        assert access.get(db, "pin")["hash"].startswith("$argon2id$")
    assert not pin.is_open(site.database, "one", NOW)
    assert attempt(site, "cafe\N{COMBINING ACUTE ACCENT} noir ") == "open"
    assert not pin.is_open(site.database, "another", NOW)


@pytest.mark.parametrize(
    ("typed", "network", "why"),
    [("123", False, "4 or more"), ("12345 ", True, "6 or more"), ("x" * 201, False, "at most")],
)
def test_a_pin_of_the_wrong_length_is_refused(site, typed, network, why):
    with pytest.raises(pin.PinError, match=why):
        pin.choose(site.database, typed, network=network)


def test_only_one_visitor_is_first_and_a_short_pin_stays_on_this_computer(site):
    pin.choose(site.database, "1234", first=True)
    with pytest.raises(pin.PinError, match="just set"):
        pin.choose(site.database, "9999", first=True)
    assert "too short" in attempt(site, "1234", here=False)
    assert attempt(site, "1234") == "open"


def test_nothing_opens_the_pages_before_there_is_a_pin(site):
    assert attempt(site, "") == "That is not the PIN."


def test_wrong_tries_slow_down_across_browsers_and_restarts(site):
    set_pin(site)
    said = [attempt(site, "0000", browser=name) for name in "abc"]
    assert said[1:] == ["That is not the PIN.", "That is not the PIN. Try again in 10 seconds."]
    restarted = open_site(site.folder)
    assert attempt(restarted, PIN, 4) == "Too many wrong tries. Try again in 6 seconds."
    restarted.database.close()
    assert attempt(site, "0000", 10).endswith("20 seconds.")
    assert attempt(site, PIN, 30) == "open"
    assert attempt(site, "0000", 30) == "That is not the PIN."


def test_tries_made_at_once_are_each_counted(site):
    set_pin(site)
    with ThreadPoolExecutor(12) as pool:
        said = list(pool.map(lambda n: attempt(site, f"{n:04}", browser=str(n)), range(24)))
    assert sum(sentence.startswith("That is not") for sentence in said) == 3


def test_guessing_on_a_tablet_does_not_shut_the_computer_out(site):
    set_pin(site)
    for _ in range(4):
        attempt(site, "0000", here=False)
    assert "Too many" in attempt(site, PIN, here=False)
    assert attempt(site, PIN) == "open"


def test_the_pages_lock_after_ten_idle_minutes(site):
    def is_open(minutes, **how):
        return pin.is_open(site.database, "one", NOW + timedelta(minutes=minutes), **how)

    set_pin(site)
    attempt(site, PIN)
    assert is_open(9, active=True)
    assert is_open(18.9)
    assert not is_open(19, active=True)
    assert not is_open(19.1)
