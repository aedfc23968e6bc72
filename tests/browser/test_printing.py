from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from golf_learn.access import pin
from golf_learn.records import browsers, classes, sheets
from golf_learn.web import current
from golf_learn.web.grown_ups import still_here
from tests.browser.grown_ups import GrownUp
from tests.grown_ups import TOKEN
from tests.printing.reading import enrol, texts

pytestmark = pytest.mark.slow


def a_tick_holds_off_the_lock(grown_up, site, code):
    page = grown_up.open("worksheets", show="marks")
    page.get_by_label("Sheet code").fill(code)
    page.get_by_label("Sheet code").blur()
    expect(page.get_by_role("button", name="Save the marks")).to_be_visible()
    browser_id, now = current.id_of(TOKEN), datetime.now(UTC)
    with site.database.write() as db:
        browsers.mark(db, browser_id, now, grown_up_until=now + timedelta(minutes=1))
    with page.expect_response(f"**{still_here.PATH}"):
        page.get_by_test_id("stCheckbox").first.locator("label").click()
    return pin.is_open(site.database, browser_id, now + timedelta(minutes=9))


def test_a_teacher_follows_a_link_and_gets_the_class_pack_in_one_click(browser, server, site):
    class_id, _ = enrol(site, "Ada", "Łucja")
    with GrownUp(browser, server, site) as grown_up:
        page = grown_up.open("worksheets", skill="add-regroup", **{"class": class_id})
        picture = page.get_by_alt_text("The first page of Add with a trade")
        before = picture.get_attribute("src")
        assert before.startswith("data:image/png")
        with site.database.write() as db:
            classes.change(db, class_id, name="Year 3")
        page.get_by_text("Find Birdie's mistake").click()
        expect(picture).not_to_have_attribute("src", before)
        grown_up.settle()
        with page.expect_download() as started:
            page.get_by_role("button", name="Make the class pack").click()
        assert started.value.suggested_filename == "Class pack - Year 3.pdf"
        pages = texts(started.value.path().read_bytes())
        assert not [url for url in grown_up.requests if url.startswith(f"{server.url}/media")]
        with site.database.read() as db:
            codes = [sheet.code for sheet in sheets.latest(db, 9)]
        assert a_tick_holds_off_the_lock(grown_up, site, codes[0])
    assert len(codes) == 2
    for page, name in ((pages[0], "Ada"), (pages[2], "Łucja")):
        assert name in page
        assert "Birdie's mistakes" in page
        assert any(code in page for code in codes)
