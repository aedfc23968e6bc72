from playwright.sync_api import expect

from golf_learn.records import sheets
from tests.browser.grown_ups import GrownUp
from tests.printing.reading import enrol, texts


def test_a_teacher_follows_a_link_and_gets_the_class_pack_in_one_click(browser, server, site):
    class_id, _ = enrol(site, "Ada", "Łucja")
    with GrownUp(browser, server, site) as grown_up:
        page = grown_up.open("worksheets", skill="add-regroup", **{"class": class_id})
        picture = page.get_by_alt_text("The first page of Add with a trade")
        before = picture.get_attribute("src")
        assert before.startswith("data:image/png")
        page.get_by_text("Find Birdie's mistake").click()
        expect(picture).not_to_have_attribute("src", before)
        grown_up.settle()
        with page.expect_download() as started:
            page.get_by_role("button", name="Make the class pack").click()
        assert started.value.suggested_filename == "Class pack - Year 2.pdf"
        pages = texts(started.value.path().read_bytes())
        assert not [url for url in grown_up.requests if url.startswith(f"{server.url}/media")]
    with site.database.read() as db:
        codes = [sheet.code for sheet in sheets.latest(db, 9)]
    assert len(codes) == 2
    for page, name in ((pages[0], "Ada"), (pages[2], "Łucja")):
        assert name in page
        assert "Birdie's mistakes" in page
        assert any(code in page for code in codes)
