"""The pocket edition's storage, in a Chromium that is killed, full, shared or unwilling."""

import sqlite3
import time
from contextlib import closing, suppress
from random import Random

import psutil
import pytest
from playwright.sync_api import Error, expect

from golf_learn import backups
from golf_learn.records import browsers, tables
from tests.browser.chromium import launch_with_profile
from tests.databases import everything
from tests.fixtures.make_release_fixtures import RELEASES
from tests.pocket.pocket_screen import START_MS, PocketScreen

pytestmark = pytest.mark.slow
KILLS = 20
RELEASED = RELEASES / "0.1.0"

# Taps without waiting, and tells the test the moment that the result is on show.
_TAP = """(button) => {
  const page = () => document.querySelector("#page").dataset.stamp, before = page();
  const everything = { subtree: true, attributes: true, childList: true };
  const observer = new MutationObserver(() => page() !== before && console.log("shown"));
  observer.observe(document.body, everything);
  setTimeout(() => document.querySelector(button).click());
}"""


def kill(profile):
    """Every process of the browser that this test started on that profile, with no warning."""
    ours = psutil.Process().children(recursive=True)
    first = next(one for one in ours if f"--user-data-dir={profile}" in " ".join(_words(one)))
    doomed = [first, *first.children(recursive=True)]
    for process in doomed:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    psutil.wait_procs(doomed, timeout=2)


def _words(process):
    with suppress(psutil.Error):
        return process.cmdline()
    return []


def progress(device):
    """What a tap changes, without the times and the luck."""
    with device.site.database.read() as db:
        taps = browsers.load(db, device.id).version
    answers = sorted((row.question, row.tries) for row in device.rows(tables.answers))
    games = sorted(row.version for row in device.rows(tables.games))
    return taps, answers, games, len(device.rows(tables.stickers))


def next_action(device):
    return "again" if device.scene.name == "end" else device.next_action()


def test_killed_at_any_moment_play_resumes_with_nothing_lost_or_doubled(playwright, host, tmp_path):
    rng, profile, allowed, outcomes = Random(14), tmp_path / "profile", None, []
    for number in range(KILLS + 1):
        screen = PocketScreen(launch_with_profile(playwright, profile), host.url).hold_still()
        if number % 5 == 4:  # while it starts, and tidies the database's files
            screen.page.goto(host.url, wait_until="commit")
            time.sleep(rng.uniform(0.5, 1.1) * outcomes[0])
            kill(profile)
            continue
        began = time.monotonic()
        screen.open()
        outcomes.append(time.monotonic() - began)
        if allowed is None:
            screen.tap("animal:fox", "age:8")
        else:
            assert progress(screen.device) in allowed
            assert screen.stamp == screen.device.page.stamp
        for _ in range(rng.randrange(1, 8)):
            screen.tap(next_action(screen.device))
        device = screen.device
        action, before = next_action(device), progress(device)
        after, shown = progress(device.tap(action)), []
        screen.page.on("console", lambda message, shown=shown: shown.append(message.text))
        button = f'[data-tap="{action}"]'
        if not screen.page.locator(button).count():
            screen.type(action.removeprefix("answer:"))
            button = "#key-check"
        screen.page.evaluate(_TAP, button)
        if number % 2:
            time.sleep(rng.uniform(0, 0.05))
        while not number % 2 and "shown" not in shown:  # the very moment that it is seen
            screen.page.wait_for_timeout(1)
        kill(profile)
        with suppress(Error):
            screen.page.wait_for_timeout(50)  # for any word that was still on its way
        allowed = [after] if "shown" in shown else [before, after]
        assert screen.errors == []
        screen.close()


def test_a_second_tab_damages_nothing(pockets):
    one = pockets().open()
    one.tap("animal:fox", "age:6")
    one.play_until(lambda scene: "draw" in scene.taps)
    two = pockets(beside=one).open()
    one.tap("draw")
    drawn = progress(one.device)
    two.tap("draw")  # from a page that is out of date, so it only catches up
    assert (progress(two.device), two.stamp) == (drawn, one.stamp)
    for _ in range(12):
        device = one.device
        action = device.next_action()
        if not one.page.locator(f'[data-tap="{action}"]').count():
            break
        taps, stamp = progress(device)[0], one.stamp
        for tab in (one, two):
            tab.page.evaluate(_TAP, f'[data-tap="{action}"]')
        for tab in (one, two):
            tab.wait_past(stamp)
        assert (progress(one.device)[0], one.stamp) == (taps + 1, two.stamp)
    two.play_until("end")
    one.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    one.page.wait_for_selector("[data-scene=end]")


