from datetime import UTC, datetime, timedelta

import pytest

from golf_learn.activities.golf.state import Game, Seat
from golf_learn.people.players import settings_of
from golf_learn.people.today import set_today
from golf_learn.progress.group import group_report
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import browsers, children, classes, games
from tests.history import History, add_class


def report_of(site, *some):
    members = [one.child for one in some]
    with site.database.read() as db:
        return group_report(db, members, datetime.now(UTC))


def test_children_who_share_a_mistake_are_grouped(any_site):
    ada, ben = History(any_site).slips(), History(any_site, "Ben").slips()
    miscounts = {"9 + 4": 12, "8 + 5": 12, "7 + 6": 12, "9 + 6": 14}
    cai = History(any_site, "Cai").slips(miscounts).right("4 + 3", 5)
    report = report_of(any_site, cai, ada, ben)
    assert [(shared.id, list(shared.habits)) for shared in report.mistakes] == [
        ("carry_dropped", [ada.id, ben.id]),
        ("off_by_one", [cai.id]),
    ]
    assert [one.name for one in report.children] == ["Cai", "Ada", "Ben"]
    assert report.going_well == "Cai can add up to 10 without help."
    assert report.finding_hard == "2 children keep making one mistake: “Forgets to carry”."
    assert report.do_next.startswith("Take Ada and Ben aside")
    assert (report.next_skill, report.next_for) == ("add-regroup", (ada.id, ben.id))


def test_a_skill_that_many_find_hard_comes_before_one_childs_mistake(site):
    many = [History(site, f"Child {n}").right("4 + 3", 5).missed("13 - 5", 5) for n in range(5)]
    report = report_of(site, History(site).slips(), *many)
    assert report.going_well == "5 of the 6 children can add up to 10 without help."
    assert report.finding_hard == "5 children find it hard to take away up to 20."
    assert report.next_skill == "subtract-within-20"
    assert report.next_for == tuple(one.id for one in many)


def test_a_class_that_has_not_played(site):
    report = report_of(site, History(site))
    assert report.going_well.startswith("Not enough yet")
    assert (report.next_skill, report.mistakes) == (None, ())


@pytest.mark.parametrize(
    ("wrong", "how", "seconds_later", "stuck"),
    [
        ((36,), {"solved": False}, 5, False),
        ((36,), {"solved": False}, 70, True),
        ((36, 35), {"solved": False}, 5, True),
        ((36, 35), {"solved": False}, 700, False),
        ((36, 35), {}, 70, False),
        ((36,), {"solved": False, "source": "paper"}, 70, False),
    ],
)
def test_who_is_stuck(site, wrong, how, seconds_later, stuck):
    ada = History(site).answer("27 + 19", *wrong, **how).signed_in()
    with site.database.read() as db:
        found = stuck_now(db, [ada.id], ada.at + timedelta(seconds=seconds_later))
    assert [(one.child_id, one.wrong) for one in found] == [(ada.id, wrong)] * stuck


def test_three_misses_running_is_stuck_until_a_sum_goes_well(any_site):
    ada = History(any_site).slips().signed_in()
    with any_site.database.read() as db:
        assert [one.finished for one in stuck_now(db, [ada.id], ada.at)] == [True]
    ada.right("4 + 3")
    with any_site.database.read() as db:
        assert stuck_now(db, [ada.id], ada.at) == []


def test_everyone_at_a_table_can_be_stuck_until_the_next_group_is_called(any_site):
    ada, ben, gone = (History(any_site, name).slips() for name in ("Ada", "Ben", "Cai"))
    ids, now = [ada.id, ben.id, gone.id], gone.at
    with any_site.database.write() as db:
        for game, seated in (("earlier", gone), ("now", ben)):
            seats = (Seat("fox", ada.id), Seat("owl", seated.id))
            games.add(db, Game(game, "table", "family", 3, seats), now)
        place = {"screen": "game", "args": {"id": "now"}}
        browsers.save(db, browsers.load(db, "tablet"), now, child_id=ada.id, place=place)
        assert [one.child_id for one in stuck_now(db, ids, now)] == [ada.id, ben.id]
        browsers.sign_out(db)
        assert stuck_now(db, ids, now) == []


def test_namesakes_are_told_apart_in_a_sentence(site):
    sams = [History(site, "Sam", family_name="Lee").slips() for _ in range(2)]
    assert report_of(site, *sams).do_next.startswith("Take Sam (Fox) 1 and Sam (Fox) 2 aside")


def test_todays_activity_reaches_every_child_of_the_class_and_no_other(site):
    robins = add_class(site)
    joined = History(site, class_id=robins, settings={"activity": "game", "age": 9})
    at_home = History(site, "Ben")
    with site.database.write() as db:
        classes.change(db, robins, settings={"sound": False})
        set_today(db, robins, "lesson", "make-ten")
    got = settings_of(joined.child)
    assert (got.activity, got.focus, got.age, got.sound) == ("lesson", "make-ten", 9, False)
    assert settings_of(at_home.child).activity == "any"
    with site.database.write() as db:
        set_today(db, None, "practice", None)
        assert [settings_of(one).activity for one in children.everyone(db)] == [
            "lesson",
            "practice",
        ]


def test_going_well_leaves_out_a_mistake_that_keeps_coming_back(site):
    ada = History(site).right("47 + 38", 7).slips()
    ben, cai = (History(site, name).right("47 + 38", 7).missed("47 + 38", 3) for name in "BC")
    assert report_of(site, ada).going_well == "1 child has made a start."
    assert report_of(site, ada, ben).going_well == "2 children have made a start."
    assert report_of(site, ada, ben, cai).going_well.startswith("2 children are learning to add")
