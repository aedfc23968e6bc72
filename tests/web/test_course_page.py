"""The grown-ups' page about the course."""

import json

from tests.course.playing import COURSE
from tests.grown_ups import page_test
from tests.history import History
from tests.web.test_progress_pages import text_of
from tests.web.test_work_page import link

OWN = """format = 2
title = "*Ours* <b>"
aim = "[Tap](http://example.org) :red[here]"
[[steps]]
do = "alone"
sum = "7 + 7"
"""


def test_a_unit_shows_each_lesson_in_order_with_its_note(site):
    lessons = [one for one in COURSE.values() if one.unit == "up-to-20"]
    with page_test(site, "course", unit="up-to-20") as app:
        notes = [
            " ".join(text.value for text in box.markdown).replace("\\", "") for box in app.expander
        ]
    for lesson, note in zip(lessons, notes, strict=True):
        assert all(
            part in note
            for part in (lesson.aim, lesson.words, lesson.usual_slip, lesson.with_cards)
        )


def test_a_teachers_words_stay_text(site):
    (site.folder / "lessons").mkdir()
    (site.folder / "lessons" / "ours.toml").write_text(OWN, encoding="utf-8")
    with page_test(site, "course", unit="our-own") as app:
        (box,) = app.expander
        written = f"{box.label} {box.markdown[0].value}"
    assert not any(markup in written for markup in ("*Ours*", "<b>", "[Tap](", ":red["))
    assert "Ours" in written
    assert "Tap" in written


def test_where_each_child_is_on_the_course_page_and_on_their_own(site):
    profile = {
        "lessons_done": ["card-values", "a-file-that-has-gone"],
        "lessons_known": ["see-the-spots", "card-values"],
        "last_lesson": "card-values",
    }
    ada = History(site, "<Ada>", profile=json.dumps(profile))
    ben = History(site, "Ben", settings={"focus": "make-ten"})
    with page_test(site, "course") as app:
        shown, headings = text_of(app), [box.label for box in app.expander]
        assert link(app, "Set this lesson")["children"] == ben.id
        assert link(app, "Print its sheet") == {"lesson": "see-the-spots"}
    assert (
        "&lt;Ada&gt; One more, one less K Showed they knew it ✓ Flag earned → Next on their map "
        f"Not tried 2 of {len(COURSE)} Ben Make ten Up to 10 {'Not tried ' * 4}0 of"
    ) in shown
    assert [heading.partition("** · ")[2] for heading in headings] == [
        *["finished by 1"] * 2,
        "next for 1",
        "",
    ]
    History(site, "Cai", settings={"focus": "make-ten"})
    with page_test(site, "course") as app:
        assert app.main.selectbox[0].value == "up-to-10"
    with page_test(site, "child", child=ada.id) as app:
        shown = text_of(app)
    assert f"2 of the {len(COURSE)} lessons finished. Next on the map: “One more" in shown
    assert "2 of 4 Flag earned: What cards are worth Showed they knew it: See the spots" in shown
