"""A unit as a teacher runs it: a check-up, a lesson for some, and a second check-up."""

import csv
import re
from collections import Counter

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from golf_learn.records.tables import answers
from golf_learn.tutor.check_ups import forms_of
from tests.browser.grown_ups import GrownUp
from tests.browser.screen import Screen
from tests.check_ups.sitting import (
    action_for,
    answer,
    at_home,
    by_number,
    drops_the_carry,
    not_yet,
    right,
    wrong,
)
from tests.classroom import enrol

pytestmark = pytest.mark.slow
UNIT = "add-with-a-trade"
A, B, _ = forms_of(UNIT)
NAMES = ("Ada Moss", "Ben Hale", "Cy Dean", "Di Park")


def set_on_screen(teacher, form):
    page = teacher.open("check_ups", **{"check-up": UNIT})
    page.get_by_role("tab", name="Give it").click()
    chosen = page.get_by_role("tabpanel").get_by_role("radio", name=form)
    expect(chosen).to_be_checked()
    page.get_by_role("button", name="Set it on screen").click()
    expect(page.get_by_test_id("stAlert")).to_contain_text(f"Add with a trade ({form})")


def take_in_a_browser(screen, form, answering):
    screen.tap("work", f"work:check-up/{form.name}", "next")
    while (scene := screen.device.scene).name == "check-up":
        expect(screen.page.locator("#key-help, .tick, .right, #board-tried")).to_have_count(0)
        screen.tap(action_for(scene, answering))
    screen.tap("done")


def stored_marks(site, form):
    """For each child, whether each question was right, by the test's own arithmetic."""
    query = select(answers).where(answers.c.source_id == form.name).order_by(answers.c.id)
    marks = {}
    with site.database.read() as db:
        for row in db.execute(query):
            true = {"choose": {A: 2, B: 3}[form], "true-or-false": 0}.get(row.kind)
            true = sum(map(int, row.question.split(" + "))) if true is None else true
            marks.setdefault(row.child_id, []).append(row.tries == str(true))
    return marks


def test_from_a_check_up_through_a_groups_lesson_to_the_second_check_up(browser, server, site):
    ada, ben, cy, di = everyone = enrol(site, "Oak", *NAMES)
    screen = Screen(browser, server, site, token=at_home(site, ada).token)

    def the_others_take(form, *ways):
        for child, answering in zip((ben, cy, di), ways, strict=True):
            answer(
                at_home(site, child).tap("work", f"work:check-up/{form.name}", "next"), answering
            )

    with GrownUp(browser, server, site) as teacher:
        set_on_screen(teacher, "Before")
        take_in_a_browser(screen.open(), A, by_number(A.name, drops_the_carry, q3=not_yet))
        the_others_take(A, drops_the_carry, by_number(A.name, q8=wrong, q9=not_yet), right)

        page = teacher.open("group")
        group = page.get_by_test_id("stExpander").filter(has_text="Ada Moss")
        expect(group.locator("summary")).to_contain_text("Ada Moss, Ben Hale")
        expect(group).not_to_contain_text("Cy Dean")
        group.get_by_role("button", name=re.compile("^Set")).click()
        expect(group).to_contain_text("0 of 2")
        screen.open().tap("work")
        (lesson,) = (tap for tap in screen.device.scene.taps if tap.startswith("work:lesson/"))
        screen.device.tap(lesson).play_until("holed")
        screen.device.tap("home")
        assert ["work" in at_home(site, child).scene.taps for child in everyone] == [
            *(False, True, False, False)
        ]
        teacher.open("group")
        expect(group).to_contain_text("1 of 2")

        set_on_screen(teacher, "After")
        take_in_a_browser(screen.open(), B, by_number(B.name, q6=drops_the_carry))
        the_others_take(B, drops_the_carry, right, by_number(B.name, q10=wrong))

        page = teacher.open("check_ups")
        before, after = stored_marks(site, A), stored_marks(site, B)
        scores = [(sum(before[child]), sum(after[child])) for child in everyone]
        assert scores == [(1, 9), (2, 2), (8, 10), (10, 9)]
        rows = page.locator(".check-up-children tbody tr")
        expect(rows.locator("th")).to_have_text(NAMES)
        expect(rows.locator(".score b")).to_have_text([f"{n} of 10" for two in scores for n in two])
        expect(rows.locator(".change")).to_have_text(["+8", "0", "+2", "−1"])
        signs = [sign == "✓" for sign in rows.locator(".mark").all_inner_texts()]
        assert signs == [mark for child in everyone for mark in (*before[child], *after[child])]
        missed = [
            Counter(marks[child][place] for child in everyone)[False]
            for place in range(10)
            for marks in (before, after)
        ]
        expect(page.locator(".check-up-questions .missed")).to_have_text(
            [f"{count} of 4 missed it" if count else "All 4 right" for count in missed]
        )
        expect(page.get_by_text("from 21 to 30 right, out of 40")).to_be_visible()
        with teacher.download("Each child (CSV)").path().open(encoding="utf-8-sig") as file:
            exported = [(int(row["A right"]), int(row["B right"])) for row in csv.DictReader(file)]
        assert exported == scores
    screen.context.close()
    assert screen.errors == []
