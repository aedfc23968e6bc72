import csv
import io
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl, urlsplit

import pytest

from golf_learn.people import check_up_marks, set_work
from golf_learn.people.check_up_marks import Entered, EnteredPaper, read_paper
from golf_learn.people.managing import ChangeError
from golf_learn.people.players import player_of
from golf_learn.printing import pdf
from golf_learn.printing.check_ups import check_up_papers
from golf_learn.progress.check_up_exports import children_csv, questions_csv
from golf_learn.progress.check_ups import results
from golf_learn.records import children, history
from golf_learn.reports.check_ups import lessons_to_go_over, summary
from golf_learn.tutor.check_ups import OPENING, check_ups, forms_of
from golf_learn.tutor.learner import Learner
from golf_learn.web.grown_ups.check_ups.files import DOWNLOADS
from tests.check_ups.sitting import (
    answer,
    at_home,
    begin,
    by_number,
    drops_the_carry,
    not_yet,
    right,
    take,
    wrong,
)
from tests.classroom import enrol
from tests.grown_ups import page_test
from tests.printing.reading import numbers, texts

UNIT = "add-with-a-trade"
A, B, _ = forms_of(UNIT)
NOW = datetime.now(UTC)


def a_class(site):
    """Cy is half way through the second form, and Di was away for the first."""
    ada, ben, cy, di = enrol(site, "Oak", "Ada Moss", "=Ben Hale", "Cy Dean", "Di Park")
    take(site, ada, A.name, drops_the_carry)
    take(site, ben, A.name, by_number(A.name, q2=drops_the_carry, q9=not_yet))
    take(site, cy, A.name, not_yet)
    take(site, ada, B.name, by_number(B.name, q4=wrong))
    take(site, ben, B.name, by_number(B.name, q4=wrong, q5=wrong, q6=not_yet))
    take(site, cy, B.name, right, 4)
    take(site, di, B.name, right)
    with site.database.read() as db:
        return [children.load(db, id) for id in (ada, ben, cy, di)]


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_before_and_after_compare_only_children_who_finished_both(any_site):
    ada, ben, cy, _ = some = a_class(any_site)
    with any_site.database.read() as db:
        before, after, later = forms = results(db, UNIT, some)
    assert [score.right for score in before.scores.values()] == [2, 8, 0]
    assert [(one.right, one.finished) for one in after.scores.values()] == [
        *((9, True), (7, True), (4, False), (10, True))
    ]
    assert (after.changes_since(before), later.scores) == ({ada.id: 7, ben.id: -1}, {})
    assert summary(forms) == [
        "2 children have finished both Before and After: 1 got more right, 0 the same and 1 fewer. "
        "Together they went from 10 to 16 right, out of 20."
    ]
    second = before.count(A.questions[1])
    assert (second.answered, second.missed_by) == (3, [ada.id, ben.id, cy.id])
    assert second.commonest == (65, 2, "carry_dropped")
    assert before.count(A.questions[0]).commonest is None
    assert lessons_to_go_over(after) == {
        "add-regroup": [ada.id, ben.id],
        "tens-then-ones": [ben.id],
        "add-in-columns": [ben.id],
    }


def test_a_later_form_replaces_a_waiting_one_and_forms_out_of_order_give_no_change(site):
    (ada,) = enrol(site, "Oak", "Ada")
    with site.database.write() as db:
        for name in ("opening A", A.name, B.name):
            set_work.set_work(db, [ada], set_work.Work("check-up", name), NOW)
        assert {one.what for one in set_work.waiting(db, ada)} == {"opening A", B.name}
    take(site, ada, B.name, wrong)
    answer(begin(site, ada, A.name, timedelta(minutes=1)), right)
    with site.database.read() as db:
        before, after, _ = results(db, UNIT, children.everyone(db))
    assert (len(before.finished), len(after.finished), after.changes_since(before)) == (1, 1, {})
    with page_test(site, "check_ups") as app:
        assert "out of order" in "".join(one.proto.body for one in app.get("html"))


def test_a_childs_page_has_their_scores_and_a_lesson_that_has_no_flag_yet(site):
    ada, *_ = a_class(site)
    take(site, ada.id, "opening A", not_yet)
    at_home(site, ada.id).tap("learn").open_lesson("make-ten")
    with page_test(site, "child", child=ada.id) as app:
        page = " ".join("".join(one.proto.body for one in app.get("html")).split())
    assert "Before: <b>2 of 10</b> · After: <b>9 of 10</b>" in page
    assert "Start at: <b>See the spots</b>" in page
    assert "Tried, no flag yet:</b> <bdi>Make ten</bdi>" in page


def test_the_opening_paper_must_say_how_far_the_child_got():
    (opening,) = forms_of(OPENING)
    with pytest.raises(ChangeError, match="how far"):
        read_paper(opening, EnteredPaper([Entered("1")] * len(opening.on_paper), None))