def test_with_no_room_a_tap_is_not_shown_and_a_backup_can_still_be_saved(
    playwright, host, site, tmp_path
):
    with launch_with_profile(playwright, tmp_path / "profile") as context:
        screen = PocketScreen(context, host.url).hold_still().open()
        screen.tap("animal:fox", "age:6")
    with launch_with_profile(playwright, tmp_path / "profile") as context:
        screen = PocketScreen(context, host.url).hold_still()
        tools = context.new_cdp_session(screen.page)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
        stamp = screen.open().stamp
        screen.page.click("[data-tap=next]")
        screen.sees("This device has no room left")
        assert screen.stamp == screen.device.page.stamp == stamp
        screen.press("Backups")
        screen.pass_the_gate()
        assert backups.add(site, screen.download("Save a backup").path()).added.counts["games"] == 1
        tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
        screen.back_to_the_game()
        screen.play_until("scorecard")
        assert screen.errors == []


def test_where_nothing_can_be_stored_a_grown_up_is_told_and_the_child_can_play(pockets):
    screen = pockets()
    screen.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    screen.open("#notice-no-storage").press("Play without saving")
    screen.tap("animal:fox", "age:6", "home")
    screen.press("Grown-ups: nothing is being saved")
    screen.pass_the_gate()
    screen.sees("unless you save a backup first")


@pytest.mark.parametrize(
    ("browser_is", "advice"),
    [
        ("", "In a private window, everything goes"),
        ("Object.defineProperty(navigator, 'userAgent', { value: 'iPad' })", "Add to Home Screen"),
    ],
    ids=["private", "ipad"],
)
def test_where_storage_may_not_be_kept_a_grown_up_is_told_what_to_do(pockets, browser_is, advice):
    screen = pockets()
    screen.page.add_init_script(browser_is)
    screen.open().press("Grown-ups: keep games safe")
    screen.pass_the_gate()
    screen.sees(advice)


def test_a_browser_that_agrees_to_keep_the_storage_needs_no_warning(pockets):
    screen = pockets()
    screen.page.add_init_script("navigator.storage.persist = async () => true")
    screen.open().sees("Ready to play offline")
    expect(screen.button("Grown-ups: keep games safe")).to_be_hidden()


def test_a_browser_that_is_too_old_is_told_so(pockets, host):
    screen = pockets()
    screen.page.add_init_script("delete window.DecompressionStream")
    screen.open("#too-old").sees("needs Safari 16.4")
    assert not any("parts/" in name for name in host.asked)


def test_birdie_waits_while_it_loads_and_a_lost_network_gets_a_way_on(pockets):
    screen, held = pockets(), []
    screen.page.route("**/parts/wasm-*", lambda route: held.append(route))
    screen.open("#loading svg")
    assert any(screen.page.wait_for_timeout(50) or held for _ in range(600))
    held[0].abort()
    screen.sees("needs the internet just once")
    screen.page.unroute("**/parts/wasm-*")
    screen.press("Try again")
    screen.page.wait_for_selector("#page", timeout=START_MS)


def test_an_older_releases_data_is_upgraded_and_a_newer_ones_is_left_alone(pockets, tmp_path):
    old = (RELEASED / "golf-learn.sqlite").read_bytes()
    screen = pockets().holding(old).open()
    assert screen.page.locator("[data-tap^=child]").count() == 3
    screen.grown_ups("Backups")
    screen.sees("Before an upgrade")

    (tmp_path / "newer").write_bytes(old)
    with closing(sqlite3.connect(tmp_path / "newer")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    pockets().holding((tmp_path / "newer").read_bytes()).open("#notice-newer")


def test_damaged_storage_is_replaced_from_a_backup(pockets, site):
    screen = pockets().holding((RELEASED / "golf-learn.sqlite").read_bytes()[:9000])
    screen.open("#notice-damaged").press("Backups")
    screen.pass_the_gate()
    screen.page.set_input_files("[type=file]", RELEASED / "backup.zip")
    screen.sees("Restored 3 children")
    screen.back_to_the_game()
    backups.add(site, RELEASED / "backup.zip")
    assert everything(screen.device.site)["answers"] == everything(site)["answers"]
