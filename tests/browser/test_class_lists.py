"""A teacher brings in a class, sets it up, backs it up, deletes a child and restores them."""

import pytest
from playwright.sync_api import expect

from golf_learn.people.players import settings_of
from golf_learn.records import children
from tests.browser.grown_ups import GrownUp
from tests.grown_ups import fetch

pytestmark = pytest.mark.slow

ODD = "<b>*x*</b> :red[x]"
LIST = f"Ana,Maria,Peña\nSam,Jo,Lee\nSam,Al,Lee\n{ODD},Bo,=1+1\nTotal: 4,,\n"


def stored(site):
    with site.database.read() as db:
        return children.everyone(db)


def choose(grown_up, label, option):
    grown_up.page.get_by_role("combobox", name=label).locator("visible=true").first.click()
    grown_up.page.get_by_role("option", name=option, exact=True).click()
    grown_up.settle()


def test_from_a_class_list_to_a_restored_backup(browser, server, site):
    with GrownUp(browser, server, site) as grown_up:
        page = grown_up.open("class_list")

        def press(name, then):
            page.get_by_role("button", name=name).last.click()
            expect(page.get_by_text(then).first).to_be_visible()
            grown_up.settle()

        def go(title):
            page.get_by_test_id("stSidebar").get_by_role("link", name=title).click()
            expect(page.get_by_role("heading", name=title)).to_be_visible()
            return grown_up.settle()

        upload = {"name": "2b.csv", "mimeType": "text/csv", "buffer": LIST.encode()}
        page.locator("input[type=file]").set_input_files(upload)
        expect(page.get_by_text("3 columns could hold the children's names")).to_be_visible()
        choose(grown_up, "Column 1", "Given name")
        choose(grown_up, "Column 3", "Family name")
        expect(page.get_by_text("2 children have the same name, Sam Lee")).to_be_visible()
        expect(page.get_by_text("1 row skipped")).to_be_visible()
        assert stored(site) == []
        page.get_by_role("textbox", name="Class", exact=True).fill("2B")
        press("Import", then="4 children added.")

        go("Children and settings").get_by_role("tab", name="Whole class").click()
        choose(grown_up, "Age", "8")
        press("Save for the whole class", then="Saved for 2B: 4 children.")
        assert [settings_of(child).age for child in stored(site)] == [8] * 4

        go("Backups and exports")
        backup = grown_up.download("Download a backup").path()
        assert fetch(server, "backup", token="c" * 64).status == 403
        before = stored(site)

        go("Children and settings")
        choose(grown_up, "Child", f"{ODD} =1+1")
        press("Delete this child", then="This deletes <b>*x*</b>")
        assert stored(site) == before
        press("Delete for good", then="Deleted <b>*x*</b>")
        assert stored(site) == before[:3]

        go("Backups and exports").locator("input[type=file]").set_input_files(backup)
        press("Add to what is here", then="Added 1 child.")
        assert stored(site) == before

        page.locator("input[type=file]").set_input_files(backup)
        press("Replace what is here", then="Replace everything with this backup?")
        press("Replace everything", then="Restored 4 children and 1 class.")
        assert stored(site) == before

        go("Children and settings")
        choose(grown_up, "Child", "Ana Peña")
        press("Delete this child", then="before-restore-")
