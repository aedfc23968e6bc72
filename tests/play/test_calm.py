"""Calm mode: nothing moves on by itself, and there is always a way on."""

from dataclasses import replace
from itertools import cycle

import pytest

from golf_learn.activities.player import AGES
from golf_learn.game.rules import RULE_SETS
from golf_learn.people import managing
from golf_learn.play import still_you
from golf_learn.records import tables
from golf_learn.screen.drawing import draw
from golf_learn.tutor.ladder import right_action
from tests.classroom import enrol, password_taps
from tests.device import Device
from tests.random_player import Choice, Walker, buttons, every_choice


def make_calm(site, child_id, calm=True):
    with site.database.write() as db:
        managing.set_for_child(db, child_id, {"calm": calm})


def waits_for_a_tap(page):
    sent = draw(page)
    arrow = 'class="round hurry glow"' in sent.html and "next" in buttons(sent.html)
    return sent.wait is None and arrow and sent.speech.endswith(" Tap the arrow.")


def test_praise_waits_only_in_calm_mode(device):
    device.join().play_until(lambda scene: scene.attempt and scene.attempt.solved)
    assert draw(device.page).wait
    assert "arrow" not in draw(device.page).speech
    make_calm(device.site, device.page.player.id)
    assert waits_for_a_tap(device.page)


@pytest.mark.parametrize("calm", [False, True])
def test_birdie_moves_only_when_told_to(device, calm):
    device.join(age=8)
    make_calm(device.site, device.page.player.id, calm)
    device.play_until(lambda scene: "draw" in scene.taps)
    mine = device.game.hole.seat
    device.tap("draw", "keep0")
    if calm:
        assert device.game.hole.log[-1].seat == mine
        assert waits_for_a_tap(device.page)
        device.tap("next")
    assert device.game.hole.log[-1].seat != mine
    assert device.scene.shows.flights


def test_one_calm_child_makes_the_whole_table_wait(device):
    device.join(age=8).tap("home", "table", "add:child", "new", "animal:owl", "age:8")
    device.tap("add:bot", "seat:robin", "next", "start")
    make_calm(device.site, device.game.seats[1].child_id)
    assert not device.page.player.settings.calm
    waited = set()
    while (page := device.page).scene.name != "scorecard":
        if page.scene.wait:
            assert waits_for_a_tap(page)
            waited.add(page.scene.name)
        device.tap(device.next_action(page.scene))
    assert {"table", "sum"} <= waited


@pytest.fixture
def pupil(site):
    """In a calm class, part of the way through a sum, and idle for long enough to be asked."""
    (ada,) = enrol(site, "Oak", "Ada Moss")
    with site.database.write() as db:
        managing.set_for_class(db, "Oak", {"calm": True})
    device = Device(replace(site, classroom=True))
    device.tap(f"child:{ada}", *password_taps(site, ada), "play")
    device.play_until(lambda scene: scene.attempt)
    while not (action := right_action(device.scene.attempt)).startswith("answer:"):
        device.tap(action)
    before = draw(device.page)
    device.now += still_you.ASK_AFTER
    assert draw(device.page) == before
    return device.tap(f"answer:{device.scene.attempt.question.answer}")


def test_still_you_is_asked_at_the_next_tap_which_then_counts(pupil):
    assert pupil.scene.name == "still_you"
    assert pupil.rows(tables.answers) == []
    assert pupil.tap("still-me").scene.attempt.solved


def test_another_childs_tap_never_counts(pupil):
    assert pupil.tap("not-me").page.player is None
    assert pupil.rows(tables.answers) == []


class CalmWalker(Walker):
    def __init__(self, site, seed):
        super().__init__(site, seed, calm=True)
        self.waited = set()

    def look(self, page=None):
        scene = super().look(page)
        if self.page.calm and scene.wait:
            assert waits_for_a_tap(self.page), scene.name
            self.waited.add(scene.name)
        elif self.page.calm and "next-move" in draw(self.page).html and scene.attempt:
            board = scene.shows.board
            assert board.pointing or board.can_help, "No hand points, and no help can be had."
        return scene


@pytest.mark.slow
def test_a_calm_child_who_presses_anything_is_never_moved_on_and_never_stuck(site):
    walker = CalmWalker(site, seed=2)
    walker.have_luck()
    walker.learn(age=7)
    walker.watch_birdie()
    walker.do_set_work()
    walker.take_check_ups()
    for rules, age in zip(RULE_SETS, cycle(AGES)):
        walker.play(Choice("play", rules, "", False, age), finish=3)
        walker.play(Choice("table", rules, "", False, age), finish=5)
    timed = {"table", "sum", "shown", "level", "count", "trick"}
    while timed - walker.waited and walker.taps < 15_000:
        walker.play(walker.rng.choice(every_choice()), finish=1)
    assert walker.waited >= timed
