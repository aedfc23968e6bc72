"""The way of a tap, against a real database."""

import threading
from random import Random

import pytest

from golf_learn.play import respond
from golf_learn.records import tables
from golf_learn.site import open_site
from golf_learn.words import say
from tests.device import Device


def at_the_table(device):
    device.join().play_until("table")
    return device


def everything(device):
    return [device.rows(table) for table in tables.metadata.sorted_tables]


def change(device, table, **values):
    with device.site.database.write() as db:
        db.execute(table.update().values(**values))


@pytest.mark.parametrize(
    ("age", "rules", "holes"), [(5, "little", 3), (7, "family+no-minus", 3), (8, "family", 9)]
)
def test_an_animal_and_an_age_start_a_game(device, age, rules, holes):
    game = device.join(age=age).game
    assert (game.rules, game.length) == (rules, holes)
    assert [seat.face for seat in game.seats] == ["fox", "birdie"]


def test_children_who_share_a_device_each_keep_their_own_game(device):
    foxs = at_the_table(device).tap("draw").game
    device.tap("home", "switch", "new")
    assert "animal:fox" not in device.scene.taps
    assert device.join("owl").game.id != foxs.id
    device.tap("home", "switch", f"child:{foxs.seats[0].child_id}", "play")
    assert device.game == foxs


def test_every_tap_of_a_game_is_found_again_by_a_new_server(device, site):
    reopened = open_site(site.folder)
    fresh = Device(reopened)
    device.join()
    while (page := device.page).scene.name != "end":
        assert (fresh.page.stamp, say(fresh.scene.say)) == (page.stamp, say(page.scene.say))
        device.tap(device.next_action(page.scene))
    reopened.database.close()
    assert device.saved.status == "finished"
    assert len(device.rows(tables.stickers)) == 1


def test_a_wrong_answer_is_saved_before_the_sum_is_finished(device):
    scene = device.join(age=10).play_until("sum")
    wrong = scene.attempt.question.answer + 50
    device.tap(f"answer:{wrong}")
    (row,) = device.rows(tables.answers)
    assert (row.kind, row.tries, row.rung, row.solved) == ("hand", str(wrong), 1, False)


def test_a_tap_sent_twice_counts_once(device):
    stamp = at_the_table(device).page.stamp
    assert device.tap("draw", "keep0").game.hole.turns_done == 2
    assert not device.send("draw", stamp)  # which is on offer again
    stamp = device.page.stamp
    assert [device.send("draw", stamp), device.send("draw", stamp)] == [True, False]
    assert (device.game.hole.turns_done, device.game.hole.stage) == (2, "drawn")


@pytest.mark.parametrize("same_browser", [True, False])
def test_tabs_that_tap_at_the_same_moment_make_one_move(device, site, same_browser):
    child = at_the_table(device).tap("draw").page.player.id
    tabs = [device] * 4
    if not same_browser:
        tabs = [Device(site, letter * 64).tap(f"child:{child}", "play") for letter in "bcde"]
    taps = [(tab.id, respond.Tap("keep0", tab.page.stamp)) for tab in tabs]
    together, results = threading.Barrier(len(taps)), []

    def tap(browser, what):
        together.wait()
        results.append(respond.apply(site, browser, what, device.now, Random(1)))

    threads = [threading.Thread(target=tap, args=sent) for sent in taps]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(results) == [False, False, False, True]
    assert device.game.hole.turns_done == 2


@pytest.mark.parametrize(
    "action", ["keep0", "knock", "next", "again", "answer:3", "age:6", "'; --"]
)
def test_a_tap_that_was_not_offered_changes_nothing(device, action):
    before = everything(at_the_table(device))
    assert not device.send(action)
    assert everything(device) == before


def test_a_child_cannot_move_in_birdies_turn(device):
    device.join().play_until("scorecard")
    device.tap("next").play_until("table")
    assert device.game.hole.seat == 1
    assert not device.send("draw")


def test_play_again_keeps_the_choices(device):
    device.join().tap("home", "new-play", "tour", "rules:knock", "memory", "start")
    device.play_until("end")
    first = device.game
    again = device.tap("again").game
    assert (again.rules, again.memory, again.length, len(again.holes)) == ("knock", True, 3, 1)
    assert again.id != first.id
    assert sorted(row.status for row in device.rows(tables.games)) == [
        "finished",
        "left",
        "playing",
    ]


def test_a_game_whose_step_is_unreadable_goes_on_from_its_moves(device):
    moves = at_the_table(device).tap("draw").game.hole.moves
    change(device, tables.games, step="{")
    assert device.game.hole.moves == moves
    assert "keep0" in device.scene.taps


@pytest.mark.parametrize(
    "damage",
    [
        {"holes": "not json"},
        {"holes": "[]"},
        {"holes": '[{"rules": "family", "deck": "AS"}]'},
        {"step": '{"todo": [{"kind": "unheard-of"}]}'},
        {"rules": "unheard-of", "step": '{"todo": [{"kind": "intro"}]}'},
    ],
)
def test_an_unreadable_game_is_kept_and_does_not_lock_its_child_out(device, damage):
    change(at_the_table(device), tables.games, **damage)
    device.tap("next", "play").play_until("table")
    assert sorted(row.status for row in device.rows(tables.games)) == ["playing", "unreadable"]
