"""Lists as schools export them give the same children as a clean one."""

import csv
import unicodedata

import pytest

from golf_learn.rosters import columns, files
from golf_learn.rosters.columns import AmbiguousError, Picks
from tests.rosters.made_up_lists import (
    LISTS,
    THREE,
    listing,
    names,
    ods,
    ods_row,
    roster,
    workbook,
    zipped,
)

EXPECTED = dict(
    line.split("\t") for line in (LISTS / "expected.tsv").read_text("utf-8").splitlines()[1:]
)


@pytest.mark.parametrize("name", EXPECTED)
def test_real_exports(name):
    found = roster((LISTS / name).read_bytes())
    assert "|".join(listed.name for listed in found.children) == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "class_name"),
    [
        ("usual-name-mostly-blank.csv", "CE1"),
        ("untis-short-name.csv", "2a"),
        ("first-of-several-given-names.csv", "CE1"),
    ],
)
def test_the_classes_of_real_exports(name, class_name):
    assert {one.class_name for one in roster((LISTS / name).read_bytes()).children} == {class_name}


SHAPES = [
    ("Legal Surname,Legal Forename,Forename,Reg,UPN", "{f},Legal,{g},2B,A80{n}"),
    ("Surname Forename,Gender,DOB", "{F} {g},F,4 March 2020"),
    ("Surname Forename", "{f} {g}"),
    ("Arbor Student ID,Student,Registration Form(s)", '{n},"{f}, {g}",2B'),
    ("Students.Student_Number\t[1]LastFirst\tEnroll_Status", "{n}\t{f}, {g}\t0"),
    ("Pupil's first name|Pupil's surname|Parent first name", "{g}|{f}|Jo"),
    ("StudentFirstName,StudentLastName,Teacher Name", "{g},{f},Mrs Doe"),
    ("sep=;\nNom;Prénom;Né(e) le", "{F};{g};04/03/2020"),
    ("Nom de l'élève;Prénom de l'élève", "{F};{G}"),
    ("Élève", "{F} {g}"),
    ("Name;Vorname;Klasse", "{f};{g};2b"),
    ("Name,Surname", "{g},{f}"),
    ("Name,Surname", "{g} {f},{f}"),
    ("Name,Preferred name", "{g} {f},Bo"),
    ("Apellidos y nombre", "{f}, {g}"),
    ("Cognome e nome;Classe", "{F} {G};2B"),
    ("Lp.;Nazwisko;Imię", "{n}.;{f};{g}"),
    ("Sukunimi;Etunimi", "{f};{g}"),
    ("Фамилия;Имя", "{f};{g}"),
    ("姓,名", "{f},{g}"),
    ("First name, Last name", "{g}, {f}"),
    ("Last name, First name", "{f}, {g}"),
    ('"Last name, First name"', '"{f}, {g}"'),
    ("Name", "{f}, {g}"),
    ("Name,Class", "{f}, {g},2B"),
    ("First name    Last name", "{g}     {f}"),
    ("| First name | Last name |\n|---|---|", "| {g} | {f} |"),
    ("Pupils\nSpring 2026\n\nFirst name,Last name", "{g},{f}\nFirst name,Last name"),
    ("\x1b[1mFirst name,Last name\x1b[0m", "\u200b{g}\xa0,{f}"),
    ("", "{g},{f}"),
    ("", "{f}\t{g}\t2B\t04/03/2020\tp{n}@example.org"),
    ("", "10{n};{F};{g};F"),
    ("", "{f}, {g}"),
    ("", '"{f}, {g}",2B'),
    ("", "{g} {f}, 2B"),
    ("", "{g} {F}"),
    ("", "{g}, {f}"),
    ("", "{g},{f},Oak"),
    ("", "{g} {f},Oak"),
    ("Name,Role\nJo Doe,Librarian", "{g} {f},Student"),
    ("Name,Enroll_Status\nAl Gone,2", "{g} {f},0"),
    ("Name,Status", "{g} {f},{n}"),
    ("Name,Preferred first name,Surname", "{g},,{f}"),
    ("Name,First name,Last name", "{F}{n},{g},{f}"),
    ("Name,Full name", "pupil{n},{g} {f}"),
    ("1er prénom;Nom;Deuxième prénom", "{g};{F};Jo"),
    ("Name,Status\nJo Doe,Staff", "{g} {f},Active"),
    ("Name,Account\nJo Doe,Teacher", "{g} {f},Member"),
    ("Name,Mother's job", "{g} {f},Teacher"),
    ("Jo,Doe,Teacher", "{g},{f},Pupil"),
    ("", "Élève;{F};{g}"),
    ("", "p{n}.x,{g} {f}"),
    ("", "{g},{f},x{n}y{n}"),
    ("", "{g} {f},unknown"),
    ("", "{g} {f},Class 1"),
    ("First name,Last name", "{g} {f},N/A"),
    ("First name,Last name", "{g} {f},NULL"),
    ("First name,Last name", "{g} {f},Student"),
    ("First name,Last name", "{g} {f},{g} {f}"),
    ("First name,Preferred surname,Legal surname", "{g},-,{f}"),
    ("Full name,First name,Last name\nMrs Doe,Mrs,Doe", "{g} {f},{g},"),
    ("First name,Last name,DOB\nText,Text,DD/MM/YYYY", "{g},{f},DD/MM/YYYY"),
    ("Name,Status\nJo Doe,Teaching assistant", "{g} {f},Awaiting a parent"),
    ("Name,Class\nJo Doe,Staff", "{g} {f},TA"),
    ("Name,Type,Role\nJo Doe,Day,Teacher", "{g} {f},Day,Student"),
    ("", "{g},{f},4.001120{n}E+07"),
    ("First name,Last name", "FNU,{g} {f}"),
    ("First name,Last name", '.,"{f}, {g}"'),
    ("First name*,Last name*\n(mandatory),(mandatory)\ne.g. Jo,e.g. Doe", "{g},{f}"),
    ("Nom;Prénom\nObligatoire;Obligatoire", "{F};{g}"),
    ("Name,Class\nThe name that the child goes by,Max 10", "{g} {f},2B"),
    ("", "{f} {g}"),
    ("Oak Primary School\nClass 2B\nTeacher: Jo Doe\n", "{n}. {g} {f}"),
    ("", "• {g} {f} <p{n}@example.org>"),
    ("<html><table><tr><th>Forename<th>Surname", "<tr><td>{g}</td><td><b>{f}</b></td></tr>"),
    (
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table><Row><Cell><Data>Forename'
        "</Data></Cell><Cell><Data>DOB</Data></Cell><Cell><Data>Surname</Data></Cell></Row>",
        '<Row><Cell><Data>{g}</Data></Cell><Cell ss:Index="3"><Data>{f}</Data></Cell></Row>',
    ),
]


