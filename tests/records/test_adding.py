"""A child is taken on holiday in a backup, and brought back with `restore --add`."""

import io
import shutil
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from golf_learn import backups
from golf_learn.people import managing
from golf_learn.people.players import player_of
from golf_learn.records import children, classes, copies, stickers
from golf_learn.records.backup_format import BackupError
from golf_learn.site import open_site
from golf_learn.tutor.ladder import right_action
from tests.databases import everything
from tests.device import Device
from tests.fixtures.make_release_fixtures import RELEASES
from tests.history import History, add_class
from tests.play.test_keeping_games import real_cards
from tests.records.test_backups import files_of
from tests.serving import run

SIGN_INS = ("access", "browsers")


@pytest.fixture
def away(tmp_path):
    site = open_site(tmp_path / "away")
    with closing(site.database):
        yield site


def carry(source, target):
    return backups.add(target, io.BytesIO(backups.as_bytes(source)))


def at_the_door(site, seed, hours=0):
    """The first child, signed in on a device whose clock is ahead of any used before."""
    device = Device(site, token=str(seed).zfill(64), seed=seed)
    device.now += timedelta(hours=hours, seconds=seed)
    return device.tap(next(tap for tap in device.scene.taps if tap.startswith("child:")))


def finish_the_game(device):
    device.tap("play").play_until("end")
    return device.tap("home")


def finish_lesson(device, lesson):
    device.tap("learn").open_lesson(lesson).play_until("holed")
    return device.tap("home")


def solved(site):
    rows = everything(site)["answers"]
    return Counter((row["at"], row["question"], row["tries"]) for row in rows if row["solved"])


def earned(site):
    return Counter((row["at"], row["sticker"]) for row in everything(site)["stickers"])


def finished(site):
    return Counter(row["holes"] for row in everything(site)["games"] if row["status"] == "finished")


def profile(site):
    with site.database.read() as db:
        return player_of(children.everyone(db)[0]).profile


def test_a_child_who_played_only_on_holiday_comes_back_exactly_as_they_are(any_site, away):
    home = Device(any_site).join()
    home.play_until("sum")
    home.tap("answer:99")
    carry(any_site, away)
    assert everything(away, SIGN_INS) == everything(any_site, SIGN_INS)
    finish_lesson(finish_the_game(at_the_door(away, 2)), "see-the-spots")
    done = carry(away, any_site)
    assert everything(any_site, SIGN_INS) == everything(away, SIGN_INS)
    count = len(everything(away)["answers"])
    stuck = len(everything(away)["stickers"])
    assert backups.news(any_site, done) == [
        f"Added {count} answers, 1 flag and {stuck} stickers.",
        "Brought 1 game up to date.",
    ]
    assert home.scene.name == "end"


def test_work_from_both_sides_is_all_kept_once(any_site, away):
    Device(any_site).join().play_until("scorecard")
    carry(any_site, away)
    finish_lesson(finish_the_game(at_the_door(any_site, 2)), "see-the-spots")
    finish_lesson(finish_the_game(at_the_door(away, 3, hours=1)), "card-values")
    wanted = [count(any_site) | count(away) for count in (solved, earned, finished)]
    answers_rated = sum(wanted[0].values())
    for source, target in ((away, any_site), (any_site, away)):
        news = backups.news(target, carry(source, target))
        assert "1 game was carried on differently in each place. Both versions are kept." in news
        assert [count(target) for count in (solved, earned, finished)] == wanted
        assert len(everything(target)["games"]) == 2
        assert set(profile(target).lessons_done) == {"see-the-spots", "card-values"}
        assert profile(target).last_lesson == "card-values"
        assert profile(target).learner.answers == answers_rated


def test_real_cards_that_were_corrected_are_still_one_game(site, away):
    home = real_cards(Device(site).join().tap("home"), "2 3 4 5", "K A 2 3")
    home.play_until("scorecard")
    home.tap("finish", "yes").play_until("end")
    carry(site, away)
    at_the_door(away, 2).tap("fix-real", "fix:1", "remove:0", "card:Q", "next", "next")
    carry(away, site)
    assert finished(site) == finished(away)
    assert home.game.total(1) == 16


