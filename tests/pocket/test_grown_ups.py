"""The pocket edition's grown-ups' pages, on this Python, with forms sent as the page sends them."""

import json
import re
import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest

import golf_learn.pocket
from golf_learn.people.players import settings_of
from golf_learn.pocket.forms import CHOSEN, MADE
from golf_learn.pocket.gate import Gate
from golf_learn.pocket.host import Host
from golf_learn.records import copies, unpacking
from golf_learn.screen import templating
from tests.databases import everything
from tests.fixtures.make_release_fixtures import RELEASES
from tests.history import History
from tests.printing.reading import texts

BACKUP = RELEASES / "0.1.0" / "backup.zip"
ODD = '<b>Zoë</b> & "co"'


class _Forms(HTMLParser):
    """Each form's fields as they stand, by the words on its button."""

    def __init__(self, html):
        super().__init__()
        self.found, self._fields, self._select, self._naming = [], None, None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._fields = {}
            self.found.append(["", self._fields])
        elif tag == "input" and "name" in given:
            self._fields[given["name"]] = given.get("value", "")
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and ("selected" in given or self._select not in self._fields):
            self._fields[self._select] = given["value"]
        self._naming = self._fields is not None and "id" not in given and tag in ("button", "label")

    def handle_data(self, data):
        if self._naming:
            self.found[-1][0], self._naming = data.strip(), False


class Visitor:
    def __init__(self, host):
        self.host, self.device = host, {"typst": "kept", "offline": "ready"}
        self.send(do="arrive")

    def send(self, **fields):
        self.reply = json.loads(self.host.ask(json.dumps({"form": fields, "device": self.device})))
        self.forms = _Forms(self.reply["html"]).found
        self.words = " ".join(unescape(re.sub(r"<[^>]*>", " ", self.reply["html"])).split())
        return self

    def press(self, label, **changes):
        return self.send(**[fields for name, fields in self.forms if name == label][-1] | changes)

    def enter(self):
        return self.press("Go in", year="1956")

    def choose(self, file):
        shutil.copy(file, self.host.tray / CHOSEN)
        return self.press("Choose a backup")


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setitem(templating.environment.globals, "GROWN_UPS", "/grown-ups")  # put back after
    with closing(Host(str(tmp_path / "data"), str(tmp_path))) as opened:
        yield opened


@pytest.fixture
def visitor(host):
    return Visitor(host).enter()


@pytest.mark.parametrize("typed", ["", "7", "2020", "1066", "19 56", "year", "1956.0", "²²²²"])
def test_nothing_is_shown_or_done_without_a_grown_ups_year(host, typed):
    child = History(host.site, "Ada")
    visitor = Visitor(host).press("Go in", year=typed)
    assert "Please ask a grown-up" in visitor.words
    assert "Ada" not in visitor.send(do="delete", child=child.id).words
    assert child.child


def test_the_gate_shuts_on_each_arrival_and_after_ten_idle_minutes(visitor):
    assert "What year" in visitor.send(do="arrive").words
    gate, now = Gate(), datetime.now(UTC)
    gate.try_year(" 1956 ", now)
    assert [gate.lets_in(now + timedelta(minutes=n)) for n in (9, 18, 29, 29)] == [1, 1, 0, 0]


def test_progress_is_the_apps_own_and_a_name_stays_text(host):
    child = History(host.site, ODD).slips()
    visitor, report = Visitor(host).enter(), child.report()
    for sentence in (report.going_well, report.finding_hard, report.do_next, "27 + 19 36 46"):
        assert sentence in visitor.words
    for page in ("Progress", "Worksheet", "Settings", "Delete this child"):
        assert ODD in visitor.press(page).words
        assert "<b>Zoë" not in visitor.reply["html"]


def test_progress_lists_the_lessons_finished(host):
    History(host.site, profile=json.dumps({"lessons_done": ["make-ten"]}))
    assert "Up to 10 1 of 7 Flag earned: Make ten" in Visitor(host).enter().words


