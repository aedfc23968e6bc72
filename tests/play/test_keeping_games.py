"""No game or answer is lost or changed without a word."""

import pytest

from golf_learn.activities.player import Profile
from golf_learn.progress.past_games import past_games
from golf_learn.records import children, stored, tables
from golf_learn.tutor.learner import Learner
from golf_learn.tutor.skills import skill_of
from golf_learn.words import say

WITH_A_GUEST = ("add:guest", "seat:guest-1", "next")
# How to set each kind of game up from its button at home, and a first move in it.
MODES = {
    "play": ((), ("draw",)),
    "table": (WITH_A_GUEST, ("ready", "draw")),
    "real": (WITH_A_GUEST, ("card:7",)),
}


def statuses(device):
    return {row.id: row.status for row in device.rows(tables.games)}


def real_cards(device, *hands):
    device.tap("real", *WITH_A_GUEST, "start").play_until("enter")
    for hand in hands:
        device.tap(*(f"card:{card}" for card in hand.split()), "next")
    device.play_until("sum")
    return device


@pytest.mark.parametrize("button", MODES)
def test_a_new_game_asks_before_it_ends_one_that_has_begun(device, button):
    setting_up, moves = MODES[button]
    device.join().play_until("end")
    device.tap("home", button, *setting_up, *["start"] * bool(setting_up))
    device.play_until(lambda scene: moves[0] in scene.taps)
    old = device.tap(*moves).game
    new_game = ("home", f"new-{button}", *setting_up, "start")
    assert "not finished" in say(device.tap(*new_game).scene.say)
    assert device.tap("no").game == old
    assert device.tap(*new_game, "yes").game.id != old.id
    assert statuses(device)[old.id] == "left"


def test_a_new_table_asks_before_it_ends_the_game_of_anyone_who_is_seated(device):
    fox = device.join().page.player.id
    device.tap("home", "table", *WITH_A_GUEST, "start").play_until("table")
    old = device.tap("ready", "draw").game
    device.tap("home", "switch").join("owl")
    new_game = ("home", "table", "add:child", f"seat:{fox}", "next", "start")
    assert say(device.tap(*new_game).scene.say).startswith("Fox has a game that is not finished")
    assert device.tap("no").game == old
    device.tap(*new_game, "yes")
    assert statuses(device)[old.id] == "left"


@pytest.mark.parametrize("holes", [1, 3])
def test_playing_again_after_finishing_early_is_as_long_as_was_chosen(device, holes):
    device.join(age=9).play_until(lambda s: s.name == "scorecard" and s.scores.hole == holes)
    device.tap("finish", "yes").play_until("end")
    assert device.tap("again").game.length == 9


def test_a_finished_game_stays_finished_while_it_is_being_corrected(device, site):
    real_cards(device.join().tap("home"), "2 3 4 5", "K A 2 3").play_until("scorecard")
    device.tap("finish", "yes").play_until("end")
    first = device.game
    device.tap("fix", "home", "real", *WITH_A_GUEST, "start")
    assert statuses(device)[first.id] == "finished"
    with site.database.read() as db:
        assert past_games(db, first.seats[0].child_id, 5)[1].winners == (1,)


def test_a_finished_game_can_be_corrected_from_home_with_no_second_sticker(device):
    real_cards(device.join().tap("home"), "2 3 4 5", "K A 2 3").play_until("scorecard")
    device.tap("finish", "yes").play_until("end")
    device.tap("again", "home", "fix-real", "fix:1", "remove:0", "card:Q", "next", "next")
    assert say(device.scene.say) == "Fox wins with 14!"
    assert len(device.rows(tables.stickers)) == 1


@pytest.mark.parametrize("when", ["sum", "scorecard"])
def test_a_true_answer_to_a_mistyped_hand_does_not_stay_a_miss(device, when):
    real_cards(device.join(age=10).tap("home"), "6 Q 2 A", "K A 2 3").tap("answer:20")
    if when == "scorecard":
        device.play_until(lambda scene: scene.wait)
        assert device.page.player.profile.learner != Learner()
        device.tap("next")
    device.tap("fix", "fix:0", "remove:0", "card:7", "next", "next")
    assert device.rows(tables.answers) == []
    (child,) = device.rows(tables.children)
    assert stored.load(Profile, child.profile).learner == Learner()


def test_a_real_miss_stays_on_record_after_a_correction(device):
    real_cards(device.join(age=10).tap("home"), "6 Q 2 A", "K A 2 3").tap("answer:30", "answer:19")
    device.tap("fix", "fix:0", "remove:0", "card:7", "next", "next")
    assert [row.tries for row in device.rows(tables.answers)] == ["30 19"]


def test_a_new_focus_reaches_a_round_of_practice_that_is_under_way(device, site):
    child = device.join(age=8).tap("home", "practise").page.player.id
    device.play_until(lambda scene: scene.progress.done == 1)
    device.tap("help", "home")
    before = device.rows(tables.answers)
    with site.database.write() as db:
        children.change(db, child, settings={"age": 8, "focus": "subtract-regroup"})
    scene = device.tap("practise").scene
    assert skill_of(scene.attempt.question) == "subtract-regroup"
    assert scene.progress.done == 1
    assert device.tap("home", "practise").scene.attempt == scene.attempt
    assert set(before) < set(device.tap("help").rows(tables.answers))


def test_a_new_child_can_go_back_and_give_another_age(device):
    assert device.join(age=5).tap("back", "age:9").page.player.settings.age == 9
    assert (device.game.rules, device.game.length) == ("family", 9)
    assert len(device.rows(tables.children)) == 1
    assert "back" not in device.tap("next").scene.taps
