import csv
import io
from datetime import UTC, date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from golf_learn.progress import Period, exports
from tests.history import History, add_class

PARIS = Period(zone=ZoneInfo("Europe/Paris"))
JULY = datetime(2026, 7, 1, 22, 30, tzinfo=UTC)


def rows_of(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def answers(site, one, period=PARIS):
    child = one.child
    with site.database.read() as db:
        return rows_of(exports.answers_csv(db, [child], period))


def summary(site, one):
    child = one.child
    with site.database.read() as db:
        return rows_of(exports.summary_csv(db, [child], datetime.now(UTC), PARIS))


def test_an_answer_keeps_accents_local_time_and_negative_numbers(site):
    zoe = History(site, "Zoë", JULY, class_id=add_class(site), family_name="Łoś", school_id="A7")
    assert answers(site, zoe.answer("-5 + 3", -8, supports=("picture",))) == [
        {
            "class": "Robins",
            "given_name": "Zoë",
            "family_name": "Łoś",
            "school_id": "A7",
            "child_id": zoe.id,
            "time": "2026-07-02 00:30:01",
            "source": "game",
            "skill": "cross-zero",
            "question": "−5 + 3",
            "right_answer": "-2",
            "first_try": "-8",
            "last_try": "-2",
            "tries": "2",
            "result": "missed",
            "finished": "yes",
            "hint_reached": "1",
            "supports": "picture",
            "mistakes": "adds_then_attaches_minus wrong_way_below_zero wrong_operation",
            "listed_as": "Zoë Łoś",
            "kind": "sum",
        }
    ]
    assert answers(site, zoe, Period(None, date(2026, 7, 1), PARIS.zone)) == []


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", " =1", "＝1+1"])
def test_a_name_is_never_a_formula(site, name):
    in_class = add_class(site, name)
    odd = History(site, name, class_id=in_class, family_name=name, school_id=name).right("4 + 3")
    for (row,) in (answers(site, odd), summary(site, odd)):
        texts = {row[column] for column in ("class", "given_name", "family_name", "school_id")}
        assert row["listed_as"].startswith("'")
        assert texts == {f"'{name}"}


def test_the_summary_adds_up_to_the_answers(site):
    ada = History(site, 'A "B",\nC', JULY).right("47 + 38", 2).slips()
    ada.right("4 + 3", supports=("picture",)).right("96 + 17", supports=("together",))
    ada.answer("8 + 6", solved=False, source="paper")
    (row,), each = summary(site, ada), answers(site, ada)
    for result in ("unaided", "picture", "missed", "together"):
        assert int(row[result]) == sum(one["result"] == result for one in each) > 0
    assert (row["given_name"], row["sums"], row["mistakes"]) == ('A "B",\nC', "8", "carry_dropped")
    assert (row["add-regroup unaided"], row["add-regroup out_of"]) == ("2", "5")
    assert (each[-1]["source"], each[-1]["first_try"], each[-1]["tries"]) == ("paper", "", "0")


def test_namesakes_have_the_names_that_the_pages_give_them(site):
    _, second = (History(site, "Sam", family_name="Lee").right("4 + 3") for _ in range(2))
    for (row,) in (answers(site, second), summary(site, second)):
        assert (row["given_name"], row["listed_as"]) == ("Sam", "Sam Lee (Fox) 2")


def test_the_manual_lists_every_column():
    manual = (Path(__file__).parents[2] / "docs" / "progress.md").read_text(encoding="utf-8")
    columns = (*exports.ANSWER_COLUMNS, *exports.SUMMARY_COLUMNS)
    assert [name for name in columns if " " not in name and f"`{name}`" not in manual] == []
