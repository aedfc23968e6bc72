"""It records nothing, names no child, and only the PIN takes it down."""

import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from starlette.requests import Request

from golf_learn import backups
from golf_learn.access import pin
from golf_learn.play import respond, whiteboard
from golf_learn.records import browsers, restoring, tables
from golf_learn.screen import LEAVE_WHITEBOARD
from golf_learn.web import current
from golf_learn.web.grown_ups.whiteboard import respond as follow_link
from tests.classroom import enrol, everything_stored
from tests.grown_ups import PIN, TOKEN, page_test, set_pin, sign_in
from tests.random_player import Walker
from tests.whiteboard.front import Front


def is_open(front):
    return pin.is_open(front.site.database, front.id, datetime.now(UTC))


def follow(site, address, token=TOKEN, came_from="same-origin"):
    """Where the link leads."""
    current.serve(site)
    parts = urlsplit(address)
    headers = {b"cookie": f"{current.COOKIE}={token}", b"sec-fetch-site": came_from}
    scope = {"type": "http", "path": parts.path, "query_string": parts.query.encode()}
    request = Request({**scope, "headers": [(k, v.encode()) for k, v in headers.items()]})
    return follow_link(request).headers["location"]


@pytest.mark.parametrize("mode", [{}, {"classroom": True}, {"demo": True}], ids=str)
def test_nothing_is_recorded_and_no_child_is_named(site, mode):
    class Watched(Front):
        def send(self, action, stamp=None):
            assert "Zuleika" not in self.html
            return super().send(action, stamp)

    (child,) = enrol(site, "Oak", "Zuleika Moss")
    assert "Zuleika" in Front(site).tap(f"child:{child}").html  # who was playing here last
    front, before = Watched(replace(site, **mode)), everything_stored(site)
    front.put_up().show("47 + 38", "columns", "line").click_to_the_end().tap("deal", "reveal")
    front.tap("home", "units", "unit:add-with-a-trade", "lesson:add-regroup")
    while not front.scene.attempt:
        front.tap("forward")
    front.tap("answer:1", "help", f"answer:{front.scene.attempt.question.answer}")
    while "forward" in (taps := front.scene.taps):
        front.tap("reveal" if "reveal" in taps else "forward")
    front.tap("home", "courses", "rules:little").click_to_the_end()
    assert front.scene.name == "end"
    whiteboard.take_down(site, front.id, front.now)
    after = everything_stored(site)
    assert [name for name in after if after[name] != before[name]] == ["browsers"]
    assert [(row.child_id, row.place) for row in after["browsers"]] == [(None, {})]


def test_pressing_anything_keeps_it_up(site):
    walker = Walker(site, seed=2)
    walker.teach(taps=25)
    assert {"scene whiteboard-pictures", "scene table"} <= walker.reached


def test_no_pause_reload_or_sign_out_interrupts_it(any_site):
    enrol(any_site, "Oak", "Ada Moss")
    front = Front(replace(any_site, classroom=True)).put_up().show("47 + 38", "line")
    shown = front.tap("forward").html
    front.now += timedelta(hours=3)
    respond.opened(front.site, front.id, front.now)
    with any_site.database.write() as db:
        browsers.sign_out(db)
        browsers.forget_strangers(db, front.now, keep=0)
    assert front.html == shown
    assert front.tap("reveal").sentence == "47 + 38 = 85."


def test_restoring_a_backup_does_not_take_it_down(front, site, tmp_path):
    backups.save(site, tmp_path / "backup.zip")
    front.show("47 + 38")
    restoring.restore(tmp_path / "backup.zip", site.folder, site.database)
    assert front.sentence == "What is 47 + 38?"


@pytest.mark.parametrize("action", ["home", "back", "switch", "new", respond.WAY_OUT])
def test_no_tap_leads_off_it(front, action):
    for _ in range(3):
        front.send(action)
        assert front.page.on_whiteboard


