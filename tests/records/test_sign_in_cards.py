"""After a restore a printed card still works, or the grown-up is told to print it again."""

from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from golf_learn import backups
from golf_learn.access import picture_passwords
from golf_learn.cli import app
from golf_learn.people import managing
from golf_learn.records import children, restoring
from golf_learn.words import translate
from tests.fixtures.make_release_fixtures import RELEASES
from tests.grown_ups import page_test

NOW = datetime.now(UTC)
ANOTHER_SCHOOL = RELEASES / "0.1.0" / "backup.zip"


@pytest.fixture
def ids(site, tmp_path):
    """Ana and Ben have cards, and Cy has none. All three are in b.zip."""
    with site.database.write() as db:
        class_id = managing.add_class(db, "3A", NOW)
        ids = [managing.add_child(db, name, "", class_id, NOW) for name in ("Ana", "Ben", "Cy")]
        picture_passwords.ensure_picture_passwords(db, [children.load(db, one) for one in ids[:2]])
    backups.save(site, tmp_path / "b.zip")
    return ids


def cards(site):
    with site.database.read() as db:
        return {child.id: picture_passwords.pictures_of(child) for child in children.everyone(db)}


def restore(site, file):
    return restoring.restore(file, site.folder, site.database)


def told(site, file):
    result = CliRunner().invoke(app, ["restore", str(file), "--data", str(site.folder)])
    assert result.exit_code == 0
    return result.stdout.partition(translate("backups.print-cards-again"))[2].split("\n  ")[1:]


@pytest.mark.parametrize("way_back", ["the automatic copy", "the backup"])
def test_the_latest_cards_work_after_a_wrong_restore_is_undone(site, ids, tmp_path, way_back):
    restore(site, tmp_path / "b.zip")
    with site.database.write() as db:
        picture_passwords.reset(db, children.load(db, ids[0]))
    printed = cards(site)
    copy = restore(site, ANOTHER_SCHOOL).copy
    done = restore(site, tmp_path / "b.zip" if way_back == "the backup" else copy)
    assert (cards(site), done.cards_lost) == (printed, set())


def test_the_command_names_only_those_whose_cards_fail(site, ids, tmp_path):
    assert told(site, tmp_path / "b.zip") == []
    for copy in (site.folder / "copies").iterdir():
        copy.unlink()
    for child_id in ids[1:]:
        managing.delete_child(site, child_id)
    assert told(site, tmp_path / "b.zip") == ["3A: Ben\n"]


def test_a_backup_that_does_not_say_who_had_cards_names_everyone(site):
    assert told(site, ANOTHER_SCHOOL) == ["2B: everyone", "No class: Owl\n"]


def test_the_page_names_them_too(site, monkeypatch):
    (site.folder / "copies").mkdir()
    (site.folder / "copies" / "old.zip").write_bytes(ANOTHER_SCHOOL.read_bytes())
    monkeypatch.setattr("golf_learn.web.grown_ups.changes.confirmed", lambda _: True)
    with page_test(site, "data") as page:
        page.button(key="restore-old.zip").click().run()
        assert "2B\\: everyone" in page.run().warning[0].value
