"""A fault in the program leaves a way home and harms nothing. Only a fault in storage waits."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from golf_learn.activities import practice
from golf_learn.activities.golf import turns
from golf_learn.play import home, respond
from golf_learn.records import games, tables
from golf_learn.records.errors import StorageError
from golf_learn.screen import drawing
from golf_learn.screen.drawing import Waiting
from golf_learn.screen.replies import reply
from tests.classroom import enrol, password_taps


@pytest.fixture
def send(device):
    return lambda action="", stamp="": reply(device.site, device.id, action, stamp, here=True)


def scene_of(sent):
    return re.search(r'data-scene="(.*?)"', sent.html)[1]


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize("error", [TypeError, AssertionError, KeyError, ValueError])
def test_an_error_in_a_game_leaves_a_way_home_and_the_game_as_it_was(
    device, send, monkeypatch, error
):
    device.join().play_until("table")
    before = device.tap("draw").rows(tables.games)
    stamp = device.page.stamp
    with monkeypatch.context() as broken:
        broken.setattr(turns, "_moving", failing(error))
        assert 'data-tap="way-out"' in send().html
        assert scene_of(send("next", stamp)) == "trouble"
        assert scene_of(send("way-out")) == "home"
    assert device.rows(tables.games) == before
    assert "keep0" in device.tap("play").scene.taps


def test_an_error_in_practice_does_not_start_it_afresh(device, send, monkeypatch):
    before = device.join().tap("home", "practise", "help", "home").rows(tables.activities)
    stamp = device.page.stamp
    monkeypatch.setattr(practice, "scene", failing(TypeError))
    assert scene_of(send("practise", stamp)) == "trouble"
    assert device.rows(tables.activities) == before


def test_an_error_in_drawing_leaves_a_way_home(device, send, monkeypatch):
    device.join().play_until("sum")
    monkeypatch.setattr(drawing, "draw_board", failing(AttributeError))
    assert [scene_of(send()), scene_of(send("way-out"))] == ["trouble", "home"]


def test_an_error_at_home_leads_to_the_door(device, send, monkeypatch):
    device.join().tap("home")
    monkeypatch.setattr(home, "home", failing(TypeError))
    assert [scene_of(send()), scene_of(send("way-out"))] == ["trouble", "who"]


def test_the_way_out_is_no_way_past_still_you(device, site):
    (child,) = enrol(site, "Oak", "Ada Moss")
    device.site = replace(site, classroom=True)
    device.tap(f"child:{child}", *password_taps(site, child), "stickers")
    device.now += timedelta(minutes=5)
    assert device.tap("way-out").page.player is None


def test_a_fault_in_storage_waits(send, monkeypatch):
    monkeypatch.setattr(respond, "show", failing(StorageError("The disk is full.")))
    assert isinstance(send(), Waiting)


def test_a_row_that_the_database_will_never_take_does_not_wait(device, send, monkeypatch):
    stamp = device.join().page.stamp
    monkeypatch.setattr(games, "_changing", lambda *_: {"step": None})
    assert scene_of(send("next", stamp)) == "trouble"


def test_totals_typed_for_two_guests_are_shown(device, send):
    device.join(age=8).tap("home", "real", "add:guest", "seat:guest-1", "add:guest", "seat:guest-2")
    device.tap("next", "start", "card:7", "card:Q", "card:2", "card:A", "next")
    device.tap("total", "answer:12", "total", "answer:5").play_until("shown")
    assert scene_of(send()) == "shown"
