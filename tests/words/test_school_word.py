"""The school's word for regrouping: the sentences, and each way by which they reach a reader."""

import json
import re
from dataclasses import replace
from threading import Thread
from unittest.mock import Mock, patch

import pytest
from typer.testing import CliRunner

from golf_learn import backups, check_answer
from golf_learn.cli import app as command
from golf_learn.course import lesson_files
from golf_learn.people.managing import ChangeError
from golf_learn.people.wording import NAME, school_word, set_school_word
from golf_learn.records import tables
from golf_learn.records.named import preferences
from golf_learn.screen.drawing import draw
from golf_learn.web import current
from golf_learn.web.grown_ups import pages
from golf_learn.web.grown_ups.downloads import Download
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.words import catalogue, translate
from golf_learn.words.regrouping import WORDS, reworded, using
from tests.device import Device
from tests.grown_ups import page_test, sign_in
from tests.printing.reading import texts
from tests.web.test_locked_pages import get

FORMS = {"trade": r"\btrad(e|es|ed|ing)\b", "regroup": r"\bregroup", "exchange": r"\bexchang"}
ONE_DIRECTION = (
    r"\b(break(s|ing)?|broke|broken|carr(y|ies|ied|ying)|borrow(s|ed|ing)?) "
    r"(a |an |the |one |\d+ )?(new )?(ten|hundred|rod|ones|1\b|\{)"
    r"|(ten|tens|hundred|thing|forgets?|forgot) to (break|carry)|\ba carry\b|\bborrowing\b"
)
BAD_ENGLISH = (
    r"\ba exchang|\ban regroup|\b(a|the|no|each|one) regroup\b(?! (a|ten)\b)"
    r"|\b(make|makes|made|making|do|does|did) regrouping"
    r"|(exchang|regroup)\w* or (exchang|regroup|br)"
    r"|regroup\w*( [^ .,;?!]+){0,5} (for|into) (a|one|ten|\d+) (ten|hundred|ones)"
)
OWN = """format = 2
title = "Trade or regroup?"
after = ["Exchange with blocks"]
aim = "We trade, and break a ten."
[[steps]]
do = "tell"
say = "Time to trade!"
[[steps]]
do = "alone"
sum = "27 + 17"
"""


def choose(site, word):
    with site.database.write() as db:
        set_school_word(db, word)


def words_in(text):
    return {word for word, form in FORMS.items() if re.search(form, text, re.IGNORECASE)}


def our_text(word, folder):
    with using(word):
        found = [re.sub(r"\{\w+", "{", entry) for entry in catalogue().values()]
        for lesson in lesson_files.course(folder).values():
            for table in (lesson, *lesson.steps):
                prose = {name: text for name, text in table if isinstance(text, str)}
                found += [prose[name] for name in prose.keys() - {"unit", "skill", "method"}]
    return found


def seen(device):
    """What can be read or heard."""
    sent = draw(device.page)
    labels = re.findall(r'aria-label="(.*?)"', sent.html)
    return " ".join([re.sub(r"<[^>]*>", " ", sent.html), *labels, sent.speech])


