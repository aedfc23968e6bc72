from dataclasses import replace
from datetime import timedelta

import pytest

from golf_learn.access import picture_passwords, pin
from golf_learn.play import respond, stored_places
from golf_learn.play.places import Place, Seats
from golf_learn.records import browsers, children, tables
from golf_learn.records.browsers import Browser
from golf_learn.screen.drawing import draw
from tests.classroom import enrol, everything_stored, password_taps
from tests.device import Device
from tests.grown_ups import sign_in

WRONG = ["picture:sun"] * 3  # no password repeats a picture


@pytest.fixture
def school(site):
    return replace(site, classroom=True)


@pytest.fixture
def pupils(school):
    enrol(school, "Ash", "Zed Young")
    return enrol(school, "Oak", "Mia Baker", "Mia Brown", "Ali Khan")


@pytest.fixture
def tablet(school, pupils):
    return Device(school).tap("class:Oak", f"child:{pupils[0]}", *password_taps(school, pupils[0]))


def test_a_child_taps_their_class_their_name_and_their_pictures(school, pupils):
    device = Device(school).tap("class:Oak")
    assert [name for _, _, name in device.scene.shows.people] == ["Ali", "Mia Ba", "Mia Br"]
    first, *rest = password_taps(school, pupils[1])
    device.tap(f"child:{pupils[1]}", "picture:boat", "undo", first)
    assert device.page.player is None
    assert device.tap(*rest).page.player.id == pupils[1]
    assert device.scene.name == "home"


def test_a_child_gets_pictures_when_first_needed_and_the_page_never_holds_them(school, pupils):
    pages = []
    for token, picture in (("c", "sun"), ("d", "boat")):
        device = Device(school, token * 64).tap("class:Oak", f"child:{pupils[0]}")
        pages.append(draw(device.tap(f"picture:{picture}").page))
    assert pages[0] == pages[1]
    with school.database.read() as db:
        assert len(picture_passwords.pictures_of(children.load(db, pupils[0]))) == 3


def test_classmates_never_share_pictures_while_there_are_enough(school, monkeypatch):
    monkeypatch.setattr(picture_passwords, "PASSWORD_PICTURES", ("sun", "boat", "whale", "rocket"))
    ids = enrol(school, "Oak", *(f"Child{n}" for n in range(25)))
    one_by_one = {tuple(password_taps(school, child_id)) for child_id in ids[:12]}
    with school.database.write() as db:
        everyone = [children.load(db, child_id) for child_id in ids]
        *first, last = picture_passwords.ensure_picture_passwords(db, everyone).values()
    assert (len(one_by_one), len(set(first))) == (12, 4 * 3 * 2)
    assert last in first


def test_a_lone_class_is_not_asked_for_and_a_big_one_has_pages(school):
    assert Device(school).scene.name == "closed"
    enrol(school, "Oak", *(f"Child{n:02}" for n in range(40)))
    device = Device(school).tap("later")
    assert [name for _, _, name in device.scene.shows.people][:1] == ["Child36"]


def test_no_profile_can_be_made_or_opened_without_its_pictures(site, school, pupils):
    Device(site).tap("new", "animal:owl")  # left half way, before the classroom was started
    device, before = Device(school), everything_stored(school)
    for action in ("age:6", "new", "animal:owl", "home", f"child:{pupils[0]}", "still-me"):
        assert not device.send(action)
    assert everything_stored(school) == before
    device.tap("class:Oak", f"child:{pupils[0]}", *reversed(password_taps(school, pupils[0])))
    assert device.page.player is None


def test_wrong_pictures_slow_down_for_that_child_on_every_device(school, pupils):
    right = password_taps(school, pupils[0])
    other = Device(school, "c" * 64).tap("class:Oak", f"child:{pupils[0]}", *right[:2])
    guesser = Device(school).tap("class:Oak", f"child:{pupils[0]}", *WRONG * 3)
    assert guesser.scene.name == other.scene.name == "resting"
    assert not other.send(right[2])
    guesser.tap("back", f"child:{pupils[1]}", *password_taps(school, pupils[1]))
    assert guesser.scene.name == "home"
    other.now = guesser.now + timedelta(seconds=10)
    assert other.tap(right[2]).scene.name == "home"