@pytest.mark.parametrize(("top", "row"), SHAPES)
def test_any_shape_of_list(top, row):
    assert names(listing(top, row)) == THREE


@pytest.mark.parametrize("login", ["{g}{f}", "{g:.1}{f}", "{f:.4}{g:.2}", "{g}.{f:.1}"])
def test_a_login_is_no_part_of_a_name(login):
    children = [("Ida", "Marsh"), ("Omar", "Reyes"), ("Tessa", "Quill")]
    for top, row in (("", "{0},{2},{1}"), ("", "{0},{1} {2}"), ("Name,First name", "{0},{1} {2}")):
        rows = [row.format(login.format(g=g, f=f).lower(), g, f) for g, f in children]
        found = roster("\n".join([top, *rows])).children
        assert [one.name for one in found] == [" ".join(one) for one in children]


@pytest.mark.parametrize(
    "heading",
    ["Libellé classe", "klasse.name", "CHILD_REGISTRATION", "Nom de la classe", "Division*",
     "Current class", "ClassCode", "Nombre del grupo", "Student's tutor group", "Klassenname",
     "Year/Class", "Class 2026/27"],
)  # fmt: skip
def test_the_class_is_found_however_it_is_headed(heading):
    found = roster(listing(f"First name,Class teacher,{heading},Surname", "{g},Doe,Oak,{f}"))
    assert [(one.given_name, one.family_name) for one in found.children] == THREE
    assert {one.class_name for one in found.children} == {"Oak"}


