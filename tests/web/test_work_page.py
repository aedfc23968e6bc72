"""Setting work, and seeing who has done it, on each page that does either."""

from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

from golf_learn.course.remedies import REMEDIES, lesson_for
from golf_learn.people import set_work
from golf_learn.people.players import settings_of
from golf_learn.people.set_work import Work
from golf_learn.people.today import set_today
from golf_learn.tutor.slips.slip import MISTAKES
from golf_learn.web.grown_ups.pages import course
from golf_learn.web.grown_ups.work import following
from tests.course.playing import COURSE
from tests.grown_ups import page_test
from tests.history import History, add_class
from tests.web.test_progress_pages import text_of

TRADING = Work("lesson", "add-regroup")


def waiting(*pupils):
    return [[set_work.work_of(one) for one in pupil.stored(set_work.waiting)] for pupil in pupils]


def press(app, label):
    (button,) = (one for one in app.main.button if one.label.startswith(label))
    return button.click().run()


def labelled(widgets, label):
    return next(one for one in widgets if one.label == label)


def link(app, label):
    found = next(one.proto for one in app.get("page_link") if one.proto.label == label)
    return dict(parse_qsl(found.query_string))


def test_every_mistake_has_a_lesson_and_its_skill_picks_among_several():
    assert REMEDIES.keys() == set(MISTAKES)
    assert {name for lessons in REMEDIES.values() for name in lessons} <= COURSE.keys()
    assert lesson_for("carry_dropped", "add-past-100", COURSE) == "add-past-100"
    assert lesson_for("carry_dropped", "add-several", COURSE) == "add-regroup"


def test_the_sheet_under_do_next_is_for_the_children_whom_it_names(site):
    ada, ben = History(site).slips(), History(site, "Ben").slips()
    History(site, "Cai").right("4 + 3", 5)
    with page_test(site, "group") as app:
        query = link(app, "Print a sheet: Add with a trade")
    assert query == {"skill": "add-regroup", "children": f"{ada.id},{ben.id}"}


def test_one_press_on_the_class_page_sets_a_group_the_lesson_for_their_mistake(site):
    ada, ben, cai = History(site).slips(), History(site, "Ben"), History(site, "Cai").slips()
    with page_test(site, "group") as app:
        assert link(app, "Print their sheets") == {
            "children": f"{ada.id},{cai.id}",
            "skill": "add-regroup",
        }
        press(app, "Set them the lesson “Trade with blocks”")
        assert "is set for Ada and Cai" in app.success[0].value
        assert "is set. 0 of 2 done" in text_of(app)
        assert waiting(ada, ben, cai) == [[TRADING], [], [TRADING]]
        ben.slips()
        press(app.run(), "Set it for the others too")
    assert waiting(ben) == [[TRADING]]


def test_any_children_or_a_group_are_set_any_work(site):
    ada, ben = History(site).slips(), History(site, "*Ben*")
    with page_test(site, "work") as app:
        assert "at least one child" in press(app, "Set it").error[0].value
        labelled(app.pills, "Children").set_value([ben.id]).run()
        assert "Choose the work" in press(app, "Set it for 1 child").error[0].value
        app.segmented_control[0].set_value("course").run()
        app.main.selectbox[0].select("knock").run()
        assert r"\*Ben\*" in press(app, "Set it for 1 child").success[0].value
        labelled(app.pills, "Take a group").set_value("carry_dropped").run()
        assert link(app, "Print their sheets") == {"children": ada.id, "lesson": "add-regroup"}
        press(app, "Set it for 1 child")
    assert waiting(ada, ben) == [[TRADING], [Work("course", "knock")]]


def test_a_link_chooses_the_class_the_children_and_the_work(site):
    History(site, class_id=add_class(site))
    wrens = add_class(site, "Wrens")
    ben, cai = History(site, "Ben", class_id=wrens), History(site, "Cai", class_id=wrens)
    with page_test(site, "work", children=f"{cai.id},gone", lesson="gone", unit="hundreds") as app:
        press(app, "Set it for 1 child")
        assert labelled(app.pills, "Children").value == []
        assert labelled(app.main.selectbox, "Class").value == wrens
    assert waiting(ben, cai) == [[], [Work("unit", "hundreds")]]