def test_new_pictures_sign_that_child_out(school, pupils, tablet):
    old = password_taps(school, pupils[0])
    with school.database.write() as db:
        picture_passwords.reset(db, children.load(db, pupils[0]))
    assert tablet.scene.name == "classes"
    assert tablet.tap("class:Oak", f"child:{pupils[0]}", *old).page.player is None


def test_two_idle_minutes_bring_still_you(tablet):
    stamp = tablet.tap("stickers").page.stamp
    tablet.now += timedelta(seconds=119)
    assert tablet.scene.name == "stickers"
    assert draw(tablet.page).look_after <= 5
    tablet.now += timedelta(seconds=1)
    assert not tablet.send("home", stamp)
    assert tablet.tap("still-me").scene.name == "stickers"
    tablet.now += timedelta(minutes=3)
    assert tablet.tap("not-me").scene.name == "names"
    assert tablet.page.player is None


def test_half_an_hour_signs_a_child_out(tablet):
    tablet.now += timedelta(minutes=30)
    assert not tablet.send("still-me")
    assert tablet.tap("class:Oak").page.player is None


def test_signing_in_starts_todays_game_and_its_end_asks_still_you(school, pupils):
    with school.database.write() as db:
        db.execute(tables.classes.update().values(settings={"activity": "game", "age": 5}))
    device = Device(school).tap("class:Oak", f"child:{pupils[0]}")
    device.tap(*password_taps(school, pupils[0])).play_until("end")
    assert device.tap("again").scene.name == "still_you"
    assert len(device.rows(tables.games)) == 1
    assert not device.tap("still-me").game.finished


def test_next_group_signs_everyone_out(school, tablet):
    stamp = tablet.page.stamp
    with school.database.write() as db:
        browsers.sign_out(db)
    assert not tablet.send("class:Oak", stamp)
    assert (tablet.scene.name, tablet.page.player) == ("classes", None)


@pytest.mark.parametrize("joins", [True, False])
def test_a_second_child_signs_in_for_a_seat(school, pupils, tablet, joins):
    tablet.tap("table", "add:guest", "seat:guest-1")
    draft = stored_places.load(Browser(*tablet.rows(tables.browsers)[0])).screen.draft
    tablet.tap("add:child")
    assert f"child:{pupils[0]}" not in tablet.tap("class:Oak").scene.taps
    tablet.tap(f"child:{pupils[2]}", *WRONG)
    tablet.tap(*(password_taps(school, pupils[2]) if joins else ["back"] * 3))
    (row,) = tablet.rows(tables.browsers)
    back = Seats(draft, joined=pupils[2] if joins else None)
    assert stored_places.load(Browser(*row)) == Place(back, pupils[0])


def test_strangers_in_a_classroom_cannot_fill_the_database(school, tablet, monkeypatch):
    monkeypatch.setattr(respond, "MOST_STRANGERS", 3)
    for number in range(9):
        Device(school, str(number)).tap("class:Oak")
    assert len(tablet.rows(tables.browsers)) == 5
    assert tablet.scene.name == "home"


def test_at_home_a_device_that_has_not_joined_sees_and_changes_nothing(site, device):
    where, before = (device.now, device.rng), everything_stored(site)
    page = respond.show(site, device.id, *where, here=False)
    assert page.scene.name == "removed"
    for stamp in (page.stamp, device.page.stamp):
        tap = respond.Tap("animal:fox", stamp)
        assert not respond.apply(site, device.id, tap, *where, here=False)
    assert everything_stored(site) == before


def test_at_home_choosing_yourself_starts_todays_activity(site, device):
    with site.database.write() as db:
        child_id = children.add(db, "owl", device.now, settings={"activity": "game"})
    assert device.scene.grown_ups
    assert device.tap(f"child:{child_id}").game.seats[0].child_id == child_id


def test_a_childs_tap_locks_the_grown_ups_pages(site, device):
    sign_in(site, device.token)
    assert pin.is_open(site.database, device.id, device.now)
    device.tap("animal:fox")
    assert not pin.is_open(site.database, device.id, device.now)


def test_only_a_demo_is_labelled_as_made_up(device):
    assert "made-up children" in draw(device.page, demo=True).html
    assert "made-up children" not in draw(device.page).html