@pytest.mark.parametrize("value", ["2024-09-0{n}", "2024000{n}"])
def test_dates_and_long_numbers_are_not_classes(value):
    found = roster(listing("Name,Registration", "{g} {f}," + value))
    assert {one.class_name for one in found.children} == {None}


def test_a_role_beside_uncommon_names_is_not_a_heading():
    assert names("Idony Marsh,Student\nPaola Holt,teacher") == [("Idony", "Marsh")]


def test_a_zip_that_gives_no_roles_says_so():
    found = roster(zipped({"users.csv": "Name\nJo Doe", "orgs.csv": "name\nOak"}))
    assert "does not say who is a pupil" in found.notes[0]


def test_other_containers():
    clean = listing("givenName,familyName", "{g},{f}")
    blank_to_the_end = ods_row("", rows=1_048_000, columns=16_384)
    rows = "".join(ods_row(*row) for row in csv.reader(clean.splitlines()))
    for source in (
        (LISTS / "register.xls").read_bytes(),
        ods(rows + blank_to_the_end),
        zipped({"orgs.csv": "name\nOak", "users.csv": clean}),
        zipped({"2b.csv": clean, "__MACOSX/._2b.csv": "\0"}),
        zipped({"export/Élèves.CSV": clean, "export/Professeurs.csv": "Name\nJo Doe"}),
        zipped(
            {
                "users.csv": listing("sourcedId,givenName,familyName\n9,Jo,Doe", "{n},{g},{f}"),
                "roles.csv": listing("sourcedId,userSourcedId,role\n1,9,teacher", "9,{n},student"),
            }
        ),
        unicodedata.normalize("NFD", clean).replace("\n", "\r"),
        clean.encode().decode("cp1252"),
        clean.replace("'", "’"),
        clean.replace("'", "&#39;"),
        clean.replace("Zoë", '"Zoë'),
        "Ana Peña, Zoë O'Brien, Tom van der Berg",
    ):
        assert names(source) == THREE


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *[(one, "Zoë Peña") for one in ("utf-16-le", "utf-16-be", "utf-32", "mac_roman", "cp850")],
        *[("cp1252", one) for one in ("Søren Åberg", "Inès Lefèvre", "João Gonçalves", "Þór Ægir")],
        *[
            ("cp1250", one)
            for one in ("Łucja Wójcik", "Jiří Dvořák", "Ivan Kovačić", "Ewa Lisińska")
        ],
        ("cp1254", "Ayşe Yılmaz"),
        ("cp1251", "Мария Иванова"),
        ("cp1253", "Μαρία Παπαδοπούλου"),
    ],
)
def test_any_encoding(encoding, name):
    (listed,) = roster(f"Name\r\n{name}\r\n".encode(encoding)).children
    assert listed.name == name


def test_children_whose_names_look_like_something_else():
    odd = ["Nan", "None", "True", "Null", "Max", "Suma", "Total Jones", "Rosa Count", "Kid Lee"]
    odd += ["Jo Example", "E.G. Lee"]
    odd += ["AJ Smith", "Sam B.", "Child 12", "=1+1", "<b>x</b>", "*x*", ":red[x]", "李明"]
    for top in ([], ["Name"]):
        assert [one.name for one in roster("\n".join(top + odd)).children] == odd
    assert len(names("Xiu Li\nKid\nBao Chen")) == len(names("Name\nRufus Room\nAd\n@SUM(A1)")) == 3
    assert names(workbook(A=[["First name", "Surname"], [True, "Nan"]])) == [("True", "Nan")]


def test_names_are_split_and_spelt_as_a_person_would():
    assert names("Name\nMary Jane Smith\nSmith, John, Jr.\nMCDONALD, ANNE-MARIE\nNG, Li") == [
        ("Mary Jane", "Smith"),
        ("John", "Smith Jr."),
        ("Anne-Marie", "McDonald"),
        ("Li", "Ng"),
    ]
    assert names("Roepnaam;Tussenvoegsel;Achternaam\nTom;van der;Berg") == THREE[2:]
    assert names("Apellido 1;Apellido 2;Nombre\nPeña;Ruiz;Ana") == [("Ana", "Peña Ruiz")]


