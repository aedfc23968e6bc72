"""The built pocket edition, in Chromium: playing, with and without a network."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from golf_learn import backups
from golf_learn.printing import saved_sheets
from golf_learn.records import tables
from tests.browser.chromium import SIZES, launch_with_profile
from tests.databases import everything
from tests.device import Device
from tests.history import History
from tests.play.test_keeping_games import WITH_A_GUEST
from tests.pocket.hosting import first_download
from tests.pocket.pocket_screen import START_MS, PocketScreen

pytestmark = pytest.mark.slow
SIGN_INS = ("access", "browsers")


def do_everything(screen):
    """A little of all that a child has at home."""
    screen.tap("animal:fox", "age:6")
    screen.play_until(lambda scene: scene.attempt and "help" in screen.page.content())
    screen.tap("help", "help")
    assert screen.page.locator(".work svg").count()
    screen.play_until("end")
    screen.tap("home", "table", *WITH_A_GUEST, "start")
    screen.play_until("scorecard")
    screen.tap("home", "real", *WITH_A_GUEST, "start")
    screen.play_until("enter")
    screen.tap("card:7", "home", "learn")
    screen.tap(next(tap for tap in screen.device.scene.taps if tap.startswith("lesson:")))
    screen.play_until("holed")
    screen.tap("home", "practise")
    screen.play_until("range")
    screen.tap("home", "mat", "home", "stickers")
    assert len(screen.device.rows(tables.stickers)) >= 3
    assert {row.source for row in screen.device.rows(tables.answers)} >= {
        "game",
        "lesson",
        "practice",
    }


def test_a_scene_moves_on_by_itself_unless_a_test_holds_it_still(pockets):
    held = pockets()
    held.page.clock.install()
    held.open().tap("animal:fox", "age:8")
    held.play_until(lambda scene: scene.wait)
    assert not held.moves_on_within_a_minute()
    stamp = held.stamp
    pockets(beside=held, still=False).open().wait_past(stamp)


def test_the_site_says_when_it_is_ready_and_then_needs_no_network(pockets, host):
    screen = pockets().open()
    screen.sees("Ready to play offline")
    assert screen.faults_at(SIZES) == []
    parts = [name for name in host.asked if name.startswith("parts/")]
    assert len(parts) == len(set(parts)), "a part was fetched twice"
    assert not any("typst" in name for name in parts)
    host.is_up = False
    screen.page.close()
    again = pockets(f"{host.url}index.html?from=icon", beside=screen).open()
    again.sees("Ready to play offline")
    do_everything(again)
    again.tap("home")
    assert again.faults_at(SIZES) == []
    again.button("hide this").click()
    expect(again.open().page.locator("#news")).to_be_hidden()


def test_it_can_be_added_to_a_home_screen(playwright, host, tmp_path):
    with launch_with_profile(playwright, tmp_path / "profile") as context:
        screen = PocketScreen(context, host.url).open()
        screen.sees("Ready to play offline")
        asked = context.new_cdp_session(screen.page).send("Page.getInstallabilityErrors")
        assert asked["installabilityErrors"] == []
        icon = screen.page.get_attribute("[rel=apple-touch-icon]", "href")
        assert (host.folder / icon).read_bytes().startswith(b"\x89PNG")
        screen.close()


def test_the_single_file_plays_by_itself_and_carries_on(pockets, built, tmp_path):
    alone = shutil.copy(built / "golf-learn.html", tmp_path / "my golf é.html")
    screen = pockets(alone.as_uri(), offline=True).open()
    do_everything(screen)
    assert screen.open().scene == "stickers"
    assert {url for url in screen.requests if url.startswith(("file:", "http"))} == {alone.as_uri()}
    screen.tap("home")
    screen.grown_ups("Worksheet")
    screen.sees("The Golf Learn site and the app can both print them.")


def test_the_page_can_contact_no_other_host(pockets, host):
    screen = pockets().open()
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "licences.txt"
    attempt = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
    assert screen.page.evaluate(attempt, elsewhere) == "refused"
    assert "licences.txt" not in host.asked
    screen.errors.clear()


def next_version(built, folder):
    """The same, but for its version and the name of one part."""
    shutil.copytree(built, folder, ignore=shutil.ignore_patterns("typst-*", "golf-learn.html"))
    [app] = (folder / "parts").glob("app-*")
    app.rename(app.with_name("app-new.bin"))
    for file in (folder / "index.html", folder / "service-worker.js"):
        text = file.read_text(encoding="utf-8").replace(app.name, "app-new.bin")
        file.write_text(text.replace(version_of(built), "next-version"), encoding="utf-8")
    return folder


def version_of(built):
    return re.search(r'VERSION = "(\w+)"', (built / "service-worker.js").read_text("utf-8"))[1]


def test_a_new_version_takes_over_between_games_and_keeps_the_data(pockets, host, built, tmp_path):
    screen = pockets().open()
    screen.sees("Ready to play offline")
    screen.tap("animal:fox", "age:6", "next")
    host.folder, host.asked = next_version(built, tmp_path / "next"), []
    screen.page.evaluate("dispatchEvent(new Event('online'))")
    waiting = "navigator.serviceWorker.getRegistration().then((one) => Boolean(one.waiting))"
    assert any(
        screen.page.wait_for_timeout(100) or screen.page.evaluate(waiting) for _ in range(600)
    )
    assert [name for name in host.asked if "parts/" in name] == ["parts/app-new.bin"]
    host.is_up = False
    screen.play_until("end")
    version = screen.page.locator("meta[name=version]")
    expect(version).to_have_attribute("content", version_of(built))
    before = everything(screen.device.site, SIGN_INS)
    screen.page.click("[data-tap=home]")
    expect(version).to_have_attribute("content", "next-version", timeout=START_MS)
    screen.page.wait_for_selector("[data-scene=home]", timeout=START_MS)
    assert everything(screen.device.site, SIGN_INS) == before
    names = screen.page.evaluate("caches.keys()")
    assert [name for name in names if version_of(built) in name] == []


def test_a_child_goes_on_holiday_prints_a_sheet_and_comes_home(pockets, host, site, tmp_path):
    Device(site).join("owl").play_until("end")
    History(site, "Zoë <b>").slips()
    backups.save(site, tmp_path / "home.zip")
    screen = pockets().open()
    screen.sees("Ready to play offline")
    screen.grown_ups("Backups")
    screen.load_backup(tmp_path / "home.zip", then="Added 2 children")
    assert everything(screen.device.site, SIGN_INS) == everything(site, SIGN_INS)

    screen.press("Children", then="Going well")
    screen.page.get_by_label("Child").select_option(label="Zoë <b>")
    screen.sees("27 + 19")
    for page, sign in (("Progress", "Skills"), ("Settings", "Sound"), ("Worksheet", "26 MB")):
        screen.press(page, then=sign)
        assert Axe().run(screen.page).response["violations"] == []
    host.is_up = False
    screen.press("Make the worksheet", then="Connect to the internet and try again.")
    host.is_up = True
    words = PdfReader(screen.download("Make the worksheet").path()).pages[0].extract_text()
    assert "Zoë <b>" in words
    host.is_up = False
    screen.open().grown_ups("Worksheet")
    assert screen.download("Make the worksheet").suggested_filename.endswith("Owl.pdf")

    screen.page.go_back()
    screen.tap(
        next(tap for tap in screen.device.scene.taps if tap.startswith("child:")), "practise"
    )
    screen.play_until("range")
    screen.tap("home")
    screen.grown_ups("Backups")
    backups.add(site, screen.download("Save a backup").path())
    holiday = everything(screen.device.site, (*SIGN_INS, "preferences"))
    assert everything(site, (*SIGN_INS, "preferences")) == holiday
    with site.database.read() as db:
        assert saved_sheets.find(db, re.search(r"\b\w{3}-\w{3}\b", words)[0]).name == "Zoë <b>"


def test_the_first_download_is_at_most_12_megabytes(built):
    assert first_download(built) <= 12_000_000
