from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from golf_learn.cli import app
from golf_learn.records import children, classes
from golf_learn.records.errors import StorageError
from golf_learn.school.people import full_name
from golf_learn.school.rosters import importing, reading
from tests.databases import everything
from tests.school.test_reading_lists import LISTS


def bring_in(site, text, class_name=""):
    roster = reading.read(text.encode()).in_class(class_name)
    with site.database.write() as db:
        return [importing.outcome(step) for step in importing.apply(db, roster, datetime.now(UTC))]


def stored(site):
    with site.database.read() as db:
        names = {one.id: one.name for one in classes.everyone(db)}
        return [(full_name(c), c.school_id, names.get(c.class_id)) for c in children.everyone(db)]


def test_importing_again_adds_nobody_however_the_list_is_spelt(site):
    assert bring_in(site, "Sam Lee\nSam Lee\nAna Peña", "2B") == ["new"] * 3
    before = everything(site)
    assert bring_in(site, "PENA, ANA\nLEE, SAM\nLEE, SAM", "2 b") == ["already here"] * 3
    assert bring_in(site, "Ana Peña") == ["already here"]
    assert everything(site) == before
    assert bring_in(site, "Ana Peña", "3A") == ["new"]


def test_a_school_id_follows_a_child_to_a_new_name_and_class(any_site):
    bring_in(any_site, "Id,Name\n007,Sam Lee\n008,Sam Lee\n20451,Ana Peña", "2B")
    assert bring_in(any_site, "Id,Name\n8,Sam Lee\n20451,Anita Ruiz\n9,Sam Lee", "3B") == [
        "moved from 2B",
        "renamed from Ana Peña and moved from 2B",
        "new",
    ]
    assert stored(any_site) == [
        ("Sam Lee", "007", "2B"),
        ("Sam Lee", "008", "3B"),
        ("Anita Ruiz", "20451", "3B"),
        ("Sam Lee", "9", "3B"),
    ]


def test_lists_that_each_number_from_one_do_not_take_each_others_children(site):
    bring_in(site, "Id,Name\n1,Sam Lee", "2B")
    assert bring_in(site, "Id,Name\n1,Ana Peña", "3A") == ["new"]
    assert bring_in(site, "Id,Name\n1,Ana Ruiz", "3A") == ["renamed from Ana Peña"]


def test_a_later_list_can_supply_the_class_and_the_id(site):
    bring_in(site, "Ana Peña")
    assert bring_in(site, "Id,Name\n12,Ana Peña", "2B") == ["moved from no class"]
    assert stored(site) == [("Ana Peña", "12", "2B")]


def test_animals_are_spread_through_the_class(site):
    for count in (5, 30):
        bring_in(site, "\n".join(f"Child {n}" for n in range(count)), "2B")
    animals = Counter(child["animal"] for child in everything(site)["children"])
    assert sorted(animals.values()) == [2] * 6 + [3] * 6


def test_two_teachers_confirming_at_once_add_each_child_once(any_site):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: bring_in(any_site, "Sam Lee\nAna Peña", "2B"), range(4)))
    assert stored(any_site) == [("Sam Lee", None, "2B"), ("Ana Peña", None, "2B")]


def test_an_import_that_fails_half_way_adds_nobody(site, monkeypatch):
    animals = iter(["fox", None])
    monkeypatch.setattr(importing, "next_animal", lambda _: next(animals))
    with pytest.raises(StorageError):
        bring_in(site, "Sam Lee\nAna Peña", "2B")
    assert not any(everything(site).values())


def test_the_commands_from_a_dry_run_to_a_restore(tmp_path):
    def run(*arguments, folder="data"):
        return CliRunner().invoke(app, [*map(str, arguments), "--data", str(tmp_path / folder)])

    dry = run("roster", LISTS / "title-rows.csv", "--dry-run")
    assert dry.stdout == "Ana Peña\nZoë O'Brien\nTom van der Berg\n"
    assert "Skipped row 9 (Total: 3): a total or summary." in dry.stderr
    assert not (tmp_path / "data").exists()
    picked = run("roster", LISTS / "same-name.csv", "--dry-run", "--columns", "-,family,given")
    assert picked.stdout == "Lee Sam\nLee Sam\nPeña Ana\n"
    missing = run("roster", tmp_path / "none.csv")
    assert (missing.exit_code, missing.stdout) == (1, "")
    assert "none.csv cannot be read" in missing.stderr

    adding = ("roster", LISTS / "same-name.csv", "--class", "2B")
    assert run(*adding).stdout == "3 children added.\n"
    assert "Saved 3 children and 1 class" in run("backup", tmp_path / "b.zip").stdout
    assert "Restored 3 children" in run("restore", tmp_path / "b.zip", folder="new").stdout
    assert run(*adding, folder="new").stdout == "0 children added, 3 already here.\n"