def test_each_skipped_row_says_why():
    extra = "9,Mrs,Doe,\n8,Al,Gone,withdrawn\n7,,,active\n\n,Class average,,\nPage 1 of 2"
    found = roster(listing("Spring\nId,First name,Last name,Status", "{n},{g},{f},active", extra))
    assert [(one.where, one.why) for one in found.skipped] == [
        ("row 1", "a title"),
        ("row 6", "a member of staff or a parent"),
        ("row 7", "no longer at the school"),
        ("row 8", "no name"),
        ("row 10", "a total or summary"),
        ("row 11", "a total or summary"),
    ]


@pytest.mark.parametrize(
    ("text", "count", "namesakes"),
    [
        ("Sam Lee\nAna Peña\nSam Lee", 3, 1),
        ("Sam Lee\nSam Lee", 2, 1),
        ("Name,Class\nSam Lee,2B\nSam Lee,3A\nAna Peña,2B", 3, 0),
        ("Name,Subject\nSam Lee,Maths\nSam Lee,Art\nAna Peña,Art", 2, 0),
        ("Name,Subject\nSam Lee,Maths\nSam Lee,Art\nSam Lee,Maths\nSam Lee,Art", 2, 1),
        ("Name,Class\nSam Lee,2B/Ma\nSam Lee,2B/En\nAna Peña,2B/Ma\nAna Peña,2B/En", 2, 0),
        ("Name,Parent\nSam Lee,Jo\nSam Lee,Al\nSam Lee,Bo\nAna Peña,Cy\nAna Peña,Di", 2, 0),
        ("Sam Lee\nSam Lee\nAna Peña\nTom Berg\n" * 2, 4, 1),
        ("Mia\nMia\nTom\nTom\nAl", 5, 2),
        ("Mia Lee\nTom Ray\nMia Lee\nTom Ray", 4, 2),
        ("Name,Class\nMia,2B\nTom,2B\nMia,3A\nTom,3A", 4, 0),
        ("Id,Name,Class\n1,Mia Lee,2B\n2,Al Bo,2B\n1,Mia Lee,3A", 3, 0),
        ("Id,Name,Class\n1001,Mia,2B\n1002,Al,2B\n1001,Mia,3A\n1002,Bo,3A", 4, 0),
        ("Id,Name\n007,Sam Lee\n7,Sam Lee", 1, 0),
        ("".join(f"{name} Lee\n" * 3 for name in ("Al", "Bo", "Cy", "Di", "Ed")), 5, 0),
        ("School ID,Name\n17,Sam Lee\n17,Ana Peña", 2, 0),
        ("ID,Name\n1.23457E+11,Sam Lee\n1.23457E+11,Sam Lee", 2, 1),
    ],
)
def test_a_repeated_child_is_one_and_namesakes_are_two(text, count, namesakes):
    found = roster(text)
    assert (len(found.children), len(found.namesake_notes())) == (count, namesakes)


def test_ids_and_classes():
    text = 'No.,Student ID,Name,Year,Class\n1,007,A B,2,B\n2,8.0,C D,2,Oak\n3,"=""09""",E F,,\n'
    found = roster(text + "Class: Elm\n4,N/A,G H,,").children
    assert [(one.school_id, one.class_name) for one in found] == [
        ("007", "2B"),
        ("8", "Oak"),
        ("09", None),
        (None, "Elm"),
    ]


def test_each_sheet_of_children_is_a_class():
    top = ["Id", "Name"]
    found = roster(
        workbook(
            Read_me=[["Exported from the office"]],
            Oak=[top, [1, "Ana Peña"]],
            Elm=[["Tom Berg"]],
            Staff=[top, [3, "Jo Doe"]],
            Hidden=[top, [4, "Al Gone"]],
        )
    )
    assert [(one.name, one.school_id, one.class_name) for one in found.children] == [
        ("Ana Peña", "1", "Oak"),
        ("Tom Berg", None, "Elm"),
    ]
    assert [note.split(" was left out")[0] for note in found.notes] == [
        "The sheet Read me",
        "The sheet Staff",
    ]