def test_who_has_done_it_and_taking_it_back(site):
    ada, ben, cai, dev = pupils = [History(site, name) for name in ("Ada", "Ben", "Cai", "Dev")]
    now = datetime.now(UTC)
    with site.database.write() as db:
        set_work.set_work(db, [ada.id], old := Work("course", "par"), now - timedelta(40))
        set_work.finish(db, ada.id, old, now - timedelta(39))
        set_work.set_work(db, [one.id for one in pupils], TRADING, now - timedelta(2))
        set_work.begin(db, ben.id, TRADING, now)
        set_work.finish_lessons(db, cai.id, [TRADING.what], COURSE, now - timedelta(1), flag=True)
        set_work.finish_lessons(db, dev.id, [TRADING.what], COURSE, now - timedelta(1), flag=False)
    with page_test(site, "work") as app:
        (box,) = app.expander
        assert box.label.endswith("Trade with blocks** · 2 of 4 done")
        assert "Not begun (1) Ada ↑ Begun (1) Ben ✓ Done (2) Cai" in text_of(app)
        assert "Cai yesterday · flag earned Dev yesterday · no flag yet" in text_of(app)
    with page_test(site, "child", child=ben.id) as app:
        assert "Trade with blocks** · Begun" in text_of(app)
        press(app, "Take it back")
    assert waiting(ada, ben) == [[TRADING], []]
    with page_test(site, "work") as app:
        assert press(app, "Take it back from 1 child").expander[0].label.endswith("2 of 2 done")
    assert waiting(ada) == [[]]


def test_any_page_can_show_who_has_done_one_piece(site, monkeypatch):
    ada, ben, cai = (History(site, name) for name in ("Ada", "Ben", "Cai"))
    with site.database.write() as db:
        set_work.set_work(db, [ada.id, cai.id], TRADING, ada.at)
        set_work.set_work(db, [ben.id], Work("course", "par"), ada.at)
    names = {ada.id: "Ada", ben.id: "Ben"}
    monkeypatch.setattr(course, "show", lambda: following.who_has_done(TRADING, names))
    with page_test(site, "course") as app:
        assert "Not begun (1) Ada ↑ Begun (0) ✓ Done (0)" in text_of(app)


def test_work_whose_lesson_file_has_gone_says_so(site):
    ada = History(site)
    with site.database.write() as db:
        set_work.set_work(db, [ada.id], Work("lesson", "ours"), ada.at)
    with page_test(site, "work") as app:
        assert "ours (no longer here" in app.expander[0].label


def test_the_usual_activity_is_not_said_to_be_set_for_a_child_who_came_later(site):
    History(site, settings={"activity": "practice"})
    ben = History(site, "Ben")
    with page_test(site, "work") as app:
        assert not app.success
        assert "do not all have the same" in app.warning[0].value
        assert "Practice" in press(app, "Save").success[0].value
    assert settings_of(ben.child).activity == "practice"
    with page_test(site, "group") as app:
        assert "When no work is waiting: Practice" in text_of(app)


def test_the_usual_activity_is_set_though_another_tab_has_just_set_it(site):
    ada = History(site, class_id=add_class(site))
    with page_test(site, "work") as app:
        with site.database.write() as db:
            set_today(db, ada.child.class_id, "game", "make-ten")
        labelled(app.main.selectbox, "Signing in goes to").select("practice")
        press(app, "Save")
        settings = settings_of(ada.child)
        assert (settings.activity, settings.focus) == ("practice", "make-ten")
        labelled(app.main.selectbox, "Focus skill").select("compare")
        press(app, "Save")
    assert settings_of(ada.child).focus == "compare"
