"""The course: each unit's lessons in order, with their notes for the grown-up."""

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.tutor.lessons import Lesson
from golf_learn.web import current
from golf_learn.web.grown_ups.progress import parts
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

_NOTE = ("aim", "words", "usual_slip", "with_cards")


def show() -> None:
    course = lesson_files.course(current.site().folder)
    st.title(translate("grown_ups.menu.course"))
    st.caption(translate("course.about"))
    units = {str(one.unit): translate(f"learn.unit.{one.unit}") for one in course.values()}
    unit = parts.choose(translate("course.unit"), "unit", units)
    lessons = [lesson for lesson in course.values() if lesson.unit == unit]
    for number, lesson in enumerate(lessons, 1):
        title = translate("course.lesson", number=number, title=lesson.title)
        with st.expander(plain(title), expanded=number == 1):
            _note(lesson)


def _note(lesson: Lesson) -> None:
    written = {part: text for part in _NOTE if (text := getattr(lesson, part))}
    for part, text in written.items():
        st.markdown(translate(f"course.note.{part}", text=plain(text)))
    if not written:
        st.write(translate("course.no-note"))
    if levels := " · ".join(filter(None, (lesson.england, ", ".join(lesson.common_core)))):
        st.caption(plain(levels))