def test_both_tables_export(site):
    some = a_class(site)
    with site.database.read() as db:
        each_child = rows(children_csv(db, UNIT, some, UTC))
        each_question = rows(questions_csv(db, UNIT, some))
    wanted = (
        "given_name",
        "A right",
        "B right",
        "B answered",
        "B finished",
        "B change",
        "A9",
        "B5",
    )
    assert [[row[name] for name in wanted] for row in each_child] == [
        ["Ada", "2", "9", "10", "yes", "7", "wrong", "right"],
        ["'=Ben", "8", "7", "10", "yes", "-1", "not-yet", "wrong"],
        ["Cy", "0", "4", "4", "no", "", "not-yet", ""],
        ["Di", "", "10", "10", "yes", "", "", "right"],
    ]
    assert [row["form"] for row in each_question] == ["A"] * 10 + ["B"] * 10
    assert list(each_question[1].values()) == [
        *(UNIT, "A", "2", "just-past-a-ten", "68 + 7", "75"),
        *("3", "0", "2", "1", "65", "2", "carry_dropped"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("unit", check_ups())
def test_every_check_up_exports_and_draws(site, unit):
    ada, ben = enrol(site, "Oak", "Ada <b>Moss", "Ben")
    for child in (ada, ben):
        take(site, child, forms_of(unit)[0].name, wrong)
    with site.database.read() as db:
        first, _ = rows(children_csv(db, unit, children.everyone(db), UTC))
    assert (first["A right"], first["A1"], first["A source"]) == ("0", "wrong", "screen")
    assert first.get("start_at") == ("see-the-spots" if unit == OPENING else None)
    with page_test(site, "check_ups") as app:  # it opens at the one last taken
        tables = "".join(one.proto.body for one in app.get("html"))
        assert "not a standardised test" in app.caption[0].value
    assert "Ada &lt;b&gt;Moss" in tables
    assert "2 of 2 missed it" in tables


@pytest.mark.slow
@pytest.mark.parametrize("unit", check_ups())
def test_each_form_prints_for_each_child_with_one_key(site, unit):
    enrol(site, "Oak", "Ada")
    with site.database.read() as db:
        named = [(child, "Ada #[Moss]") for child in children.everyone(db)]
    for form in forms_of(unit):
        *papers, key = texts(pdf.make(check_up_papers(form, named, "letter")))
        assert "Ada #[Moss]" in papers[0]
        assert "Ada" not in papers[-1] + key
        assert "not a standardised test" in papers[0]
        for asked in form.on_paper:
            if asked.question.kind == "sum":
                assert f"{asked.question.text} = {asked.question.answer}" in key
            if not asked.question.hand and asked.question.kind != "spots":
                assert set(numbers(asked.question.written)) <= set(numbers(" ".join(papers)))


def test_the_papers_are_for_those_chosen_and_a_stale_link_is_refused(site):
    _, ben = enrol(site, "Oak", "Ada", "Ben")
    query = {"class": "Oak", "form": B.name, "children": f"{ben},gone"}
    made = DOWNLOADS["check-up"](site, query)
    for_ben, spare, _ = texts(made.data)
    assert made.file_name == "Add with a trade (After) - Oak.pdf"
    assert ("Ben" in for_ben, "Ada" in for_ben + spare) == (True, False)
    for stale in ({"form": "hundreds Z"}, {"children": "gone"}, {"class": "Elm"}):
        with pytest.raises(LookupError):
            DOWNLOADS["check-up"](site, query | stale)


def test_once_everyone_has_done_it_the_key_can_still_be_printed(site):
    (ada,), (opening,) = enrol(site, "Oak", "Ada"), forms_of(OPENING)
    take(site, ada, opening.name, right)
    with page_test(site, "check_ups") as app:
        (link,) = (one.proto for one in app.get("link_button") if "the key" in one.proto.label)
    made = DOWNLOADS["check-up"](site, dict(parse_qsl(urlsplit(link.url).query)))
    pages = " ".join(texts(made.data))
    assert ("Ada" in pages, "= 223" in pages) == (False, True)


def entry(form, reached=None, all_right=False, **marked):
    count = len(form.on_paper)
    entered = [marked.get(f"q{place}", Entered()) for place in range(1, count + 1)]
    return read_paper(form, EnteredPaper(entered, reached or count, all_right))


def test_paper_counts_as_the_screen_does_and_a_correction_replaces_it(any_site):
    (ada,) = enrol(any_site, "Oak", "Ada")
    with any_site.database.write() as db:
        set_work.set_work(db, [ada], set_work.Work("check-up", A.name), NOW)
        check_up_marks.enter(db, ada, A, entry(A, q1=Entered("40")), NOW)
        corrected = entry(A, q2=Entered(" 65 "), q4=Entered(not_yet=True), q5=Entered("83"))
        check_up_marks.enter(db, ada, A, corrected, NOW + timedelta(days=3))
        (score,) = results(db, UNIT, children.everyone(db))[0].scores.values()
        assert set_work.waiting(db, ada) == []
        assert {(one.source, one.at) for one in history.answered(db, ada)} == {("paper", NOW)}
    assert (score.right, score.finished, score.on_paper) == (8, True, True)
    assert [score.marked(asked) for asked in A.questions[:5]] == [
        *("right", "wrong", "right", "not-yet", "right")
    ]


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ({"q2": Entered("sixty")}, "Question 2: type a whole number"),
        ({"q2": Entered("1234567")}, "Question 2: type a whole number"),
        ({"q3": Entered("2", True)}, "Question 3 has an answer and is also ticked"),
        ({"q4": Entered("1"), "all_right": True}, "Question 4 is marked, but “Every answer"),
        ({"q6": Entered(not_yet=True), "all_right": True}, "Question 6 is marked, but “Every"),
        ({"q2": Entered("  ")}, "nothing is entered"),
        ({"q9": Entered("2"), "reached": 5}, "only as far as question 5"),
    ],
)
def test_a_paper_that_makes_no_sense_is_refused(marked, words):
    with pytest.raises(ChangeError, match=words):
        entry(A, **marked)


