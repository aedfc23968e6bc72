import json
import os
import sys
import threading
from contextlib import closing
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from golf_learn import backups
from golf_learn.course import lesson_files
from golf_learn.people import managing
from golf_learn.people.set_work import Work, set_work
from golf_learn.records import backups as stored_backups
from golf_learn.records import children, copies, file_names, restoring, unpacking
from golf_learn.records.backup_format import BackupError
from golf_learn.records.errors import StorageError
from golf_learn.records.named import access
from golf_learn.site import open_site
from tests.databases import everything
from tests.device import Device
from tests.fixtures.make_release_fixtures import RELEASES

BACKUP = RELEASES / "0.1.0" / "backup.zip"
SIGN_INS = ("access", "browsers")


def restore(site, file=BACKUP):
    return restoring.restore(file, site.folder, site.database)


def files_of(site):
    paths = (path for path in site.folder.rglob("*") if "sqlite" not in path.name)
    return {path.relative_to(site.folder).as_posix() for path in paths} - {"copies"}


def write_lesson(site, name="mine.toml"):
    (site.folder / "lessons" / name).parent.mkdir(parents=True, exist_ok=True)
    (site.folder / "lessons" / name).write_text("title = 'Zoë'", encoding="utf-8")


def test_a_backup_goes_from_sqlite_to_either_database_and_back(any_site, tmp_path):
    first, last = open_site(tmp_path / "first"), open_site(tmp_path / "last")
    with closing(first.database), closing(last.database):
        restore(first)
        with first.database.write() as db:  # the one table that the first release lacks
            ids = [child.id for child in children.everyone(db)]
            set_work(db, ids, Work("lesson", "make-ten"), datetime.now(UTC))
        write_lesson(first, "année 2/é.toml")
        for number, (source, target) in enumerate([(first, any_site), (any_site, last)]):
            backups.save(source, tmp_path / f"{number}.zip")
            restore(target, tmp_path / f"{number}.zip")
            assert everything(target) == everything(first)
        assert all(everything(last, without=SIGN_INS).values())
    assert (last.folder / "lessons/année 2/é.toml").read_text(encoding="utf-8") == "title = 'Zoë'"


def test_a_big_file_among_the_lessons_comes_back(site, tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "ALWAYS_FITS", 500_000)
    write_lesson(site, "film.avi")
    (site.folder / "lessons" / "film.avi").write_bytes(bytes(2_000_000))
    backups.save(site, tmp_path / "b.zip")
    restore(site, restore(site, tmp_path / "b.zip").copy)
    assert (site.folder / "lessons" / "film.avi").read_bytes() == bytes(2_000_000)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse these names")
def test_any_name_comes_back_as_one_that_every_system_takes(site, tmp_path):
    for name in ("Why?.toml", "..\\up.toml", "A.toml", "a.toml", os.fsdecode(b"caf\xe9.toml")):
        write_lesson(site, name)
    ids = [file.id for file in lesson_files.own_files(site.folder)]
    backups.save(site, tmp_path / "b.zip")
    restore(site, tmp_path / "b.zip")
    names = {file_names.as_text(path.name) for path in (site.folder / "lessons").iterdir()}
    assert names == {"Why_.toml", ".._up.toml", "A.toml", "a_.toml", "café.toml"}
    assert (
        [file.id for file in lesson_files.own_files(site.folder)]
        == ids
        == ["a", "a", "café", "why"]
    )


def test_a_backup_that_would_be_too_long_to_read_is_not_made(site, tmp_path, monkeypatch):
    monkeypatch.setattr("golf_learn.records.backup_format.LONGEST_LINE", 3000)
    for number in range(20):
        write_lesson(site, f"{number:0100}.toml")
    with pytest.raises(BackupError, match="cannot list the 20 files"):
        backups.save(site, tmp_path / "b.zip")
    assert not (tmp_path / "b.zip").exists()


