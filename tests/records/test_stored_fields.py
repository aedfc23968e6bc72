"""Every field that a release stored survives being loaded and saved again."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict, replace
from datetime import UTC, datetime
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from golf_learn.activities.golf.state import Task
from golf_learn.course import lesson_files
from golf_learn.people import players
from golf_learn.printing import saved_sheets
from golf_learn.records import activities, agendas, browsers, children, classes, games, restoring
from golf_learn.records.named import preferences
from golf_learn.records.opening import DATABASE_FILE
from golf_learn.records.tables import sheets
from golf_learn.site import open_site
from tests.databases import everything
from tests.device import Device
from tests.fixtures.make_release_fixtures import RELEASES
from tests.fixtures.stored_fields import NEEDED, recorded, stored_fields
from tests.grown_ups import page_test

# The only fields that may be lost, each with its reason.
RETIRED = {
    "games.step.holder": "Who holds the device is one browser's business, and not the game's.",
    "browsers.place.args.back.child_id": "It was always the browser's own child.",
}
# Fields whose values now go elsewhere as they are loaded, each with the tests that they arrive.
MIGRATED = {
    "games.step.todo[].note": "NOTES, below",
    "browsers.place.args.back": "tests/play/test_stored_places.py",
    "browsers.place.args.back.screen": "tests/play/test_stored_places.py",
    "browsers.place.args.back.args": "tests/play/test_stored_places.py",
    "browsers.place.args.back.args[]": "tests/play/test_stored_places.py",
}
# Fields that release 0.1.0 typed as any text, each with all the words that it put there.
WORDS = {
    "games.step.todo[].kind": (
        *("intro", "play", "reveal", "enter", "query", "type", "review", "hand", "total", "offer"),
        *("shown", "lower", "gap", "level", "hops", "count", "give", "trick", "shot", "example"),
        *("house", "house-rule", "scorecard", "stop", "end"),
    ),
    "games.step.house_rule": ("", "pairs-cancel", "queens-zero", "twos-minus-two"),
}
# Every note that release 0.1.0 put on a task, by the task's kind, and the fields that it becomes.
NOTES = {
    **{(kind, ""): {} for kind in WORDS["games.step.todo[].kind"]},
    **{("intro", page): {"page": page} for page in ("low", "zero", "no-pairs", "jacks")},
    **{("query", card): {"card": card} for card in ("7", "JS")},
    ("type", "again"): {"refused": "out-of-range"},
    ("count", "hops-right"): {"hops_right": True},
    **{
        (kind, reason): {"reason": reason}
        for kind in ("trick", "shot")
        for reason in ("hops", "dealt", "knock-won", "knock-high", "given")
    },
    ("example", "2"): {"beat": 2},
    **{("house-rule", rule): {"rule": rule} for rule in WORDS["games.step.house_rule"] if rule},
}

# The columns that name a row, and those that hold JSON.
STORED = {
    "classes": (["id"], ["settings"]),
    "children": (["id"], ["settings", "profile"]),
    "games": (["id"], ["holes", "step"]),
    "activities": (["child_id", "kind"], ["state"]),
    "sheets": (["code"], ["content"]),
    "preferences": (["name"], ["value"]),
    "browsers": (["id"], ["place"]),
}

DRAFT = (
    '{"mode":"table","seats":[{"face":"fox","child_id":"3ed1fbd69b840895","bot_level":null},'
    '{"face":"guest-1","child_id":null,"bot_level":null}],"rules":"family","length":3,'
    '"level":"gentle","memory":false,"open_hands":false}'
)
ZOE, OWL, CLASS = "3ed1fbd69b840895", "99003cdb852065e2", "a2433f3c99858db1"
# Where release 0.1.0 may have left a browser, with the scene and a tap that it must find there.
PLACES = [
    (None, "age", {"animal": "cat"}, "age", "age:6"),
    (OWL, "stickers", {}, "stickers", "home"),
    (OWL, "course", {"page": "1"}, "course", "earlier"),
    (OWL, "lesson", {"id": "card-values"}, "sum", "home"),
    (ZOE, "seats", {"draft": DRAFT, "joined": OWL}, "seats", "leave:2"),
    (ZOE, "pick", {"draft": DRAFT, "kind": "guest"}, "who", "seat:guest-2"),
    (ZOE, "new-age", {"draft": DRAFT, "animal": "cat"}, "age", "age:6"),
    (ZOE, "options", {"draft": DRAFT}, "options", "start"),
    (ZOE, "rejoin", {"id": "9fae2302f967d73f", "here": "5d31b162282d7c92"}, "seats", "next"),
]
CLASSROOM_PLACES = [
    (None, "names", {"group": CLASS}, "names", f"child:{ZOE}"),
    (None, "pictures", {"child": ZOE, "tapped": "boat"}, "pictures", "undo"),
]

each_release = pytest.mark.parametrize(
    "release", sorted(RELEASES.glob("[0-9]*")), ids=lambda folder: folder.name
)


@pytest.fixture(params=["database", "backup"])
def opened(request, release, tmp_path):
    """A site with a release's data, and its rows as read without any of today's code."""
    if request.param == "database":
        rows = database_rows(shutil.copy(release / DATABASE_FILE, tmp_path))
    site = open_site(tmp_path)
    with closing(site.database):
        if request.param == "backup":
            rows = backup_rows(release / "backup.zip")
            restoring.restore(release / "backup.zip", site.folder, site.database)
        yield site, rows


@each_release
def test_every_value_in_its_fixtures_survives_loading_and_saving(opened):
    site, rows = opened
    load_and_save(site)
    before, after = values_in(rows), values_in(everything(site))
    assert len({column for column, _ in before}) >= 8
    for (column, _), value in before.items():
        for task in value["todo"] if column == "games.step" else ():
            if "note" in task:
                task |= NOTES[task["kind"], task.pop("note")]
    lost = {path for key, value in before.items() for path in losses(value, after[key], key[0])}
    assert lost - RETIRED.keys() == set()


@each_release
def test_every_preference_in_its_fixtures_is_still_asked_for(opened, monkeypatch):
    site, rows = opened
    monkeypatch.setattr(preferences, "get", get := Mock(wraps=preferences.get))
    with page_test(site, "worksheets", show="others"):
        asked = {call.args[1] for call in get.call_args_list}
    assert set() < {row["name"] for row in rows["preferences"]} <= asked


@each_release
@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_every_field_that_it_could_store_is_still_read_and_written(release, mode):
    today = stored_fields(mode)
    then = recorded(release.name)
    for path, words in WORDS.items():
        if "string" in then[path]:
            then[path] = set(map(json.dumps, words))
    lost = {
        path: gone
        for path, holds in then.items()
        if (gone := holds - today.get(path, set()) - {NEEDED}) and path not in RETIRED | MIGRATED
    }
    assert lost == {}


@pytest.mark.parametrize(("kind", "note"), NOTES)
def test_a_note_from_the_first_release_arrives_in_its_field(kind, note):
    old = {"kind": kind, "seat": 1, "by": 0, "note": note, "hole": 2}
    agenda = agendas.load(json.dumps({"todo": [old]}), holes=())
    assert agenda.todo == (Task(kind, seat=1, by=0, hole=2, **NOTES[kind, note]),)


@each_release
def test_a_field_added_since_has_a_default(release):
    then = recorded(release.name)
    added = {path: holds for path, holds in stored_fields().items() if path not in then}
    needed = [path for path, holds in added.items() if NEEDED in holds]
    assert [path for path in needed if path.rpartition(".")[0] in then] == []


def test_a_browser_carries_on_from_wherever_the_first_release_left_it(tmp_path):
    shutil.copy(RELEASES / "0.1.0" / DATABASE_FILE, tmp_path)
    (own := tmp_path / lesson_files.FOLDER).mkdir()
    for file in lesson_files.built_in():  # enough for a second page of the map
        shutil.copy(file.path, own / f"more-{file.name}")
    site = open_site(tmp_path)
    with closing(site.database):
        for classroom, places in ((False, PLACES), (True, CLASSROOM_PLACES)):
            for child_id, screen, args, scene, tap in places:
                device = Device(replace(site, classroom=classroom), token=screen)
                with site.database.write() as db:
                    browser, place = browsers.Browser(device.id), {"screen": screen, "args": args}
                    browsers.save(db, browser, device.now, child_id=child_id, place=place)
                assert device.scene.name == scene, screen
                device.tap(tap)


def load_and_save(site):
    """Each row by the code that the app uses for it."""
    rows, now = everything(site), datetime.now(UTC)
    with site.database.write() as db:
        for child in children.everyone(db):
            player = players.player_of(child)
            players.save_player(db, player)
            children.change(db, child.id, settings=asdict(player.settings))
            if child.class_id:
                shared = players.settings_of(replace(child, settings={}))
                classes.change(db, child.class_id, settings=asdict(shared))
        for row in rows["games"]:
            saved = games.load(db, row["id"])
            games.save(db, saved.game, saved.version, now)
        for row in rows["activities"]:
            saved = activities.load(db, row["child_id"], row["kind"])
            activities.save(db, row["child_id"], row["kind"], saved.round, saved.version)
        printed = [saved_sheets.find(db, row["code"]) for row in rows["sheets"]]
        db.execute(sheets.delete())
        saved_sheets.keep(db, printed, now)
    for row in rows["browsers"]:
        device = Device(site)
        device.id = row["id"]
        device.tap("stickers", "home")


def losses(old, new, path):
    """The paths in `old` that are gone or changed in `new`, which may have more."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from losses(value, new.get(name, ...), f"{path}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from losses(*pair, f"{path}[]")
    elif old != new:
        yield path


def values_in(rows):
    return {
        (f"{table}.{column}", tuple(row[name] for name in key)): parsed(row[column])
        for table, (key, columns) in STORED.items()
        for row in rows.get(table, ())
        for column in columns
    }


def parsed(value):
    is_json = isinstance(value, str) and value.startswith(("{", "[", '"'))
    return json.loads(value) if is_json else value


def database_rows(file):
    with closing(sqlite3.connect(file)) as db:
        db.row_factory = sqlite3.Row
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in STORED}


def backup_rows(file):
    with ZipFile(file) as archive:
        return {
            table: [
                dict(zip(listing["columns"], json.loads(line), strict=True))
                for line in archive.read(f"tables/{table}.jsonl").splitlines()
            ]
            for table, listing in json.loads(archive.read("manifest.json"))["tables"].items()
        }
