"""Set work through backups, adding a backup, and deleting."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from golf_learn.people.players import relearn
from golf_learn.records import backups, children, deleting, merging, restoring, set_work
from golf_learn.records.set_work import Assignment
from golf_learn.site import open_site

MON, TUE, WED, THU = (datetime(2030, 9, 2, 9, tzinfo=UTC) + timedelta(n) for n in range(4))
SET = Assignment("", "lesson", "make-ten", MON)
ITS = frozenset({"make-ten"})
BEGUN, TAKEN_BACK = replace(SET, begun_at=TUE), replace(SET, taken_back=True)
MISSED = replace(BEGUN, done_at=TUE, played=ITS)
EARNED = replace(MISSED, done_at=WED, flagged=ITS)
SET_AGAIN = replace(SET, set_at=THU)


def put(site, child_id, one):
    with site.database.write() as db:
        set_work.save(db, replace(one, child_id=child_id))


def held(site, child_id):
    with site.database.read() as db:
        found = set_work.of_child(db, child_id)
        assert found == set_work.of_children(db, [child_id])
    return [replace(one, child_id="") for one in found]


def backed_up(site, file):
    with backups.snapshot(site.database) as db:
        backups.save(db, site.folder, file)
    return file


def a_child(site):
    with site.database.write() as db:
        return children.add(db, "fox", MON)


def test_it_comes_back_from_a_backup_and_goes_with_its_child(any_site, tmp_path):
    child_id = a_child(any_site)
    put(any_site, child_id, EARNED)
    file = backed_up(any_site, tmp_path / "backup.zip")
    for bring_back in (restoring.restore, lambda *where: merging.add(*where, relearn)):
        with any_site.database.write() as db:
            deleting.delete_child(db, child_id)
        assert held(any_site, child_id) == []
        bring_back(file, any_site.folder, any_site.database)
        assert held(any_site, child_id) == [EARNED]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        (SET, BEGUN, BEGUN),
        (MISSED, EARNED, EARNED),
        (SET, TAKEN_BACK, TAKEN_BACK),
        (EARNED, SET_AGAIN, SET_AGAIN),
        (TAKEN_BACK, SET_AGAIN, SET_AGAIN),
        (EARNED, replace(SET, set_at=TUE), replace(EARNED, set_at=TUE)),
    ],
)
def test_two_sides_agree_whichever_is_added_to_the_other(site, tmp_path, one, other, both):
    child_id = a_child(site)
    put(site, child_id, one)
    ours = backed_up(site, tmp_path / "ours.zip")
    away = open_site(tmp_path / "away")
    with closing(away.database):
        merging.add(ours, away.folder, away.database, relearn)
        put(away, child_id, other)
        theirs = backed_up(away, tmp_path / "theirs.zip")
        for side, file in ((site, theirs), (away, ours)):
            before = held(side, child_id)
            done = merging.add(file, side.folder, side.database, relearn)
            assert held(side, child_id) == [both]
            assert done.added.changed == (before != [both])