@pytest.mark.parametrize("unsure", [Entered("?"), Entered(" ?? "), Entered("?", not_yet=True)])
def test_a_question_mark_is_not_yet(unsure):
    assert entry(A, q2=unsure) == entry(A, q2=Entered(not_yet=True))


def test_the_opening_one_places_from_paper_too(site):
    (ada,), (opening,) = enrol(site, "Oak", "Ada"), forms_of(OPENING)
    given = entry(opening, 9, q7=Entered("12"), q8=Entered(not_yet=True), q9=Entered("3"))
    with site.database.write() as db:
        check_up_marks.enter(db, ada, opening, given, NOW)
        assert player_of(children.load(db, ada)).profile.first_lesson == "double-it"
        check_up_marks.clear(db, ada, opening, NOW)
        assert player_of(children.load(db, ada)).profile.first_lesson is None


def test_paper_never_overwrites_the_screen_but_cleared_answers_can_be_taken_again(site):
    (ada,) = enrol(site, "Oak", "Ada")
    take(site, ada, A.name, wrong)
    with site.database.write() as db:
        with pytest.raises(ChangeError, match="on screen"):
            check_up_marks.enter(db, ada, A, entry(A, all_right=True), NOW)
        check_up_marks.clear(db, ada, A, NOW)
        assert (history.answered(db, ada), set_work.assignments(db, [ada])) == ([], [])
        assert player_of(children.load(db, ada)).profile.learner == Learner()
    assert begin(site, ada, A.name).scene.attempt.question == A.questions[0].question


def test_a_teacher_enters_a_pile_of_papers_and_keeps_what_was_typed_after_a_slip(site):
    ada, ben = enrol(site, "Oak", "Ada", "Ben")

    def box(number):
        return next(one for one in app.text_input if one.label.endswith(f"question {number}"))

    def save():
        next(one for one in app.button if one.label.startswith("Save")).click().run()

    with page_test(site, "check_ups", **{"check-up": UNIT}) as app:
        assert not app.text_input  # until the paper's letter is chosen
        next(one for one in app.segmented_control if one.value is None).set_value("A").run()
        box(2).set_value("65")
        box(4).set_value("4o")
        save()
        assert ("Question 4" in app.error[0].value, box(2).value) == (True, "65")
        box(4).set_value("42")
        save()
        assert (app.success[0].value, box(2).value) == (r"Saved for Ada\: 8 of 10 right.", "")
        save()
        assert "nothing is entered" in app.error[0].value
        next(one for one in app.checkbox if one.label.startswith("Every")).check()
        save()
    with site.database.read() as db:
        scores = results(db, UNIT, children.everyone(db))[0].scores
    assert {id: score.right for id, score in scores.items()} == {ada: 8, ben: 10}


def test_a_paper_entered_in_another_tab_is_kept(site):
    ada, _ = enrol(site, "Oak", "Ada", "Ben")
    with page_test(site, "check_ups", **{"check-up": UNIT}) as app:
        next(one for one in app.segmented_control if one.value is None).set_value("A").run()
        with site.database.write() as db:
            theirs = entry(A, q2=Entered("65"), q4=Entered(not_yet=True), q5=Entered("1"))
            check_up_marks.enter(db, ada, A, theirs, NOW)
        next(one for one in app.text_input if one.label.endswith("question 5")).set_value("2")
        next(one for one in app.button if one.label.startswith("Save")).click().run()
    with site.database.read() as db:
        given = results(db, UNIT, children.everyone(db))[0].scores[ada].given
    assert given == theirs | {A.questions[4].number: 2}