def test_sign_ins_are_left_out_of_a_backup_and_survive_a_restore(any_site, tmp_path):
    device = Device(any_site).join()
    with any_site.database.write() as db:
        access.put(db, "pin", "secret-hash")
        children.change(db, device.page.player.id, picture_password="secret-pictures")
    before = everything(any_site)
    backups.save(any_site, tmp_path / "b.zip")
    with ZipFile(tmp_path / "b.zip") as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b"secret" not in content
    assert device.id.encode() not in content
    restore(any_site, tmp_path / "b.zip")
    assert everything(any_site, ["browsers"]) == {
        k: v for k, v in before.items() if k != "browsers"
    }


def test_a_tap_from_before_a_restore_does_not_land(any_site, tmp_path):
    device = Device(any_site).join()
    backups.save(any_site, tmp_path / "b.zip")
    child_id, stamp, action = device.page.player.id, device.page.stamp, device.next_action()
    restore(any_site, tmp_path / "b.zip")
    assert device.scene.name == "who"
    device.tap(f"child:{child_id}", "play")
    assert action in device.scene.taps
    assert not device.send(action, stamp)


def test_what_a_restore_replaces_can_be_brought_back(any_site):
    Device(any_site).join()
    write_lesson(any_site)
    before = everything(any_site, SIGN_INS)
    done = restore(any_site)
    assert [path.name for path in (any_site.folder / "lessons").iterdir()] == ["our-tens.toml"]
    restore(any_site, done.copy)
    assert everything(any_site, SIGN_INS) == before
    assert [path.name for path in (any_site.folder / "lessons").iterdir()] == ["mine.toml"]
    assert len(copies.listed(any_site.folder)) == 2


def test_a_backup_is_of_one_moment_although_children_play(any_site, tmp_path, monkeypatch):
    write_table = stored_backups._write_table

    def with_a_newcomer(db, table, archive):
        Device(any_site, token=table.name).tap("new", "animal:fox", "age:6")
        with any_site.database.write() as other:  # so that the fox is free again
            for child in children.everyone(other):
                children.change(other, child.id, animal="owl")
        return write_table(db, table, archive)

    Device(any_site).join("owl")
    monkeypatch.setattr(stored_backups, "_write_table", with_a_newcomer)
    manifest = backups.save(any_site, tmp_path / "b.zip")
    assert [manifest.count(table) for table in ("children", "games", "seats")] == [1, 1, 2]


def test_no_write_falls_between_the_copy_and_the_restore(any_site):
    added, done = [], threading.Event()

    def keep_adding():
        while not done.wait(0.002):
            with any_site.database.write() as db:
                access.put(db, "busy", 1)
                added.append(children.add(db, "fox", datetime.now(UTC)))

    writer = threading.Thread(target=keep_adding)
    writer.start()
    try:
        copy = restore(any_site).copy
    finally:
        done.set()
        writer.join()
    with unpacking.opened(copy) as (archive, manifest):
        kept = [*unpacking.rows(archive, manifest, "children"), *everything(any_site)["children"]]
    assert set() < set(added) <= {child["id"] for child in kept}


def test_a_backup_never_overwrites_or_leaves_half_a_file(site, tmp_path, monkeypatch):
    (tmp_path / "mine.zip").write_bytes(b"mine")
    for name, said in [
        ("mine.zip", "already exists"),
        ("", "is a folder"),
        ("no/b.zip", "no such"),
    ]:
        with pytest.raises(BackupError, match=said):
            backups.save(site, tmp_path / name)
    assert (tmp_path / "mine.zip").read_bytes() == b"mine"

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(BackupError, match="no space left"):
        backups.save(site, tmp_path / "new.zip")
    assert not (tmp_path / "new.zip").exists()


def test_a_restore_that_fails_at_the_last_moment_changes_nothing(any_site, monkeypatch):
    Device(any_site).join()
    write_lesson(any_site)
    before = everything(any_site), files_of(any_site)
    swap = restoring._swap_lessons

    def swap_then_fail(*arguments):
        swap(*arguments)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(restoring, "_swap_lessons", swap_then_fail)
    with pytest.raises(BackupError, match="Nothing was restored: no space"):
        restore(any_site)
    assert (everything(any_site), files_of(any_site)) == before