def test_settings_are_saved_and_a_refusal_changes_nothing(host):
    child = History(host.site, "")
    visitor = Visitor(host).enter().press("Settings")
    assert "Saved Ada." in visitor.press("Save", given="Ada", age="9", sound="False").words
    assert (child.child.settings, settings_of(child.child).age) == ({"age": 9, "sound": False}, 9)
    assert "A name can have up to" in visitor.press("Save", given="a" * 999, age="5").words
    assert (child.child.given_name, settings_of(child.child).age) == ("Ada", 9)


def test_calm_mode_and_the_word_for_regrouping_are_among_the_settings(host):
    child = History(host.site, "Ada")
    visitor = Visitor(host).enter().press("Settings")
    visitor.press("Save", calm="True", regrouping="exchange").press("Save")
    assert settings_of(child.child).calm
    assert "Add with an exchange" in visitor.press("Worksheet").words
    visitor.send(do="make-worksheet", child=child.id, skill="add-regroup", paper="a4")
    assert "Add with an exchange" in texts((host.tray / MADE).read_bytes())[0]


def test_a_backup_is_added_or_replaces_and_either_can_be_undone(host, visitor):
    History(host.site, "Mine")
    before = everything(host.site)
    assert "It holds 3 children" in visitor.press("Backups").choose(BACKUP).words
    assert "Added 3 children" in visitor.press("Add to what is here").words
    visitor.press("Go back to this").press("Replace everything")
    assert everything(host.site) == before
    visitor.choose(BACKUP).press("Replace what is here")
    assert everything(host.site) == before
    assert "Restored 3 children" in visitor.press("Replace everything").words
    visitor.press("Save a backup")
    assert visitor.reply["download"][0].endswith(".zip")
    assert unpacking.describe(host.tray / MADE).count("children") == 3
    visitor.choose(BACKUP).press("Replace what is here").press("Replace everything")
    assert len(copies.listed(host.folder)) == 3


def test_the_answer_key_stays_as_it_was_chosen(host):
    History(host.site)
    visitor = Visitor(host).enter().press("Worksheet")
    assert 'name="key" checked' in visitor.reply["html"]
    visitor.device["typst"] = "failed"
    fields = dict(visitor.forms)["Make the worksheet"]
    del fields["key"]
    assert 'name="key">' in visitor.send(**fields).reply["html"]


def test_a_file_that_is_no_backup_is_refused_plainly(visitor):
    assert "That file is not a Golf Learn backup" in visitor.press("Backups").choose(__file__).words


def test_with_damaged_data_and_no_backup_a_family_can_start_afresh(host):
    host.close()
    (host.folder / "golf-learn.sqlite").write_bytes(b"not a database")
    host.open()
    assert json.loads(host.ask("{}")) == {"trouble": "damaged"}
    visitor = Visitor(host).enter()
    assert "is not a Golf Learn backup" in visitor.choose(__file__).words
    assert "A damaged database" in visitor.press("Start afresh").words
    assert "Tap an animal" in json.loads(host.ask("{}"))["speech"]


@pytest.mark.slow
def test_a_grown_up_who_presses_anything_meets_every_page_and_no_fault(host, visitor, caplog):
    rng, seen = Random(1), set()
    shutil.copy(BACKUP, host.tray / CHOSEN)
    for _ in range(500):
        visitor.device = {
            "offline": rng.choice(["file", "ready", "fetching", "not-yet", "cannot"]),
            "storage": rng.choice(["kept", "at-risk", "unsaved"]),
            "kind": rng.choice(["ios", "safari", "other"]),
            "typst": rng.choice(["none", "to-fetch", "kept", "failed"]),
        }
        visitor.send(**rng.choice(visitor.forms[rng.choice([0, 3]) :] or visitor.forms)[1])
        seen.add(re.search(r'<main data-page="(\w+)"', visitor.reply["html"])[1])
    assert caplog.records == []
    pages = Path(golf_learn.pocket.__file__).parent / "templates" / "pages"
    assert seen == {path.stem for path in pages.iterdir()}
