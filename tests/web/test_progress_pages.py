import re
from datetime import UTC, date, datetime, timedelta

import pytest

from golf_learn.activities.golf.state import Agenda, Game, HoleRecord, Seat, Task
from golf_learn.records import games
from golf_learn.web.grown_ups.progress import clock, files
from tests.grown_ups import page_test
from tests.history import History, add_class


def text_of(app):
    tables = (re.sub(r"<[^>]*>", " ", element.proto.body) for element in app.get("html"))
    others = (element.value for element in (*app.title, *app.markdown, *app.caption))
    return " ".join(" ".join([*tables, *others]).split())


def test_nobody_and_then_one_new_child(site):
    for page in ("child", "group"):
        with page_test(site, page) as app:
            assert "There are no children here yet" in text_of(app)
    History(site)
    for page in ("child", "group"):
        with page_test(site, page, child="gone", **{"class": "gone"}) as app:
            assert "Not enough yet" in text_of(app)


def test_a_childs_page_shows_their_own_figures_and_a_table_of_six(site):
    History(site, "Ben").right("4 + 3", 9)
    ada = History(site).right("47 + 38", 3).slips()
    seats = (Seat("fox", ada.id), *(Seat(f"guest-{n}") for n in range(1, 6)))
    holes = (HoleRecord("family", hands=("8H 8S 8D AC", 7, 8, 9, 10, 11)),)
    game = Game("g", "real", "family", 1, seats, holes=holes, agenda=Agenda((Task("end"),)))
    with site.database.write() as db:
        games.add(db, game, ada.at)
    with page_test(site, "child", child=ada.id) as app:
        shown = text_of(app)
        assert "6 sums on 1 day" in shown
        misses = "3 of the last 6 were wrong or needed a hint"
        assert f"Finding hard {misses} Years 2, 3 1.NBT.C.4, 2.NBT.B.5" in shown
        assert "27 + 19 36 46" in shown
        assert "Ada −4 −4 won Guest 1 7 7" in shown
        assert "Guest 3 11 11" in shown
        assert "Ben can add up to 10" in text_of(app.selectbox[0].select_index(1).run())


def test_a_class_page_follows_its_dates(site):
    robins, long_ago = add_class(site), datetime.now(UTC) - timedelta(days=40)
    History(site, at=long_ago, class_id=robins).slips()
    History(site, "Ben", datetime.now(UTC) - timedelta(minutes=2), class_id=robins).answer(
        "8 + 6", 13, solved=False
    ).signed_in()
    History(site, "Cai", class_id=add_class(site, "Wrens")).slips()
    with page_test(site, "group", **{"class": robins}) as app:
        shown = text_of(app)
        assert "2 children · 1 sum in the last 4 weeks" in shown
        assert "Ben is on 8 + 6 Tried 13" in shown
        assert "No sums in the last 4 weeks: Ada (last played on" in shown
        assert "Forgets to carry" not in shown
        assert [link.proto.label for link in app.get("link_button")] == [
            "Summary in the last 4 weeks (CSV)",
            "Answers in the last 4 weeks (CSV)",
        ]
        app.segmented_control[0].set_value("Dates").run()
        around = (long_ago.date() - timedelta(2), long_ago.date() + timedelta(2))
        shown = text_of(app.date_input[0].set_value(around).run())
        assert "2 children · 3 sums from" in shown
        assert "Take Ada aside" in shown
        assert "Cai" not in shown


@pytest.mark.parametrize(
    ("zone", "behind", "hour"),
    [("Asia/Tokyo", "0", 21), ("Nowhere/Known", "300", 7), ("", "-60", 13), ("Europe", "0", 12)],
)
def test_the_browsers_zone_by_name_or_by_offset(zone, behind, hour):
    noon = datetime(2026, 1, 1, 12, tzinfo=UTC)
    assert noon.astimezone(clock.zone_from(zone, behind)).hour == hour


def test_an_export_holds_only_whom_it_names_and_refuses_a_bad_query(site):
    robins = add_class(site)
    ada = History(site, class_id=robins).right("4 + 3")
    History(site, "Ben").right("4 + 3")
    for query, names in (
        ({"child": ada.id}, [b"Ada"]),
        ({"class": robins}, [b"Ada"]),
        ({"class": files.NO_CLASS}, [b"Ben"]),
        ({"class": robins, "last": str(date(2020, 1, 1))}, []),
    ):
        assert re.findall(b"(?m)^[^,]*,(Ada|Ben),", files.answers(site, query).data) == names
    dated = files.answers(site, {"class": robins, "first": "2030-09-01"})
    assert dated.file_name == "answers from 2030-09-01 - Robins.csv"
    for query in ({"child": "gone"}, {"class": "gone"}):
        with pytest.raises(LookupError):
            files.summary(site, query)
    for day in ("soon", "9999-12-31"):
        with pytest.raises(ValueError, match="A date must be"):
            files.summary(site, {"last": day})


def test_a_link_to_a_child_opens_their_class_and_another_can_be_chosen(site):
    robins, wrens = add_class(site), add_class(site, "Wrens")
    History(site, class_id=robins)
    History(site, "Ben", class_id=wrens)
    cai = History(site, "Cai", class_id=wrens)
    with page_test(site, "child", child=cai.id) as app:
        assert (app.title[0].value, app.selectbox[1].options) == ("Cai", ["Ben", "Cai"])
        assert app.selectbox[0].select(robins).run().title[0].value == "Ada"
        assert app.selectbox[0].select(wrens).run().title[0].value == "Ben"
        assert app.selectbox[1].select(cai.id).run().title[0].value == "Cai"


def test_marking_a_sheet_is_not_playing(site):
    last_week = datetime.now(UTC) - timedelta(days=7)
    History(site, "Ben", last_week).right("4 + 3")
    ada = History(site, at=last_week).right("4 + 3")
    ada.at = datetime.now(UTC) - timedelta(seconds=2)
    ada.sheet(("4 + 3", 7))
    with page_test(site, "child", child=ada.id) as app:
        assert "2 sums on 2 days · Last played on" in text_of(app)
    with page_test(site, "group") as app:
        assert "Not yet today" not in text_of(app)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["child", "group", "work", "course", "people", "worksheets"])
@pytest.mark.parametrize("whom", ["child", "class"])
def test_a_link_to_someone_deleted_says_so(site, page, whom):
    robins = add_class(site)
    here = {"class": robins, "child": History(site, class_id=robins).id}
    with page_test(site, page, **{whom: "gone"}) as app:
        assert f"That {whom} has been deleted" in app.warning[0].value
    with page_test(site, page, **{whom: here[whom]}) as app:
        assert not app.warning
