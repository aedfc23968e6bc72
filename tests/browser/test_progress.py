"""From a pasted class list to a child's mistake named on the teacher's pages."""

import csv
import re
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from golf_learn.records import children, classes
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.skills import skill_of
from tests.browser.grown_ups import GrownUp
from tests.browser.screen import Screen
from tests.classroom import password_taps
from tests.grown_ups import set_pin
from tests.networked import networked

pytestmark = pytest.mark.slow

AWKWARD = "<b>*x*:red[x]"


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option).click()


def drop_three_carries(screen):
    """The mistakes are typed on the real keypad. The taps between them skip the browser."""
    made = {}

    def leaves_room(scene):
        attempt = scene.attempt
        fresh = attempt and not (attempt.rung or attempt.help.together or attempt.help.picture)
        question = attempt.question if fresh else None
        return question and skill_of(question) == "add-regroup" and question.written not in made

    while len(made) < 3:
        scene = screen.device.play_until(lambda scene: leaves_room(scene) or "again" in scene.taps)
        if "again" in scene.taps:
            screen.device.tap("again")
            continue
        question = scene.attempt.question
        wrong = next(answer for id, answer in wrong_answers(question) if id == "carry_dropped")
        screen.catch_up()
        screen.tap(f"answer:{wrong}")
        made[question.written] = wrong
    return made


def faults(page):
    found = Axe().run(page, context=".st-key-progress-page").response["violations"]
    sideways = page.get_by_test_id("stMain").evaluate("e => e.scrollWidth > e.clientWidth")
    return [violation["id"] for violation in found] + ["scrolls sideways"] * sideways


def test_a_childs_mistake_reaches_the_teacher(browser, site):
    set_pin(site)
    with (
        networked(site.folder, "--classroom") as server,
        GrownUp(browser, server, site, size=(390, 760)) as teacher,
    ):
        page = teacher.open("class_list")
        page.get_by_label("Paste names").fill(f"Zoë Young\n{AWKWARD} Lee")
        page.get_by_role("button", name="Check the list").click()
        page.get_by_role("textbox", name="Class", exact=True).fill("Oak")
        page.get_by_role("button", name="Import").click()
        expect(page.get_by_role("link", name="Set their age")).to_be_visible()
        with site.database.write() as db:
            (child,) = (one for one in children.everyone(db) if one.given_name == AWKWARD)
            classes.change(db, child.class_id, settings={"age": 9, "method": "line"})

        teacher.open("work")
        choose(page, "Signing in goes to", "Practice")
        choose(page, "Focus skill", "Add with a trade")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text("Until you change it: Practice · Add with a trade")).to_be_visible()
        assert faults(page) == []
        teacher.open("group")

        screen = Screen(browser, server, replace(site, classroom=True)).hold_still().open()
        screen.tap(f"child:{child.id}", *password_taps(site, child.id))
        assert screen.scene == "warm-up"
        made = drop_three_carries(screen)
        screen.context.close()

        # The page has been left open since before the first sum.
        expect(page.locator("summary")).to_contain_text("Forgets to carry")
        expect(page.get_by_text("Zoë Young").first).to_be_visible()
        assert faults(page) == []
        with (
            teacher.download("Answers in the last 4 weeks")
            .path()
            .open(encoding="utf-8-sig") as file
        ):
            missed = [row for row in csv.DictReader(file) if row["result"] == "missed"]
        assert {row["question"]: int(row["first_try"]) for row in missed} == made

        page.get_by_role("link", name=f"{AWKWARD} Lee").last.click()
        sums = page.get_by_role("table", name="Sums where it showed")
        for text, wrong in made.items():
            expect(sums.get_by_role("row", name=f"{text} {wrong}")).to_be_visible()
        own_sums = "|".join(re.escape(f"gave {wrong} for {text}.") for text, wrong in made.items())
        expect(page.get_by_text(re.compile(own_sums.replace("\\ ", " ")))).to_be_visible()
        hard = page.locator(".st-key-progress-hard p").inner_text().replace("\N{WORD JOINER}", "")
        assert hard == f"{AWKWARD} has made the same mistake on 3 sums: “Forgets to carry”."
        expect(page.locator(".vega-embed .marks").first).to_be_visible()
        assert faults(teacher.settle()) == []
        page.get_by_role("link", name="Print a sheet: Add with a trade").first.click()
        page.wait_for_url(f"**/worksheets?skill=add-regroup&child={child.id}")
    assert "Traceback" not in server.output
