import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from subprocess import PIPE, Popen
from sys import executable
from unittest.mock import Mock

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from golf_learn import backups
from golf_learn.records import children, copies, opening, restoring, schema, unpacking
from golf_learn.records.errors import DamagedError, StorageError
from golf_learn.records.tables import metadata
from golf_learn.site import open_site
from tests.databases import everything
from tests.fixtures.make_release_fixtures import RELEASES

BACKUP = RELEASES / "0.1.0" / "backup.zip"
LATER = """
from alembic import op

revision = "0999"
down_revision = "{latest}"


def upgrade():
    # On SQLite this drops the table and makes it again.
    with op.batch_alter_table("children") as batch:
        batch.alter_column("family_name", nullable=True)
    op.execute("UPDATE children SET family_name = 'Upgraded'")
    {then}
"""
OPEN_ON_CUE = """
import sys, pathlib, alembic.command
from golf_learn.records.opening import open_database
print(flush=True)
input()
open_database(pathlib.Path(sys.argv[1]), sys.argv[2] or None).close()
"""


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    def install(then=""):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        source = LATER.format(latest=schema.revisions()[-1], then=then)
        (folder / "versions" / "0999_later.py").write_text(source, encoding="utf-8")
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return install


@pytest.fixture
def used(any_site):
    restoring.restore(BACKUP, any_site.folder, any_site.database).copy.unlink()
    return any_site


def reopen(site):
    open_site(site.folder, site.url).database.close()


def test_the_migrations_make_exactly_the_tables(any_site):
    with schema.altering(any_site.database) as db:
        new = shape_of(db)
        metadata.drop_all(db)
        db.exec_driver_sql("DROP TABLE alembic_version")
        schema.migrate(db)
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert shape_of(db) == new
    assert copies.listed(any_site.folder) == []


def shape_of(db):
    """With the names of keys and indexes, which a later migration may need."""
    found = inspect(db)
    tables = {
        name: (
            repr([found.get_columns(name), found.get_pk_constraint(name)]),
            sorted(map(repr, (*found.get_foreign_keys(name), *found.get_indexes(name)))),
        )
        for name in metadata.tables
    }
    return schema.stored_revision(db), sorted(found.get_table_names()), tables


def test_an_upgrade_keeps_every_row_and_first_makes_one_copy(used, later_release, tmp_path):
    before = everything(used)
    backups.save(used, tmp_path / "same.zip")
    later_release()
    with ThreadPoolExecutor() as pool:
        list(pool.map(reopen, [used, used]))
    after = everything(used)
    assert {child["family_name"] for child in after.pop("children")} == {"Upgraded"}
    assert after == {table: rows for table, rows in before.items() if table != "children"}
    (copy,) = copies.listed(used.folder)
    assert copy.file.name.startswith("before-upgrade")
    with unpacking.opened(copy.file) as (archive, manifest):
        assert manifest.tables == unpacking.describe(tmp_path / "same.zip").tables
        names = {row["family_name"] for row in unpacking.rows(archive, manifest, "children")}
    assert names == {"", "O'Brien", "Wójcik"}


def test_an_older_backup_is_upgraded_as_it_is_restored(any_site, later_release):
    later_release()
    restoring.restore_unopened(BACKUP, any_site.folder, any_site.url, lambda: False)
    rows = everything(any_site)
    assert {child["family_name"] for child in rows["children"]} == {"Upgraded"}
    assert len(rows["answers"]) == unpacking.describe(BACKUP).count("answers")


