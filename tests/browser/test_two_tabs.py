"""A grown-up's form, while what it shows is changed elsewhere."""

import pytest
from playwright.sync_api import expect

from golf_learn.people import managing
from golf_learn.people.players import settings_of
from tests.browser.grown_ups import GrownUp
from tests.history import History, add_class

pytestmark = pytest.mark.slow


def test_a_choice_is_saved_and_the_other_boxes_follow_what_is_stored(browser, server, site):
    oak = add_class(site, "Oak")
    ada = History(site, class_id=oak)
    with GrownUp(browser, server, site) as grown_up:
        page = grown_up.open("people")
        grown_up.settle()
        with site.database.write() as db:
            managing.set_for_class(db, oak, {"age": 10, "sound": False})
        page.get_by_role("combobox", name="Age").first.click()
        page.get_by_role("option", name="5", exact=True).click()
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text("Saved Ada.").first).to_be_visible()
    assert (settings_of(ada.child).age, settings_of(ada.child).sound) == (5, False)
