"""The table, Knock Golf and real cards, each to its end in a real browser."""

import pytest
from playwright.sync_api import expect

from golf_learn.records import tables
from tests.browser.test_game import stack

pytestmark = pytest.mark.slow


def finish_after_this_hole(screen):
    screen.play_until("scorecard")
    screen.tap("finish", "yes")
    screen.play_until("end")


def test_a_table_game_hides_each_players_cards_from_the_next(screen):
    screen.device.join(age=9).tap("home")
    page = screen.hold_still().open().page
    screen.tap("table", "add:child", "new", "animal:owl", "age:9", "add:guest", "seat:guest-3")
    screen.tap("next", "start")
    screen.play_until("table")
    assert screen.sentence == "Pass to Fox. Everyone else, look away."
    assert page.locator(".card.secret").count() == 0
    screen.tap("ready")
    assert page.locator(".card.secret").count() == page.locator("#seat-0 .secret").count() == 2
    screen.tap("draw", "keep0")
    expect(screen.button("I'm Owl")).to_be_visible()
    assert page.locator(".card.secret").count() == 0
    finish_after_this_hole(screen)
    assert len({row.child_id for row in screen.device.rows(tables.answers)}) == 2
    expect(page.get_by_role("img", name="a new sticker")).to_have_count(2)


def test_a_knock_game_with_a_trick_shot(screen):
    device = screen.device.join(age=9).tap("home")
    page = screen.hold_still().open().page
    screen.tap("new-play", "tour", "rules:knock", "start")
    stack(device, "JS JH KC KD")
    screen.catch_up()
    screen.play_until("table")
    assert page.locator(".card.sideways").count() == 2
    screen.tap("knock")
    screen.play_until(lambda scene: scene.name == "trick" and "yes" in scene.taps)
    assert screen.sentence == "A hand was dealt under par. Try a trick shot?"
    screen.tap("yes")
    screen.play_until(lambda scene: scene.wait)
    expect(page.get_by_role("img", name="a new sticker")).to_be_visible()
    finish_after_this_hole(screen)
    assert screen.sentence.startswith("You win with −2.")
    assert [row.reason for row in device.rows(tables.stickers)] == ["trick", "game"]


def test_a_game_with_real_cards(screen):
    screen.device.join(age=8).tap("home")
    page = screen.hold_still().open().page
    screen.tap("real", "add:guest", "seat:guest-4", "next", "start")
    screen.tap("card:J", "card:Q", "card:4", "card:A", "next", "total", "answer:-5", "next")
    finish_after_this_hole(screen)
    expect(page.get_by_role("img", name="Fox: 25")).to_be_visible()
    screen.tap("fix", "fix:0", "remove:1", "card:J", "next", "next")
    expect(page.get_by_role("img", name="Fox: 5")).to_be_visible()
    assert screen.sentence.startswith("Grandpa wins with −5!")
