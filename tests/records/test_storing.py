"""The same queries give the same results on SQLite and PostgreSQL."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from golf_learn.records import activities, browsers, children, classes, games, stickers
from golf_learn.records.errors import StaleError, StorageError
from golf_learn.records.named import access
from tests.databases import everything
from tests.device import Device

NOW = datetime(2026, 3, 29, 1, 30, 0, 250, timezone(timedelta(hours=2)))


def test_a_whole_game_is_saved_and_read_back(any_site):
    device = Device(any_site).join()
    device.play_until("end")
    child_id, rows = device.game.seats[0].child_id, everything(any_site)
    with any_site.database.read() as db:
        assert games.played_by(db, child_id, 5) == [device.saved]
        assert games.playing(db, child_id) == {}
        assert len(stickers.book(db, child_id)) == len(rows["stickers"]) > 0
    assert device.saved.status == "finished"
    assert len(rows["answers"]) >= device.game.length
    assert all(answer["solved"] and answer["at"].tzinfo is UTC for answer in rows["answers"])


def test_a_save_made_on_an_old_version_is_refused(any_site):
    device = Device(any_site).join().tap("home", "practise", "home", "play")
    saved, child_id = device.saved, device.game.seats[0].child_id
    with any_site.database.read() as db:
        browser, practice = browsers.load(db, device.id), activities.load(db, child_id, "practice")
    for save in (
        lambda db: games.save(db, saved.game, saved.version, NOW),
        lambda db: browsers.save(db, browser, NOW),
        lambda db: browsers.save(db, browsers.Browser("new"), NOW),
        lambda db: activities.save(db, child_id, "practice", practice.round, practice.version),
    ):
        with any_site.database.write() as db:
            save(db)
        before = everything(any_site)
        with pytest.raises(StaleError), any_site.database.write() as db:
            save(db)
        assert everything(any_site) == before


def test_names_times_and_settings_come_back_as_they_went_in(any_site):
    name = "Zoë'; -- 李 %s \\ 🦊"
    with any_site.database.write() as db:
        ids = [classes.add(db, one, NOW, settings={"age": 7}) for one in ("b", "C", "A")]
        child_id = children.add(db, "fox", NOW, given_name=name, class_id=ids[0])
        alone = children.add(db, "owl", NOW)
        for value in (1, {"hash": name}):
            access.put(db, "pin", value)
    with any_site.database.read() as db:
        (child,) = children.in_class(db, ids[0])
        assert (child.id, child.given_name, child.created_at) == (child_id, name, NOW)
        assert child.class_settings == {"age": 7}
        assert [one.id for one in children.in_class(db, None)] == [alone]
        assert [one.name for one in classes.everyone(db)] == ["A", "b", "C"]
        assert access.get(db, "pin") == {"hash": name}


def test_a_failed_write_saves_nothing_and_names_no_child(any_site):
    def write():
        with any_site.database.write() as db:
            children.add(db, "fox", NOW)
            children.add(db, "owl", NOW, given_name="Zoë", class_id="nowhere")

    with pytest.raises(StorageError) as failure:
        write()
    assert "Zoë" not in str(failure.value)
    assert everything(any_site)["children"] == []