def wander(device, taps):
    """Some play in a game, a lesson or practice, with slips, left wherever it has got to."""
    device.tap(device.rng.choice(["play", "play", "practise", "learn"]))
    if device.scene.name == "course":
        device.open_lesson("see-the-spots")
    for _ in range(taps):
        scene = device.scene
        if scene.name in ("end", "holed", "nearly", "range"):
            break
        slip = scene.attempt and not scene.attempt.solved and device.rng.random() < 0.2
        slip = slip and right_action(scene.attempt).startswith("answer:")
        if not (slip and device.send("answer:77")):
            device.tap(device.next_action(scene))
    device.tap("home")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_amount_of_coming_and_going_loses_and_doubles_nothing(site, away, seed):
    rng = Random(seed)
    Device(site).join().tap("home")
    carry(site, away)
    done = {count: Counter() for count in (solved, earned, finished)}
    for visit in range(1, 13):
        here, there = rng.sample([site, away], 2)
        wander(at_the_door(here, 100 * seed + visit, hours=visit), rng.randrange(5, 60))
        for count, so_far in done.items():
            so_far |= count(here)
        if rng.random() < 0.4:
            carry(here, there)
    carry(away, site)
    carry(site, away)
    for side in (site, away):
        assert {count: count(side) for count in done} == done
        assert all(max(so_far.values(), default=1) == 1 for so_far in done.values())
    before = everything(site), everything(away)
    assert [carry(away, site).copy, carry(site, away).copy] == [None, None]
    assert (everything(site), everything(away)) == before


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASES.iterdir()))
def test_any_releases_backup_can_be_added_and_again_changes_nothing(any_site, release):
    mine = History(any_site, "Zoë").right("2 + 2")
    done = backups.add(any_site, RELEASES / release / "backup.zip")
    after = everything(any_site)
    assert len(after["children"]) == len(done.added.children) + 1 > 1
    assert mine.report().done.total == 1
    again = backups.add(any_site, RELEASES / release / "backup.zip")
    assert backups.news(any_site, again) == [
        "All the work in this backup is here already, so nothing was changed."
    ]
    assert everything(any_site) == after
    assert [copy.file for copy in copies.listed(any_site.folder)] == [done.copy]


def test_what_a_grown_up_set_here_stands_but_a_missing_name_is_filled_in(site, away):
    Device(site).join()
    carry(site, away)
    [child] = (row["id"] for row in everything(site)["children"])
    for side, age, name, animal in ((site, 7, "", "owl"), (away, 9, "Ada", "cat")):
        with side.database.write() as db:
            managing.set_for_child(db, child, {"age": age})
            managing.change_child(db, child, name, "", None, animal)
    assert backups.news(site, carry(away, site))[-1] == (
        "The backup has a different name, animal or settings for Ada. Those here were kept."
    )
    [row] = everything(site)["children"]
    assert (row["given_name"], row["animal"], row["settings"]) == ("Ada", "owl", {"age": 7})


def test_two_foxes_and_two_classes_of_one_name_are_told_apart(site, away):
    for side in (site, away):
        Device(side).join("fox")
        History(side, "Ada", class_id=add_class(side, "Robins"))
    assert backups.news(site, carry(away, site)) == [
        "Added 2 children, 1 class and 1 game.",
        "New here: Ada (Fox) 2 and Panda.",
        "Someone of the same name was here already: Ada (Fox) 2. "
        "A child who was made in both places stays two children.",
        "There was another Fox here, so the one from the backup now has a different animal: Panda.",
        "There was another class called Robins here, so the one from the backup is now Robins (2).",
    ]
    with site.database.read() as db:
        assert [child.animal for child in children.in_class(db, None)] == ["fox", "panda"]
        assert [one.name for one in classes.everyone(db)] == ["Robins", "Robins (2)"]
    assert {"fox", "panda"} < {seat["face"] for seat in everything(site)["seats"]}
    assert carry(away, site).copy is None


def test_no_copy_is_kept_of_a_site_that_had_nobody(site, away):
    History(site)
    assert (carry(site, away).copy, copies.listed(away.folder)) == (None, [])
    assert len(everything(away)["children"]) == 1