@pytest.mark.parametrize("trouble", ["the migration fails", "no copy can be kept"])
def test_an_upgrade_that_cannot_finish_changes_nothing(used, later_release, trouble):
    before = everything(used)
    if trouble == "the migration fails":
        later_release(then="op.execute('SELECT * FROM nowhere')")
    else:
        later_release()
        (used.folder / "copies").rmdir()
        (used.folder / "copies").touch()
    with pytest.raises(StorageError, match=r"nowhere|No copy can be kept"):
        reopen(used)
    assert everything(used) == before


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ("UPDATE alembic_version SET version_num = '0999'", "newer Golf Learn"),
        ("DROP TABLE alembic_version", "not Golf Learn's"),
        ("DROP TABLE stickers", r"damaged \(it has no table stickers\)"),
    ],
)
def test_a_database_we_cannot_trust_is_named_and_left_alone(any_site, harm, said):
    database = any_site.database
    with database.write() as db:
        db.exec_driver_sql(harm)
        tables = inspect(db).get_table_names()
    database.close()
    content = database.file and database.file.read_bytes()
    with pytest.raises(StorageError, match=said) as refusal:
        reopen(any_site)
    assert database.name in str(refusal.value)
    assert content == (database.file and database.file.read_bytes())
    with database.read() as db:
        assert inspect(db).get_table_names() == tables


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"not a database" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: data[:1],
        lambda data: data[:-1],
        lambda data: data[:8192] + b"\xff" * 16384 + data[24576:],
    ],
    ids=["overwritten", "cut short", "no bytes", "one byte", "last byte", "bad pages"],
)
def test_a_damaged_file_is_refused_and_a_restore_mends_it(site, harm):
    site.database.close()
    file = site.database.file
    file.write_bytes(damaged := harm(file.read_bytes()))
    with pytest.raises(DamagedError, match="golf-learn restore") as refusal:
        reopen(site)
    assert str(file) in str(refusal.value)
    with pytest.raises(StorageError, match="stop Golf Learn"):
        restoring.restore_unopened(BACKUP, site.folder, None, is_served=lambda: True)
    assert file.read_bytes() == damaged

    done = restoring.restore_unopened(BACKUP, site.folder, None, is_served=lambda: False)
    assert done.copy.read_bytes() == damaged
    reopen(site)
    assert len(everything(site)["answers"]) == done.manifest.count("answers") > 0


def test_a_database_whose_tables_are_all_gone_is_not_taken_for_a_new_one(site):
    site.database.close()
    with closing(sqlite3.connect(site.database.file)) as db:
        for table in ("alembic_version", *metadata.tables):
            db.execute(f"DROP TABLE {table}")
    with pytest.raises(DamagedError, match="emptied"):
        reopen(site)


def test_the_log_of_an_emptied_database_is_left_too(tmp_path):
    (tmp_path / opening.DATABASE_FILE).touch()
    (log := tmp_path / f"{opening.DATABASE_FILE}-wal").write_bytes(b"the last answers")
    with pytest.raises(DamagedError, match="cut short"):
        open_site(tmp_path)
    assert log.read_bytes() == b"the last answers"


def test_a_first_start_that_was_cut_off_is_simply_made_again(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "create", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            open_site(tmp_path)
    assert (tmp_path / opening.DATABASE_FILE).exists()
    open_site(tmp_path).database.close()
    assert [path.name for path in tmp_path.iterdir()] == [opening.DATABASE_FILE]


def test_another_programs_file_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / opening.DATABASE_FILE)) as db:
        db.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StorageError, match="not Golf Learn's"):
        open_site(tmp_path)


def test_two_programs_can_start_at_once_on_an_empty_database(tmp_path, any_url):
    command = [executable, "-c", OPEN_ON_CUE, tmp_path, any_url or ""]
    both = [Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0) for _ in range(2)]
    for program in both:
        program.stdout.readline()
    for program in both:
        program.stdin.write(b"\n")
    assert [program.communicate(timeout=60)[1] for program in both] == [b"", b""]
    with closing(opening.open_database(tmp_path, any_url)) as database, database.write() as db:
        assert children.load(db, children.add(db, "fox", datetime.now(UTC)))


def test_a_start_waits_for_a_file_that_another_is_setting_up(tmp_path):
    (tmp_path / opening.BEING_MADE).touch()
    other = sqlite3.connect(tmp_path / opening.DATABASE_FILE, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    threading.Timer(0.2, other.close).start()
    opening.open_database(tmp_path).close()


def test_a_bad_address_is_explained_without_its_password(tmp_path):
    with pytest.raises(StorageError, match="must look like postgresql://") as refusal:
        open_site(tmp_path, "mysql://root:hunter2@127.0.0.1/golf")
    assert "hunter2" not in str(refusal.value)


def test_a_folder_that_denies_us_is_tried_only_once(tmp_path, monkeypatch):
    # On Windows, Python's tempfile takes a denial for a name in use, and tries two billion more.
    denials = [PermissionError(13, "Permission denied")] * 2  # Linux has two ways to try
    with monkeypatch.context() as patch:
        patch.setattr("os.open", Mock(side_effect=denials))
        with pytest.raises(StorageError, match=r"cannot write .*permission denied"):
            opening.prepare_folder(tmp_path)
