from datetime import UTC, datetime

import pytest

from golf_learn.access import picture_passwords
from golf_learn.people import managing
from golf_learn.people.managing import ChangeError
from golf_learn.people.names import names_for_grown_ups
from golf_learn.people.players import settings_of
from golf_learn.people.today import set_today
from golf_learn.records import children, restoring
from tests.databases import everything
from tests.device import Device
from tests.fixtures.make_release_fixtures import RELEASES

NOW = datetime.now(UTC)


@pytest.fixture
def school(any_site):
    """Zoë and Łucja share a class and two games. The owl has played alone."""
    restoring.restore(RELEASES / "0.1.0" / "backup.zip", any_site.folder, any_site.database)
    with any_site.database.read() as db:
        return children.everyone(db)


def test_a_class_setting_reaches_every_child_and_leaves_their_other_choices(site):
    with site.database.write() as db:
        class_id = managing.add_class(db, "2B", NOW)
        ana, tom = (managing.add_child(db, name, "", class_id, NOW) for name in ("Ana", "Tom"))
        managing.set_for_child(db, ana, {"age": 9, "sound": False, "method": "columns"})
        assert "age" not in managing.shared_values(children.in_class(db, class_id))
        managing.set_for_class(db, class_id, {"age": 6, "method": "line"})
        late = managing.add_child(db, "Zoë", "", class_id, NOW)
        managing.set_for_child(db, tom, {"method": "columns"})
        found = [settings_of(children.load(db, one)) for one in (ana, tom, late)]
    assert [(one.age, one.method, one.sound) for one in found] == [
        (6, "line", False),
        (6, "columns", True),
        (6, "line", True),
    ]


def test_renaming_and_moving_keep_the_childs_game(site, device):
    game = device.join("fox").game
    child_id = game.seats[0].child_id
    with site.database.write() as db:
        class_id = managing.add_class(db, "2B", NOW)
        managing.change_child(db, child_id, "  Zoe\u0308\0 ", "Lee", class_id, "owl")
        assert [child.id for child in children.in_class(db, class_id)] == [child_id]
    assert (device.page.player.name, device.game.seats[0].face) == ("Zoë", "owl")
    assert device.game.holes == game.holes


def test_a_child_who_moves_keeps_their_settings_and_takes_up_the_classs_activity(site):
    with site.database.write() as db:
        oak, elm = (managing.add_class(db, name, NOW) for name in ("Oak", "Elm"))
        managing.set_for_class(db, oak, {"age": 8})
        ana = managing.add_child(db, "Ana", "", None, NOW)
        managing.set_for_child(db, ana, {"age": 8})
        set_today(db, None, "game", "compare")
        set_today(db, oak, "lesson", None)
        found = []
        for class_id in (oak, elm, None):
            managing.change_child(db, ana, "Ana", "", class_id, "fox")
            found.append(settings_of(children.load(db, ana)))
    assert [(one.age, one.activity, one.focus) for one in found] == [
        (8, "lesson", None),
        (8, "any", None),
        (8, "any", None),
    ]


def test_a_change_that_makes_no_sense_says_why(site):
    with site.database.write() as db:
        class_id = managing.add_class(db, "2B", NOW)
        for said, attempt in {
            "already a class called 2B": lambda: managing.add_class(db, " 2 b", NOW),
            "name for the class": lambda: managing.rename_class(db, class_id, " "),
            "given name": lambda: managing.add_child(db, "", "Lee", None, NOW),
            "up to 100": lambda: managing.add_child(db, "a" * 101, "", None, NOW),
            "class has been deleted": lambda: managing.add_child(db, "Ana", "", "gone", NOW),
            "child has been deleted": lambda: managing.set_for_child(db, "gone", {}),
            "animals": lambda: managing.add_child(db, "Ana", "", None, NOW, "yeti"),
            "not a choice": lambda: managing.set_for_class(db, class_id, {"age": 40}),
        }.items():
            with pytest.raises(ChangeError, match=said):
                attempt()


def test_namesakes_are_listed_apart(site):
    with site.database.write() as db:
        for name, animal in [("Sam", "fox"), ("Sam", "owl"), ("Sam", "owl"), ("", "pig")]:
            children.add(db, animal, datetime.now(UTC), given_name=name)
        names = sorted(names_for_grown_ups(children.everyone(db)).values())
    assert names == ["Pig", "Sam (Fox)", "Sam (Owl) 1", "Sam (Owl) 2"]


def test_deleting_a_child_takes_all_their_rows_and_nobody_elses(any_site, school):
    owl = school[2]
    device = Device(any_site).tap(f"child:{owl.id}", "tour", "rules:family")
    with any_site.database.write() as db:
        picture_passwords.admits(db, owl, ["sun"], NOW)
    before, stamp = everything(any_site, ["browsers"]), device.page.stamp
    (solo,) = (seat["game_id"] for seat in before["seats"] if seat["child_id"] == owl.id)
    managing.delete_child(any_site, owl.id)
    assert everything(any_site, ["browsers"]) == {
        table: [row for row in rows if owl.id not in repr(row) and solo not in repr(row)]
        for table, rows in before.items()
    }
    assert not device.send("start", stamp)
    assert device.scene.name == "who"


def test_a_guest_takes_the_seat_of_a_child_deleted_in_mid_sum(any_site, school):
    zoe, lucja, _ = school
    device = Device(any_site).tap(f"child:{lucja.id}", "table")
    managing.delete_child(any_site, zoe.id)
    assert [(seat.face, seat.child_id) for seat in device.game.seats] == [
        ("guest-1", None),
        (lucja.animal, lucja.id),
        ("guest-3", None),
    ]
    device.play_until("scorecard", most=100)
    assert zoe.id not in repr(everything(any_site))


def test_deleting_a_class_leaves_no_trace_of_its_children(any_site, school):
    zoe, lucja, owl = school
    with pytest.raises(ChangeError, match="just joined"):
        managing.delete_class(any_site, zoe.class_id, [zoe.id])
    managing.delete_class(any_site, zoe.class_id, [zoe.id, lucja.id])
    rows = everything(any_site)
    assert (rows["classes"], [child["id"] for child in rows["children"]]) == ([], [owl.id])
    assert [game["mode"] for game in rows["games"]] == ["solo"]
    for file in any_site.folder.glob("golf-learn.sqlite*"):
        assert "Wójcik".encode() not in file.read_bytes()