@pytest.mark.parametrize("word", WORDS)
def test_no_entry_or_lesson_has_another_word_or_bad_english(word, tmp_path):
    everything = our_text(word, tmp_path)
    assert sum(word in words_in(text) for text in everything) > 50
    assert [text for text in everything if words_in(text) - {word}] == []
    unwanted = BAD_ENGLISH if word == "trade" else f"{BAD_ENGLISH}|{ONE_DIRECTION}"
    assert [text for text in everything if re.search(unwanted, text, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    "sentences",
    [
        "Trade ten ones for a ten|Regroup ten ones as a ten|Exchange ten ones for a ten",
        "A trade is due.|Regrouping is due.|An exchange is due.",
        "Two trades, or no trade|Two regroupings, or no regrouping|Two exchanges, or no exchange",
        "She trades for fun.|She regroups for fun.|She exchanges for fun.",
        "Trade and look for a ten|Regroup and look for a ten|Exchange and look for a ten",
        "a traded ten|a regrouped ten|an exchanged ten",
        "Break a ten into ones.|Regroup a ten as ones.|Exchange a ten for ones.",
        "Forgets to carry|Forgets to regroup|Forgets to exchange",
        "{trade} trading|{trade} regrouping|{trade} exchanging",
    ],
)
def test_a_sentence_in_each_word(sentences):
    written = sentences.split("|")
    assert [reworded(written[0], word) for word in WORDS] == written


@pytest.mark.parametrize(
    "text", ["Golf breaks it.", "Carry on!", "Swap a card.", "Tradition", "--lesson trade-or-not"]
)
def test_other_meanings_are_left_alone(text):
    assert {reworded(text, word) for word in WORDS} == {text}


def test_a_name_is_left_alone():
    with using("exchange"):
        assert translate("people.child.saved", name="A Trade") == "Saved A Trade."


def test_the_word_reaches_no_other_thread_and_not_the_public_functions(site):
    usual, aside = check_answer("52 - 27", 35), []
    with using("regroup"):
        thread = Thread(target=lambda: aside.append(translate("ask.tap.trade")))
        thread.start()
        thread.join()
    choose(site, "exchange")
    seen(Device(site))
    assert aside == ["trade"]
    assert check_answer("52 - 27", 35) == usual
    assert "Break a ten!" in usual.hints[0]


def test_only_a_choice_is_saved_and_anything_else_stored_means_trade(any_site):
    choose(any_site, "exchange")
    with any_site.database.write() as db:
        with pytest.raises(ChangeError, match="swap"):
            set_school_word(db, "swap")
        assert school_word(db) == "exchange"
        preferences.put(db, NAME, ["swap"])
        assert school_word(db) == "trade"


def test_the_same_picture_is_drawn_again_in_each_word(device):
    device.join().tap("home", "mat")
    while "trade:0" not in draw(device.page).html:
        device.tap("another")
    for word in WORDS:
        choose(device.site, word)
        assert words_in(seen(device)) == {word}


def test_a_lesson_under_way_follows_the_word_and_is_stored_as_written(device):
    choose(device.site, "regroup")
    device.join(age=7).tap("home", "learn").turn_to("trade-or-not")
    assert all(title in seen(device) for title in ("Add with regrouping", "Regroup or not?"))
    device.tap("lesson:trade-or-not")
    choose(device.site, "exchange")
    device.play_until(lambda _: "When does the exchange begin?" in seen(device))
    stored = json.dumps([row._asdict() for row in device.rows(tables.activities)], default=str)
    assert "When does the trade begin?" in stored
    assert "exchang" not in stored.lower()


@pytest.mark.parametrize("name", ["ours", "trade-or-not"])
def test_a_teachers_own_lesson_keeps_her_words(device, name):
    (own := device.site.folder / lesson_files.FOLDER).mkdir()
    (own / f"{name}.toml").write_text(OWN, encoding="utf-8")
    choose(device.site, "exchange")
    with using("exchange"):
        lesson = lesson_files.course(device.site.folder)[name]
    assert (lesson.aim, lesson.after) == ("We trade, and break a ten.", ["add-regroup"])
    device.join(age=7).tap("home", "learn").open_lesson(name)
    assert "Trade or regroup?" in seen(device)
    assert "Time to trade!" in seen(device)


def test_it_is_set_with_the_other_settings_and_the_pages_use_it(site):
    with page_test(site, "people") as app:
        (radio,) = app.radio
        assert radio.options[1] == "Regroup: “Regroup ten ones as a ten.”"
        radio.set_value("exchange")
        next(one for one in app.button if one.label == "Save for everyone").click().run()
        assert app.radio[0].value == "exchange"
    with page_test(site, "course", unit="add-with-a-trade") as app:
        shown = [*(one.label for one in app.expander), *(one.value for one in app.markdown)]
        assert words_in(" ".join([*shown, *app.selectbox[0].options])) == {"exchange"}


def test_downloads_and_fragments_use_it(site):
    drawn = []
    choose(site, "regroup")
    sign_in(site)
    current.serve(replace(site, demo=True))
    guarded(lambda: drawn.append(translate("ask.tap.trade")))()
    assert drawn == ["regroup"]
    made = Mock(side_effect=lambda *_: Download(translate("ask.tap.trade").encode(), "a", "a/b"))
    with patch.dict(pages.module("data").DOWNLOADS, sample=made):
        assert get(site, "sample").body == b"regroup"


def test_a_backup_brings_the_word_back(site, tmp_path):
    choose(site, "exchange")
    backups.save(site, tmp_path / "backup.zip")
    choose(site, "regroup")
    restore = ["restore", str(tmp_path / "backup.zip"), "--data", str(tmp_path / "new")]
    assert CliRunner().invoke(command, restore).exit_code == 0
    listed = CliRunner().invoke(command, ["skills", "--data", str(tmp_path / "new")]).stdout
    assert "Add with an exchange" in listed


def test_the_commands_use_the_stored_word_unless_told_another(site, tmp_path):
    def sheet(*options):
        file = tmp_path / "sheet.pdf"
        asked = ["worksheet", "--skill", "subtract-regroup", "--count", "3", "-o", str(file)]
        result = CliRunner().invoke(command, [*asked, "--data", str(site.folder), *options])
        assert result.exit_code == 0
        return words_in(" ".join(texts(file.read_bytes())))

    choose(site, "exchange")
    assert (sheet(), sheet("--word", "regroup")) == ({"exchange"}, {"regroup"})
    listed = CliRunner().invoke(command, ["--data", str(site.folder), "skills"]).stdout
    assert re.search(r"subtract-regroup +Take away with an exchange  ", listed)


def test_a_damaged_database_stops_no_command_and_is_left_as_it_was(tmp_path):
    (file := tmp_path / "golf-learn.sqlite").write_bytes(b"")
    result = CliRunner().invoke(command, ["skills", "--data", str(tmp_path)])
    assert "Add with a trade" in result.stdout
    assert "The settings cannot be read" in result.stderr
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"")