def test_a_restore_mends_a_database_that_has_lost_a_table_and_keeps_the_pin(any_site):
    with any_site.database.write() as db:
        access.put(db, "pin", "kept")
        db.exec_driver_sql("DROP TABLE answers")
    any_site.database.close()
    done = restoring.restore_unopened(BACKUP, any_site.folder, any_site.url, lambda: False)
    open_site(any_site.folder, any_site.url).database.close()
    rows = everything(any_site)
    assert len(rows["answers"]) == done.manifest.count("answers")
    assert (rows["access"], done.pin_lost) == ([{"name": "pin", "value": "kept"}], False)


def test_a_restore_leaves_a_newer_database_alone(site):
    with site.database.write() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '0999'")
    with pytest.raises(StorageError, match="newer Golf Learn"):
        restoring.restore_unopened(BACKUP, site.folder, None, lambda: False)
    assert everything(site)["children"] == []


def manifest_with(**changes):
    return {"manifest.json": lambda old: json.dumps({**json.loads(old), **changes}).encode()}


def first_line(table, change):
    def changed(old):
        line, rest = old.split(b"\n", 1)
        return change(line + b"\n") + rest

    return {f"tables/{table}.jsonl": changed}


FAULTS = {
    "not a Golf Learn backup": {"manifest.json": None},
    "newer Golf Learn;": manifest_with(version=2, tables="laid out differently"),
    "newer release": manifest_with(revision="0999"),
    "no proper tables": manifest_with(tables=3),
    "answers.jsonl is missing": {"tables/answers.jsonl": None},
    "leads outside": {"lessons/../../x": lambda _: b"", **manifest_with(lessons=["../../x"])},
    "the path 'C:": {"C:/x": lambda _: b""},
    "far more than it can hold": {"lessons/zeros": lambda _: bytes(51_000_000)},
    "rows instead of": first_line("answers", lambda line: b""),
    "repeated": first_line("answers", lambda line: line * 2),
    "row 1 of games": first_line("games", lambda line: line[:40] + b"\n"),
    "solved is of the wrong kind": first_line("answers", lambda s: s.replace(b"true", b'"yes"')),
    "belong to nobody": first_line("stickers", lambda line: b'["x' + line[2:]),
    "unknown animal": {"tables/children.jsonl": lambda old: old.replace(b'"owl"', b'"yeti"')},
}


def test_a_faulty_backup_is_refused_by_its_fault_and_changes_nothing(site, tmp_path):
    Device(site).join()
    write_lesson(site)
    before = everything(site), files_of(site)
    with ZipFile(BACKUP) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    file = tmp_path / "faulty.zip"
    for said, changes in FAULTS.items():
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for name in {*parts, *changes}:
                if change := changes.get(name, bytes):
                    archive.writestr(name, change(parts.get(name)))
        with pytest.raises(BackupError, match=said):
            restore(site, file)
    whole = BACKUP.read_bytes()
    flipped = whole[:100] + bytes([whole[100] ^ 1]) + whole[101:]
    for content in (b"", b"Ana,Lee", whole[: len(whole) // 2], flipped):
        file.write_bytes(content)
        with pytest.raises(BackupError, match=r"faulty\.zip is (not a Golf Learn backup|damaged)"):
            restore(site, file)
    assert (everything(site), files_of(site)) == before


def test_the_copies_that_hold_a_child_are_named_until_they_are_deleted(site):
    child_id = Device(site).join().page.player.id
    holding = restore(site).copy
    restore(site, holding)
    managing.delete_child(site, child_id)
    (named,) = copies.holding(site.folder, [child_id])
    assert named.file == holding
    copies.discard(named)
    assert (copies.holding(site.folder, [child_id]), len(copies.listed(site.folder))) == ([], 1)
