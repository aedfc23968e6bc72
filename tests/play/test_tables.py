"""Setting up a family table, and growing out of the gentle bot."""

from dataclasses import replace

from golf_learn.people.players import save_player
from golf_learn.records import children, tables
from tests.device import Device


def at_home(device, **options):
    return device.join(**options).tap("home")


def test_six_sit_down_and_a_seventh_cannot(device):
    at_home(device).tap("table")
    assert "next" not in device.scene.taps
    device.tap("add:child", "new", "animal:owl", "age:8", "add:guest", "seat:guest-3")
    for bot in ("birdie", "puffin", "robin"):
        device.tap("add:bot", f"seat:{bot}")
    assert not [tap for tap in device.scene.taps if tap.startswith("add")]
    device.tap("leave:4", "add:guest", "seat:guest-4", "next")
    assert "rules:little" not in device.scene.taps
    seats = device.tap("level:steady", "start").game.seats
    assert [seat.face for seat in seats] == ["fox", "owl", "guest-3", "birdie", "robin", "guest-4"]
    assert [seat.bot_level for seat in seats] == [None, None, None, "steady", "steady", None]


def test_a_table_game_is_saved_beside_each_childs_own(device, site):
    foxs = device.join().game
    owls = Device(site, "b" * 64).join("owl", 9)
    owl = owls.page.player.id
    table = device.tap("home", "table", "add:child", f"seat:{owl}", "next", "start").game
    assert device.tap("home", "play").game == foxs
    assert owls.tap("home", "table").game == table
    owls.play_until("end")
    answered = {(row.child_id, row.source_id) for row in device.rows(tables.answers)}
    assert answered == {(foxs.seats[0].child_id, table.id), (owl, table.id)}
    assert len(device.rows(tables.stickers)) == 2


def test_one_child_with_no_minus_turns_it_off_for_the_table(device, site):
    at_home(device)
    owl = Device(site, "b" * 64).join("owl").page.player.id
    with site.database.write() as db:
        children.change(db, owl, settings={"no_minus": True})
    device.tap("real", "add:child", f"seat:{owl}", "next", "tour", "rules:knock", "start")
    assert device.game.rules == "knock+no-minus"


def test_a_child_who_keeps_winning_is_offered_the_next_bot(device, site):
    device.join(age=7).play_until("end")
    player = device.page.player
    for wins, offered in ((2, False), (3, True)):
        with site.database.write() as db:
            save_player(db, player.remembering(wins=wins))
        assert (device.scene.shows.suggested == "steady") == offered
    assert device.tap("try").game.seats[1] == replace(device.game.seats[1], face="eagle")
    assert device.game.seats[1].bot_level == "steady"
    assert device.page.player.profile.wins == 0


def test_in_a_classroom_a_shared_game_waits_for_each_child_to_sign_in(device, site):
    at_home(device)
    owl = Device(site, "b" * 64).join("owl").page.player.id
    device.tap("table", "add:child", f"seat:{owl}", "next", "start", "home")
    device.site = replace(site, classroom=True)
    assert set(device.tap("table").scene.taps) == {"add:child", "home"}
    device.tap("home", "new-table", "add:child")
    assert not [tap for tap in device.scene.taps if tap.startswith("seat:") or tap == "new"]