def test_a_backup_that_was_unpacked_and_zipped_again_is_the_same_backup(site, away, tmp_path):
    backup, folder = RELEASES / "0.1.0" / "backup.zip", tmp_path / "downloads" / "Zoë's backup"
    shutil.unpack_archive(backup, folder)
    with pytest.raises(BackupError, match=r"is a folder.*zip it again"):
        backups.add(site, folder)
    (finders := folder.parent / "__MACOSX" / folder.name).mkdir(parents=True)
    (finders / "._manifest.json").write_bytes(b"\0\5")
    backups.add(site, Path(shutil.make_archive(tmp_path / "again", "zip", folder.parent)))
    backups.add(away, backup)
    assert everything(site, SIGN_INS) == everything(away, SIGN_INS)
    assert files_of(site) == files_of(away) != {}


def test_the_next_sticker_fills_a_gap_that_two_books_left(site, away):
    child = History(site).id
    carry(site, away)
    for side in (site, away):
        with side.database.write() as db:
            stickers.give(db, child, "game", datetime.now(UTC) + timedelta(side is away))
    carry(away, site)
    with site.database.write() as db:
        stickers.give(db, child, "game", datetime.now(UTC))
        assert stickers.book(db, child) == ["rainbow", "rainbow", "rocket"]


def test_an_old_backup_does_not_undo_the_marks_of_a_sheet(site):
    History(site).sheet(("2 + 2", 4), ("3 + 3", 5))
    old = io.BytesIO(backups.as_bytes(site))
    with site.database.write() as db:
        db.exec_driver_sql("UPDATE answers SET tries = '6', solved = 1 WHERE tries = '5'")
    assert backups.add(site, old).copy is None


def test_lesson_files_are_added_but_never_written_over(site, away):
    for side, names in ((site, ["both"]), (away, ["both", "new"])):
        (side.folder / "lessons").mkdir()
        for name in names:
            (side.folder / "lessons" / f"{name}.toml").write_text(side.folder.name, "utf-8")
    assert backups.news(site, carry(away, site)) == [
        "Added 1 lesson file.",
        "These lesson files differ from the backup's, and were left as they are: both.toml.",
    ]
    kept = {path.stem: path.read_text("utf-8") for path in (site.folder / "lessons").iterdir()}
    assert kept == {"both": "data", "new": "away"}


def test_a_failure_half_way_adds_nothing(any_site, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    History(any_site).right("2 + 2")
    before = everything(any_site)
    monkeypatch.setattr("golf_learn.records.merging._add_lessons", fail)
    with pytest.raises(BackupError, match="Nothing was restored: no space left"):
        backups.add(any_site, RELEASES / "0.1.0" / "backup.zip")
    assert (everything(any_site), copies.listed(any_site.folder)) == (before, [])


@pytest.mark.slow
def test_the_command(site, tmp_path):
    History(site, "Zoë")
    added = run("restore", RELEASES / "0.1.0" / "backup.zip", "--add", "--data", site.folder)
    assert (added.returncode, added.stdout[:6]) == (0, "Added ")
    assert "What was there before is kept in" in added.stdout
    assert "Zoë" in [row["given_name"] for row in everything(site)["children"]]
    refused = run("restore", __file__, "--add", "--data", tmp_path / "none")
    assert "is not a Golf Learn backup" in refused.stderr
    assert not (tmp_path / "none").exists()


def test_keepsakes_and_pictures_come_home_and_a_moved_sticker_is_not_doubled(site, device, away):
    device.join().play_until("end")
    sticker = device.tap("home", "stickers").scene.shows.newest[0]
    device.tap(f"sticker:{sticker}", "spot:1", "home")
    carry(site, away)
    holiday = finish_the_game(at_the_door(away, 1, hours=1))
    holiday.tap("bag", "use:hat/cap", "keep", "home", "stickers", f"sticker:{sticker}")
    holiday.tap("spot:1", "spot:7")
    device.tap("bag", "use:ball/fire", "keep")
    for _ in range(2):
        carry(away, site)
        assert (profile(site).kit.owned, profile(site).kit.hat) == (("hat/cap", "ball/fire"), "cap")
        assert [one.spot for one in profile(site).album] == [7]
