"""The Print page, and the other things that it prints."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from golf_learn.access.picture_passwords import pictures_of
from golf_learn.course import lesson_files
from golf_learn.printing import marking, pdf, saved_sheets, typesetter
from golf_learn.printing.marking import Mark
from golf_learn.printing.planning import Order, plan
from golf_learn.printing.sheet import Handout
from golf_learn.records import children, history, sheets
from golf_learn.records.named import preferences
from golf_learn.web.grown_ups.paper.choosing import all_recipients
from golf_learn.web.grown_ups.paper.files import DOWNLOADS
from tests.grown_ups import page_test
from tests.history import History
from tests.printing.reading import FORGETS_TO_CARRY, NOW, SIZES, did, enrol, sizes, texts


def download(site, app, label):
    [link] = [one.proto for one in app.get("link_button") if one.proto.label == label]
    url = urlsplit(link.url)
    return DOWNLOADS[url.path.rpartition("/")[2]](site, dict(parse_qsl(url.query)))


def stored(site):
    with site.database.read() as db:
        return sheets.latest(db, 100)


def test_the_sheet_that_was_shown_is_the_one_downloaded_and_stored(site):
    [mia] = enrol(site, "Mia *B*")[1]
    with page_test(site, "worksheets", skill="add-regroup", child=mia.id) as app:
        shown = app.session_state["print-draft"].handout
        assert (shown.child_id, shown.sheet.skills) == (mia.id, ("add-regroup",))
        assert stored(site) == []
        did(site, mia, FORGETS_TO_CARRY)
        page = texts(download(site, app.run(), "Download the sheet").data)[0]
        assert shown.code in page
        assert "Mia *B*" in page
        assert "Birdie's mistakes" not in page
        assert [sheet.code for sheet in stored(site)] == [shown.code]


def test_a_link_gives_a_lessons_sheet_and_a_tick_makes_it_homework(site):
    [mia] = enrol(site, "Mia")[1]
    with page_test(site, "worksheets", lesson="trade-or-not", child=mia.id) as app:
        assert app.multiselect(key="print-skills").disabled
        app.checkbox[0].check().run()
        made = download(site, app, "Download the sheet")
        page = texts(made.data)[0]
        assert all(said in page for said in ("Trade or not?", "Mia", "For the family"))
        assert DOWNLOADS["worksheet-again"](site, {"code": stored(site)[0].code}) == made
        app.selectbox(key="print-lesson").set_value(None).run()
        assert not app.session_state["print-draft"].handout.sheet.lesson
    with page_test(site, "worksheets", lesson="deleted") as app:
        assert "no longer in the course" in app.warning[0].value


@pytest.mark.parametrize("query", [{"lesson": "add-nine"}, {"skill": "add-within-20"}])
def test_a_link_gives_a_pack_for_just_some_children(site, query, monkeypatch):
    monkeypatch.setattr(pdf, "make_aside", lambda plan: pdf.make(plan()))
    ada, _, cy = enrol(site, "Ada", "Ben", "Cy")[1]
    with page_test(site, "worksheets", children=f"{ada.id},gone,{cy.id},{ada.id}", **query) as app:
        assert app.warning[0].value == "The link named 1 child who is no longer here."
        next(one for one in app.button if one.label == "Make their pack").click().run()
        pack = download(site, app, "Download the pack")
    said = "".join(texts(pack.data))
    assert pack.file_name == "Group pack - Ada, Cy.pdf"
    assert [name in said for name in ("Ada", "Ben", "Cy")] == [True, False, True]
    assert {sheet.child_id for sheet in stored(site)} == {ada.id, cy.id}
    assert said.count("Add 9") == 4 * ("lesson" in query)


def test_a_units_plan_has_its_lessons_in_order_then_their_sheets_and_keys(site, monkeypatch):
    monkeypatch.setattr(pdf, "make_aside", lambda plan: pdf.make(plan()))
    (site.folder / "lessons").mkdir()
    (site.folder / "lessons" / "ours.toml").write_text(
        'format = 2\ntitle = "#Our *cards*"\nafter = ["card-values"]\n'
        '[[steps]]\ndo = "alone"\nspots = [7, 8]'
    )
    unit = "cards-and-counting"
    lessons = [one for one in lesson_files.course(site.folder).values() if one.unit == unit]
    with page_test(site, "course", unit=unit) as app:
        made = download(site, app, "Print the unit's plan")
    notes, *pages = (" ".join(page.split()) for page in texts(made.data))
    places = [notes.index(lesson.title) for lesson in lessons]
    assert places == sorted(places)
    assert lessons[2].title == "#Our *cards*"
    assert all(lesson.usual_slip in notes for lesson in lessons if lesson.usual_slip)
    codes = re.findall(r"Sheet (\w{3}-\w{3})", notes)
    assert sorted(codes) == sorted(sheet.code for sheet in stored(site))
    for lesson, code, page in zip(lessons, codes, pages, strict=False):
        assert f"{lesson.title} Sheet code {code}" in page
        assert f"{lesson.title} · {code}" in "".join(pages[len(lessons) :])
    with pytest.raises(LookupError):
        DOWNLOADS["unit-plan"](site, {"unit": "nonsense"})


def test_the_paper_is_remembered_and_an_old_link_is_refused(site):
    with page_test(site, "worksheets", skill="nonsense", child="gone") as app:
        old = dict(parse_qsl(urlsplit(app.get("link_button")[0].proto.url).query))
        app.segmented_control(key="print-paper").set_value("letter").run()
        with pytest.raises(ValueError, match="no longer waiting"):
            DOWNLOADS["worksheet"](site, old)
    with site.database.read() as db:
        assert preferences.get(db, "paper") == "letter"
    with page_test(site, "worksheets") as app:
        assert sizes(download(site, app, "Download the sheet").data) == {SIZES["letter"]}


@pytest.mark.parametrize("query", [{}, {"class": "none"}])
def test_an_only_child_at_home_gets_their_own_sheet_and_no_class_pack(site, query):
    ada = History(site)
    with page_test(site, "worksheets", **query) as app:
        assert app.selectbox(key="print-who").options == ["Anyone", "Ada"]
        assert app.session_state["print-draft"].handout.child_id == ada.id


def test_marking_refuses_nonsense_whole_and_then_saves(site):
    [mia] = enrol(site, "Mia")[1]
    with page_test(site, "worksheets", skill="add-regroup") as app:
        first = download(site, app, "Download the sheet")
        copy = app.session_state["print-draft"].handout
        app.segmented_control(key="print-part").set_value("marks").run()
        app.text_input[0].set_value("XXX-XXX").run()
        assert "No sheet has the code" in app.warning[0].value
        app.text_input[0].set_value(copy.code.lower()).run()
        assert download(site, app, "Print it again") == first
        app.selectbox[0].set_value(mia.id).run()

        def save(typed):
            app.text_input[1].set_value(typed)
            next(one for one in app.button if one.label == "Save the marks").click().run()
            with site.database.read() as db:
                return [row.unaided for row in history.answered(db, mia.id)]

        assert save("dunno") == []
        assert "Question 1" in app.error[0].value
        count = len(copy.sheet.items)
        assert save(str(copy.sheet.items[0].question.answer - 10)) == [False] + [True] * (count - 1)
        assert "left out the new ten" in app.success[0].value
        assert app.checkbox[0].value
        app.checkbox[0].uncheck()
        assert save(app.text_input[1].value) == [True] * count
        assert app.text_input[1].value == ""


def test_a_lessons_sheet_is_marked_and_its_choices_only_by_ticks(site):
    [mia] = enrol(site, "Mia")[1]
    sheet = plan(Order(lesson=lesson_files.built_in_lesson("add-regroup")), "seed")
    with site.database.write() as db:
        saved_sheets.keep(db, [Handout(sheet, "K7M-3XP", child_id=mia.id)], NOW)
    with page_test(site, "worksheets", show="marks") as app:
        app.selectbox[0].set_value("K7M-3XP").run()
        ringed = [item.question.kind == "true-or-false" for item in sheet.items]
        assert [box.disabled for box in app.text_input[1:]] == ringed
        app.checkbox[ringed.index(True)].check()
        next(one for one in app.button if one.label == "Save the marks").click().run()
        assert app.success[0].value == f"Saved: {len(ringed) - 1} of {len(ringed)} right."
    with site.database.read() as db:
        helped = [row.supports == "picture" for row in history.answered(db, mia.id)]
    assert helped == [item.form == "blocks" for item in sheet.items]
    assert any(helped)


def test_the_sheet_being_marked_stays_when_another_is_printed(site):
    [mia] = enrol(site, "Mia")[1]
    sheet = plan(Order(("add-regroup",), ("row",), 3), "seed")

    def keep(code):
        with site.database.write() as db:
            saved_sheets.keep(db, [Handout(sheet, code)], NOW)

    keep("K7M-3XP")
    with page_test(site, "worksheets", show="marks") as app:
        app.selectbox[0].set_value("K7M-3XP").run().selectbox[1].set_value(mia.id).run()
        app.checkbox[0].check()
        keep("333-444")
        History(site, "Ben")
        next(one for one in app.button if one.label == "Save the marks").click().run()
        assert app.success[0].value == "Saved: 2 of 3 right."


def test_marks_saved_in_another_tab_are_kept(site):
    [mia] = enrol(site, "Mia")[1]
    copy = Handout(plan(Order(("add-regroup",), ("row",), 3), "seed"), "K7M-3XP")
    with site.database.write() as db:
        saved_sheets.keep(db, [copy], NOW)
    with page_test(site, "worksheets", show="marks") as app:
        app.selectbox[0].set_value(copy.code).run().selectbox[1].set_value(mia.id).run()
        with site.database.write() as db:
            marking.save_marks(db, copy, mia.id, [Mark(), Mark(True, 999), Mark()], NOW)
        app.checkbox[0].check()
        next(one for one in app.button if one.label == "Save the marks").click().run()
    with site.database.read() as db:
        assert marking.saved_marks(db, copy, mia.id) == [Mark(True), Mark(True, 999), Mark()]


def test_a_namesake_in_no_class_is_listed_apart(site):
    enrol(site, "Sam")
    History(site, "Sam")
    assert [group.label for group in all_recipients(site).values()][1:] == ["Sam (Year 2)", "Sam"]


def test_reports_and_sign_in_cards_for_a_class(site):
    names = ["Ada", "Mia", "#strong[x] $ \\", "W" * 100, *"EFGHI"]
    class_id, some = enrol(site, *names)
    did(site, some[1], FORGETS_TO_CARRY)
    did(site, some[3], FORGETS_TO_CARRY)
    with page_test(site, "worksheets", show="others", **{"class": class_id}) as app:
        reports = texts(download(site, app, "Progress reports").data)
        cards = texts(download(site, app, "Sign-in cards").data)
    assert reports[1::2] == [""] * 9
    assert "#strong[x] $ \\" in reports[0]
    [mias] = [page for page in reports if "Mia" in page]
    assert "Forgets to carry" in " ".join(mias.split())
    assert "5 of the last 5 were wrong or needed a hint" in mias
    assert "Ada" not in mias
    assert len(cards) == 2
    with site.database.read() as db:
        pictures = pictures_of(children.load(db, some[1].id))
    card = "".join(cards).partition("Mia")[2].partition("Golf Learn")[0]
    for place, picture in enumerate(pictures, 1):
        assert f"{place} {picture.replace('-', ' ')}" in card
    assert len(pictures) == 3


def test_a_report_with_a_long_sheet_in_it_stays_on_one_page(site, monkeypatch):
    monkeypatch.setattr(pdf, "make_aside", lambda plan: pdf.make(plan()))
    ada = History(site).sheet(*[("4 + 3", 7)] * 30, *[("4 + 3", 8)] * 10)
    [page] = texts(DOWNLOADS["parents-reports"](site, {"who": f"child:{ada.id}"}).data)
    assert "Getting there 30 of the last 40 without help (40 of the 40 on paper)" in page


def test_a_report_for_a_name_with_no_font_speaks_of_your_child(site, monkeypatch):
    fonts = typesetter.fonts
    monkeypatch.setattr(typesetter, "fonts", lambda folder, system: fonts(folder, False))
    monkeypatch.setattr(pdf, "make_aside", lambda plan: pdf.make(plan()))
    [child] = enrol(site, "مريم")[1]
    [page] = texts(DOWNLOADS["parents-reports"](site, {"who": f"child:{child.id}"}).data)
    assert "Let your child play" in page


@pytest.mark.parametrize("paper", SIZES)
def test_rules_and_scorecards_take_one_page(site, paper):
    for game, score in (("family", "0 + 4 + 10 = 14"), ("little", "= 5"), ("knock", "-1 + 5")):
        made = DOWNLOADS["rules-card"](site, {"game": game, "paper": paper}).data
        [page] = texts(made)
        assert score in page
        assert sizes(made) == {SIZES[paper]}
    for players, holes, cards in ((2, 3, 3), (4, 9, 1), (6, 18, 1)):
        query = {"players": str(players), "holes": str(holes), "paper": paper}
        [page] = texts(DOWNLOADS["blank-scorecard"](site, query).data)
        assert page.count("Player") == players * cards
        assert str(holes) in page


@pytest.mark.parametrize("players", ["1", "7", "two", "9" * 5000])
def test_a_scorecard_is_for_two_to_six(site, players):
    with pytest.raises(ValueError, match="2 to 6"):
        DOWNLOADS["blank-scorecard"](site, {"players": players, "holes": "9"})