@pytest.mark.parametrize(
    ("top", "row", "why", "kinds"),
    [
        ("", "{g},Bo,{f}", "3 columns could", ("given", "", "family")),
        ("", "Jo {f},{g} {f}", "two columns hold whole names", ("", "full")),
        ("Name,Name", "Jo {f},{g} {f}", 'headed "Name"', ("", "full")),
        ("Jina,Ukoo,Umri", "{g},{f},7", "None of the headings", ("given", "family")),
        ("Forename,Ukoo", "{g},{f}", '"Ukoo" may hold them', ("given", "family")),
        ("Name,Vorname,Ukoo", "kid,{g},{f}", "may hold logins", ("", "given", "family")),
        ("Surname,Called", "{f},{g}", "given names", ("family", "given")),
    ],
)
def test_an_ambiguous_list_says_why_and_can_be_picked(top, row, why, kinds):
    with pytest.raises(AmbiguousError, match=why):
        roster(listing(top, row))
    assert names(listing(top, row), Picks(kinds)) == THREE


def test_birthdays_emails_and_passwords_are_neither_kept_nor_shown():
    text = listing(
        "Name,Born,Contact,Pupil password", "{g} {f},2020,a@example.org,hunter2", ",2020"
    )
    (grid,), _ = files.grids_in(text.encode())
    assert [offer.heading for offer in columns.offered(grid, heading=True)] == ["Name"]
    assert not [word for word in ("2020", "example", "hunter2") if word in repr(roster(text))]


def classes_in(source, picks=None):
    return [one.class_name for one in roster(source, picks).children]


@pytest.mark.parametrize("between", [", ", ",", "\t"])
@pytest.mark.parametrize("top", ["", "2A|2B", "Oak|Elm", "Class 2A|Class 2B"])
def test_two_columns_of_whole_names_are_asked_about(top, between):
    text = f"{top}\nIvy Ash|Jon Beck\nCara Dunn|Dev Shah".replace("|", between)
    with pytest.raises(AmbiguousError, match="two columns hold whole names"):
        roster(text)
    if "2B" in top:
        assert classes_in(text, Picks(("", "full"))) == ["2B", "2B"]


def test_double_names_on_both_sides_of_a_comma_can_be_imported():
    text = "García López, Ana María\nRuiz Peña, Juan José"
    both = [("Ana María", "García López"), ("Juan José", "Ruiz Peña")]
    assert names(text, Picks(("family", "given"))) == names(f"Nombre\n{text}") == both


@pytest.mark.parametrize("top", ["", "Name\n"])
@pytest.mark.parametrize("line", ["Year 3", "Oak Class", "3C", "Y3", "Grade 3", "Class Oak"])
def test_a_line_that_names_a_class_starts_it(top, line):
    text = f"{top}Class 2C\nIvy Ash\nJon Beck\n{line}\nCara Dunn\nDev Shah"
    assert classes_in(text) == ["2C", "2C", line, line]
    assert classes_in(f"{top}{line}\nIvy Ash") == [line]


def test_titles_that_name_no_new_class_leave_it_alone():
    text = "Class 2C\nYear 2\nIvy Ash\nClass register\n2 Bo Lee\nYear 3 (Mrs Doe)\nJon Beck"
    assert classes_in(text) == ["2C", "2C", "Year 3"]
    sheets = {name: [["Year 2"], ["Name"], ["Ivy Ash"]] for name in ("Oak", "Elm")}
    assert classes_in(workbook(**sheets)) == ["Oak", "Elm"]


def test_a_merged_class_is_carried_down_but_a_missing_one_is_not():
    text = "Class,First,Last\n{},Ava,Bell\n{},Ben,Cole\n{},Cara,Dunn\n,Dev,Shah\n,Eve,Ford"
    assert classes_in(text.format("2A", "", "2B")) == ["2A", "2A", "2B", "2B", "2B"]
    assert "carried down" in roster(text.format("2A", "", "2B")).notes[0]
    assert classes_in(text.format("2A", "2A", "2B"))[3:] == [None, None]
    assert classes_in(text.format("", "", "2B"))[3:] == [None, None]


def test_a_remark_with_a_name_is_pointed_out():
    found = roster(
        "Ava Bell (left)\nDev Shah *\nCara Dunn - nut allergy\n* Al Bo\nJo Doe - teacher"
    )
    listed = ["Ava Bell (left)", "Dev Shah *", "Cara Dunn", "Al Bo"]
    assert [one.name for one in found.children] == listed
    assert [name in found.notes[0] for name in listed] == [True, True, True, False]
    assert "allergy" not in repr(found)