@pytest.mark.parametrize("args", [None, {"board": {"page": "unheard-of"}}, {"board": 3}])
def test_a_board_that_cannot_be_read_starts_afresh_and_does_not_show_the_door(front, args):
    with front.site.database.write() as db:
        db.execute(tables.browsers.update().values(place={"screen": "whiteboard", "args": args}))
    assert front.tap("deal").page.on_whiteboard


def test_its_link_needs_the_pin_and_then_locks_the_pages(site):
    front, link = Front(site, TOKEN), f"{current.WHITEBOARD}?lesson=add-regroup"
    set_pin(site)
    assert follow(site, link) == "/grown-ups/whiteboard?lesson=add-regroup&starting=1"
    sign_in(site)
    assert follow(site, link, came_from="cross-site").startswith("/grown-ups/")
    assert follow(site, f"{link}-gone").startswith("/grown-ups/")
    assert not front.page.on_whiteboard
    assert follow(site, link) == "/"
    assert "Trade with blocks" in front.click_to_the_end().sentence
    sign_in(site)
    follow(site, current.WHITEBOARD)
    assert not is_open(front)


def goes_straight_on(app):
    return any("location.replace" in html.proto.body for html in app.get("html"))


def test_the_pin_page_has_a_link_to_it(site):
    set_pin(site)
    with page_test(site, signed_in=False) as app:
        assert f'href="{current.WHITEBOARD}"' in app.get("html")[0].proto.body


@pytest.mark.parametrize(
    ("classes", "query", "straight"),
    [(1, {}, True), (1, {"lesson": "gone"}, False), (2, {}, False)],
)
def test_the_pin_leads_straight_to_it_if_there_is_nothing_to_choose(site, classes, query, straight):
    for name in ("Oak", "Elm")[:classes]:
        enrol(site, name, "Zuleika Moss")
    set_pin(site)
    with page_test(site, "whiteboard", signed_in=False, starting="1", **query) as app:
        app.text_input[0].input(PIN)
        assert goes_straight_on(app.button[0].click().run()) == straight
        assert goes_straight_on(app.run()) == straight


def test_a_link_alone_does_not_start_it_while_the_pages_are_open(site):
    with page_test(site, "whiteboard", starting="1") as app:
        assert not goes_straight_on(app)


def test_a_child_s_screen_starts_without_it():
    script = "import sys, golf_learn.screen.replies; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = "golf_learn.activities.whiteboard"
    assert {name for name in loaded if "whiteboard" in name} == {ours, f"{ours}.state"}


def test_leaving_asks_for_the_pin_even_if_another_tab_has_entered_it(site):
    front = Front(site, TOKEN).put_up()
    enrol(site, "Oak", "Zuleika Moss")
    sign_in(site)
    assert follow(site, LEAVE_WHITEBOARD) == "/grown-ups/whiteboard?leaving=1"
    with page_test(site, "whiteboard", signed_in=False, leaving="1") as app:
        app.text_input[0].input("000000")
        app.button[0].click().run()
        assert "Back to the whiteboard" in app.get("html")[0].proto.body
        assert front.page.on_whiteboard
        app.text_input[0].input(PIN)
        assert app.button[0].click().run().title[0].value == "Whiteboard"
    assert not front.page.on_whiteboard


def test_the_page_offers_the_lesson_of_a_link_and_can_close_a_board_that_is_up(site):
    front = Front(site, TOKEN).put_up()
    with page_test(site, "whiteboard", lesson="add-regroup") as app:
        assert 'href="/golf/whiteboard?lesson=add-regroup"' in app.main.get("html")[0].proto.body
        assert front.page.on_whiteboard
        app.main.button[0].click().run()
        assert not front.page.on_whiteboard
    with page_test(site, "whiteboard", lesson="gone") as app:
        assert "no such lesson" in app.warning[0].value


def test_a_demo_needs_no_pin_for_it(site):
    demo = replace(site, demo=True)
    assert follow(demo, current.WHITEBOARD) == "/"
    with page_test(demo, "whiteboard", signed_in=False, leaving="1"):
        assert not whiteboard.is_up(site, current.id_of(TOKEN))
