from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from random import Random

import pytest
from typer.testing import CliRunner

from golf_learn.cli import app
from golf_learn.people import managing
from golf_learn.people.names import full_name
from golf_learn.people.players import settings_of
from golf_learn.records import children, classes
from golf_learn.records.errors import StorageError
from golf_learn.rosters import importing, reading
from tests.databases import everything
from tests.grown_ups import page_test
from tests.rosters.test_reading_lists import LISTS


def bring_in(site, text, class_name="", answers=None):
    roster = reading.read(text.encode()).in_class(class_name)
    with site.database.write() as db:
        row_plans = importing.apply(db, roster, datetime.now(UTC), answers)
    return [
        f"maybe {' or '.join(full_name(one.child) for one in row_plan.doubts)}"
        if row_plan.doubts
        else importing.outcome(row_plan)
        for row_plan in row_plans
    ]


def numbered(first, *names):
    return "\n".join(["Id,Name", *(f"{n},{name}" for n, name in enumerate(names, first))])


def names_by_record(site):
    with site.database.read() as db:
        return {child.id: full_name(child) for child in children.everyone(db)}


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
    assert bring_in(site, "Ana Peña", "3A") == ["maybe Ana Peña"]


def test_a_school_id_follows_a_child_to_a_new_name_and_class(any_site):
    bring_in(any_site, "Id,Name\n004507,Sam Lee\n004508,Sam Lee\n20451,Ana Peña", "2B")
    assert bring_in(any_site, "Id,Name\n4508,Sam Lee\n20451,Ana Ruiz\n4509,Sam Lee", "3B") == [
        "moved from 2B",
        "renamed from Ana Peña and moved from 2B",
        "new",
    ]
    assert stored(any_site) == [
        ("Sam Lee", "004507", "2B"),
        ("Sam Lee", "004508", "3B"),
        ("Ana Ruiz", "20451", "3B"),
        ("Sam Lee", "4509", "3B"),
    ]


@pytest.mark.parametrize("first", [1, 1001, 2024001, 73518])
def test_a_child_put_into_a_numbered_list_takes_nobodys_record(site, first):
    bring_in(site, numbered(first, "Ava Bell", "Carl Dunn", "Eve Ford"), "5A")
    before = names_by_record(site)
    longer = numbered(first, "Ava Bell", "Carl Cole", "Carl Dunn", "Eve Ford")
    assert bring_in(site, longer, "5A") == ["already here", "new", "already here", "already here"]
    assert before.items() < names_by_record(site).items()
    assert ("Eve Ford", str(first + 3), "5A") in stored(site)


@pytest.mark.parametrize(
    ("here", "listed", "class_name", "outcomes"),
    [
        ("1,Amelia Jones", "1,Amelia Patel", "4C", "new"),
        ("1,Amelia Jones", "1,Bob Cole", "3A", "new"),
        ("1,Amelia Jones", "1,Amelia Patel", "3A", "maybe Amelia Jones"),
        ("1,Amelia Jones", "1,Amelia Jones", "4C", "maybe Amelia Jones"),
        ("1001,Amelia Jones", "1001,Amelia Patel", "4C", "maybe Amelia Jones"),
        ("2024001,Amelia Jones", "2024001,Amelia Patel", "4C", "maybe Amelia Jones"),
        ("1001,Mia|1002,Tom|1003,Al", "1001,Mia|1002,Bo|1003,Cy", "4C", "maybe Mia|new|new"),
        ("20451,Ava Bell", "20451,Amy Bell", "3A", "maybe Ava Bell"),
        ("20451,Ava Bell", "20451,Bob Cole", "3A", "maybe Ava Bell"),
        ("20451,Sam Lee", "30999,Sam Lee", "3A", "maybe Sam Lee"),
        ("20451,Sam Lee", "30999,Sam Lee", "4C", "new"),
        ("20451,Sam Lee", "1,Sam Lee", "3A", "already here"),
        ("2045,Al Bo|2046,Cy Do", "X901,Al Bo|X902,Cy Do", "3A", "already here|already here"),
        (",Sam Lee|,Sam Lee", "20451,Sam Lee", "3A", "maybe Sam Lee or Sam Lee"),
        (",Sam Lee", ",Sam Lee|,Sam Lee", "3A", "already here|new"),
        (",Mia", ",Mia|,Tom|,Al", "", "maybe Mia|new|new"),
        (",Mia", ",Mia Brown", "3A", "maybe Mia"),
        (",Jon Smith", ",John Smith", "3A", "maybe Jon Smith"),
        (",Sarah", ",Sara H", "3A", "new"),
    ],
)
def test_nobody_is_renamed_or_moved_on_a_doubtful_match(site, here, listed, class_name, outcomes):
    bring_in(site, f"Id,Name|{here}".replace("|", "\n"), "3A")
    before = [(name, in_class) for name, _, in_class in stored(site)]
    assert "|".join(bring_in(site, f"Id,Name|{listed}".replace("|", "\n"), class_name)) == outcomes
    assert [(name, in_class) for name, _, in_class in stored(site)][: len(before)] == before


