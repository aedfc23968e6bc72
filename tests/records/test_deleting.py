"""A deleted child's name leaves every file in the data folder."""

import shutil
from contextlib import closing
from datetime import UTC, datetime
from random import Random

import pytest

from golf_learn.people import managing
from golf_learn.records import backups, children, deleting, staging
from golf_learn.site import open_site
from tests.databases import everything
from tests.networked import eventually

NOW = datetime.now(UTC)


@pytest.fixture
def child_id(site):
    with site.database.write() as db:
        return managing.add_child(db, "Quillon", "", None, NOW)


def holding(folder, name="Quillon"):
    files = (path for path in folder.rglob("*") if path.is_file() and "-shm" not in path.name)
    return [path.name for path in files if name.encode() in path.read_bytes()]


def test_once_a_backup_that_was_being_made_is_done(site, child_id):
    with closing(open_site(site.folder).database) as other, backups.snapshot(other) as db:
        children.everyone(db)
        managing.delete_child(site, child_id)
        assert holding(site.folder)
    assert eventually(lambda: not holding(site.folder))


def test_at_the_next_start_if_golf_learn_was_killed_first(site, child_id, tmp_path):
    with site.database.write() as db:
        deleting.delete_child(db, child_id)
    left = shutil.copytree(site.folder, tmp_path / "left", ignore=shutil.ignore_patterns("*-shm"))
    assert holding(left)
    with closing(open_site(left).database):
        assert holding(left) == []


def test_although_their_row_has_moved_between_pages(site):
    rng, names = Random(2), [f"Child{number:04}x" for number in range(300)]
    with site.database.write() as db:
        ids = [children.add(db, "fox", NOW, given_name=name) for name in names]
        for week in range(12):
            for one in rng.sample(ids, 200):
                children.change(db, one, profile="p" * (week * 24 + rng.randrange(600)))
        for one in ids[::2]:
            deleting.delete_child(db, one)
    before = everything(site)
    deleting.scrub(site.database, site.folder)
    assert [name for name in names if holding(site.folder, name)] == names[1::2]
    assert everything(site) == before


def test_with_what_a_killed_restore_left_but_not_one_that_is_under_way(site, child_id):
    with staging.new_folder(site.folder) as in_use:
        (in_use / "unpacked").write_text("Someone else", encoding="utf-8")
        (left := in_use.with_name(f"{in_use.name}-killed")).mkdir()
        (left / "unpacked").write_text("Quillon", encoding="utf-8")
        managing.delete_child(site, child_id)
        assert (left.exists(), (in_use / "unpacked").exists()) == (False, True)
