"""What each release left on people's computers must open whole in every later one."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version

import pytest

from golf_learn.access import pin
from golf_learn.activities.check_up import ANSWER_PREFIX
from golf_learn.activities.player import Profile
from golf_learn.course import lesson_files
from golf_learn.printing import saved_sheets
from golf_learn.records import activities, browsers, games, restoring, stored
from golf_learn.records.opening import DATABASE_FILE
from golf_learn.site import open_site
from golf_learn.tutor.check_ups import check_up_named
from golf_learn.tutor.questions import from_text
from golf_learn.tutor.skills import SKILLS
from tests.databases import everything
from tests.device import Device
from tests.fixtures.make_release_fixtures import PIN, RELEASES

each_release = pytest.mark.parametrize(
    "release", sorted(RELEASES.glob("[0-9]*")), ids=lambda folder: folder.name
)


def test_this_release_has_left_its_fixtures():
    assert (RELEASES / version("golf-learn") / "backup.zip").is_file()


@each_release
def test_its_database_opens_whole(release, tmp_path):
    shutil.copy(release / DATABASE_FILE, tmp_path)
    site = open_site(tmp_path)
    with closing(site.database):
        check_whole(site, release)
        device = Device(site)
        pin.unlock(site.database, device.id, PIN, device.now, here=False)
        assert pin.is_open(site.database, device.id, device.now)


@each_release
def test_its_backup_restores_whole(release, any_site):
    restoring.restore(release / "backup.zip", any_site.folder, any_site.database)
    check_whole(any_site, release, without=("access", "browsers"))
    assert "our-tens" in lesson_files.course(any_site.folder)


def check_whole(site, release, without=()):
    rows = everything(site)
    for table, count in json.loads((release / "rows.json").read_text(encoding="utf-8")).items():
        assert len(rows[table]) == (0 if table in without else count), table
    for answer in rows["answers"]:
        from_text(answer["kind"], answer["question"])
        assert answer["skill"] in SKILLS
        if answer["id"].startswith(ANSWER_PREFIX):  # it is marked against today's blueprint
            asked = check_up_named(answer["source_id"]).questions[int(answer["id"][-2:]) - 1]
            assert asked.question.text == answer["question"]
    for child in rows["children"]:
        stored.load(Profile, child["profile"])
    with site.database.read() as db:
        assert all(activities.load(db, r["child_id"], r["kind"]).round for r in rows["activities"])
        assert all(saved_sheets.find(db, sheet["code"]).sheet.items for sheet in rows["sheets"])
        saved = [games.load(db, game["id"]).game for game in rows["games"]]
    for game in saved:
        device = Device(site, token=game.id)
        place = {"screen": "game", "args": {"id": game.id}}
        with site.database.write() as db:
            browser = browsers.load(db, device.id)
            browsers.save(db, browser, device.now, child_id=game.seats[0].child_id, place=place)
        device.play_until("end" if game.finished else "scorecard", most=200)
        assert replace(device.game, agenda=game.agenda) == game