def test_an_answer_settles_a_doubt_but_gives_no_child_to_two_rows(site):
    bring_in(site, "Mia\nTom", "2B")
    mia, tom = names_by_record(site)
    answers = {0: mia, 1: mia, 2: None, 3: tom}
    assert bring_in(site, "Mia Brown\nMia Khan\nTom Lee\nAl Ray", "2B", answers) == [
        "renamed from Mia",
        "maybe Mia",
        "new",
        "new",
    ]
    assert [names_by_record(site)[one] for one in (mia, tom)] == ["Mia Brown", "Tom"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_imports_loses_a_child_or_gives_their_record_to_another(site, seed):
    """Few names, so twins and namesakes abound, and every way of numbering a list."""
    random = Random(seed)
    names = [f"{g} {f}" for g in ("Ava", "Amy", "Sam") for f in ("Bell", "Lee", "Ford")] + ["Mia"]
    real_ids = iter(random.sample(range(300_000, 900_000), 200))
    school = {class_name: [] for class_name in ("2B", "3A", "")}
    for _ in range(20):
        class_name = random.choice(list(school))
        members = school[class_name]
        if random.random() < 0.15:  # a new year's children under the old class's name
            members.clear()
        elif members and random.random() < 0.5:
            mover = members.pop(random.randrange(len(members)))
            random.choice([[], *school.values()]).append(mover)
        members += [(random.choice(names), next(real_ids)) for _ in range(random.randint(1, 3))]
        del members[:-9]  # with five pairs of namesakes, a list is taken to repeat itself
        first = random.choice([None, "real", 1, 1001, 2024001])
        rows = [
            f"{'' if not first else real if first == 'real' else first + place},{name}"
            for place, (name, real) in enumerate(sorted(members))
        ]
        text = "\n".join(["Id,Name", *rows])

        records, before = names_by_record(site), stored(site)
        assert len(bring_in(site, text, class_name)) == len(members)
        assert records.items() <= names_by_record(site).items()
        after = stored(site)
        for (_, old_id, was_in), (_, new_id, now_in) in zip(before, after, strict=False):
            assert was_in in (None, now_in) or (old_id == new_id and len(old_id) > 3)
        there = Counter(name for name, _, in_class in after if class_name in ("", in_class))
        assert Counter(name for name, _ in members) <= there
        assert set(bring_in(site, text, class_name)) == {"already here"}
        assert [(name, at) for name, _, at in stored(site)] == [(name, at) for name, _, at in after]


def test_the_page_asks_before_it_moves_or_renames(site):
    bring_in(site, "Ana Peña\nSam Lee\nTom Berg\nMia", "2B")
    bring_in(site, "Zoë", "3B")
    before = everything(site)
    with page_test(site, "class_list") as app:

        def confirm():
            next(one for one in app.button if one.label == "Import").click().run()

        app.text_area[0].set_value("Class 3B\nAna Peña\nSam Lee\nTom Berg\nZoë Young").run()
        assert [one.value for one in app.radio] == [None, None]
        app.radio[0].set_value("same").run()
        confirm()
        assert "who Zoë Young is" in app.error[0].value
        assert everything(site)["children"] == before["children"]
        app.radio[1].set_value("new").run()
        confirm()
        assert app.success[0].value == "1 child added, 3 renamed or moved."
        assert "keep their age" in app.info[0].value
    assert [name for name, _, in_class in stored(site) if in_class == "2B"] == ["Mia"]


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

    doubtful = run("roster", LISTS / "same-name.csv", "--class", "3A")
    assert doubtful.stdout == "3 children added.\n"
    assert "Ana Peña: new, but might be Ana Peña in 2B (" in doubtful.stderr
    assert "the one already here was left alone" in doubtful.stderr


def test_a_child_who_is_moved_by_a_list_keeps_their_settings(site):
    listed = "Student ID,First name,Last name,Class\n884213,Ava,Bell,{}\n"
    now = datetime.now(UTC)
    with site.database.write() as db:
        importing.apply(db, reading.read(listed.format("3A").encode()), now)
        (ava,) = children.everyone(db)
        managing.set_for_class(db, ava.class_id, {"age": 8})
        (row_plan,) = importing.apply(db, reading.read(listed.format("4A").encode()), now)
        assert row_plan.moved
        assert settings_of(children.load(db, ava.id)).age == 8


def in_classes(*groups, ids=False):
    rows = [
        f"{n if ids else ''},{name},{class_name}"
        for class_name, names in groups
        for n, name in enumerate(names.split(), 1)
    ]
    return "\n".join(["Id,Name,Class", *rows])


YOUNGER, OLDER = "Mia Tom Amy Leo", "Mia Zak Ivy Kit"


@pytest.mark.parametrize("ids", [False, True])
@pytest.mark.parametrize(
    "groups",
    [
        [("Y2", YOUNGER), ("Y3", OLDER)],
        [("Y2", YOUNGER)],
        [("Y2", YOUNGER), ("Y1", OLDER)],
        [("Y1", "Mia Bo Cy"), ("Y2", YOUNGER), ("Y3", OLDER)],
        [("Y2", "Mia Tom Amy Kit"), ("Y3", "Mia Zak Ivy Leo")],
        [("Y2", "Mia"), ("Y3", "Mia")],
    ],
)
def test_a_namesake_who_may_have_moved_with_classmates_is_asked_about(site, groups, ids):
    for group in (("Y1", YOUNGER), ("Y2", OLDER)):
        bring_in(site, in_classes(group, ids=ids))
    text = in_classes(*groups, ids=ids)
    mias = [one for one in bring_in(site, text) if "Mia" in one]
    assert mias == ["maybe Mia or Mia"] * len(groups)
    assert set(bring_in(site, text)) == {"already here"}


def test_namesakes_whose_classes_stay_put_are_not_asked_about(site):
    for _ in range(2):
        outcomes = bring_in(site, in_classes(("Y1", f"{YOUNGER} Al"), ("Y2", OLDER)))
    assert set(outcomes) == {"already here"}
    changed = in_classes(("Y1", "Mia Tom Amy Al"), ("Y2", f"{OLDER} Leo"), ("Y3", "Mia Bo"))
    assert [one for one in bring_in(site, changed) if "maybe" in one] == ["maybe Leo"]


def test_long_ids_tell_apart_namesakes_who_move_up(site):
    text = "Id,Name,Class\n48213,Mia,{0}\n51007,Tom,{0}\n39920,Mia,{1}\n60555,Zak,{1}"
    bring_in(site, text.format("Y1", "Y2"))
    assert bring_in(site, text.format("Y2", "Y3")) == ["moved from Y1"] * 2 + ["moved from Y2"] * 2


@pytest.mark.parametrize("class_name", ["4D", ""])
@pytest.mark.parametrize("renamed", ["Maxwell Roe", "Max Poe"])
def test_a_newcomer_does_not_take_the_record_of_a_renamed_child(site, renamed, class_name):
    text = "Id,Name\n48213,{}\n51007,Una Bly\n39920,Cy Dow\n"
    bring_in(site, text.format("Max Roe"), "4D")
    outcomes = bring_in(site, text.format(renamed) + "60555,Max Roe", class_name)
    assert outcomes == ["maybe Max Roe", "already here", "already here", "maybe Max Roe"]


@pytest.mark.parametrize("first", [1, 2024001])
@pytest.mark.parametrize("above", [["Ava Bell"], ["Ava Bell", "Al Bo", "Amy Ash", "Ann Day"]])
@pytest.mark.parametrize("below", [[], ["Zed Young"]])
@pytest.mark.parametrize("joins", [True, False])
def test_renumbered_namesakes_are_paired_in_order_or_asked_about(site, first, above, below, joins):
    lists = [
        numbered(first, *above, *bob, "Sam Lee", "Sam Lee", *below) for bob in ([], ["Bob Cole"])
    ]
    old, new = lists if joins else lists[::-1]
    bring_in(site, old, "5A")
    outcomes = bring_in(site, new, "5A")[len(above) + joins :][:2]
    asked = "maybe Sam Lee or Sam Lee"
    outcomes = [one.removesuffix(" or Bob Cole") for one in outcomes]  # whose id one of them took
    assert outcomes == ["already here" if first == 1 or below else asked] * 2
    one, other, *_ = (number for name, number, _ in stored(site) if name == "Sam Lee")
    assert int(other) == int(one) + 1
    assert set(bring_in(site, new, "5A")) == {"already here"}


def test_a_newcomer_is_not_given_the_animal_of_a_child_who_moves_in(site):
    bring_in(site, "Id,Name\n48213,Max Roe", "2B")
    bring_in(site, "Id,Name\n60555,Al Bo\n48213,Max Roe", "3B")
    assert len({child["animal"] for child in everything(site)["children"]}) == 2


def test_a_list_can_add_accents_but_not_take_them_away(site):
    bring_in(site, "Zoe Bell", "2B")
    assert bring_in(site, "Zoë Bell", "2B") == ["renamed from Zoe Bell"]
    assert bring_in(site, "Zoe Bell", "2B") == ["already here"]
    assert stored(site) == [("Zoë Bell", None, "2B")]


def test_the_command_says_what_to_do_about_classes_and_settings(tmp_path):
    def run(text):
        (file := tmp_path / "list.csv").write_text(text)
        return CliRunner().invoke(app, ["roster", str(file), "--data", str(tmp_path / "d")]).stderr

    said = run("Id,Name,Class\n48213,Ava Bell,2A\n51007,Ben Cole,")
    assert "in no class" in said
    assert "--class" not in said
    assert "keep their age" in run("Id,Name,Class\n48213,Ava Bell,3A")
