"""The grown-ups' page about the course."""

from tests.course.playing import COURSE
from tests.grown_ups import page_test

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
