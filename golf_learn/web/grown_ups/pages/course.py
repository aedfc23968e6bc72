"""The course: each unit's lessons in order, with their notes, and where each child is."""

from collections.abc import Mapping

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.progress.lessons import CoursePlace, by_unit, place_of
from golf_learn.tutor.check_ups import check_ups
from golf_learn.tutor.lessons import Lesson
from golf_learn.web import current
from golf_learn.web.grown_ups.links import page_link, warn_if_gone
from golf_learn.web.grown_ups.paper.unit_plan import unit_plan_button
from golf_learn.web.grown_ups.progress import files, parts
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.web.grown_ups.whiteboard import whiteboard_link
from golf_learn.words import translate


def show() -> None:
    groups = parts.groups()
    warn_if_gone(groups)
    with st.container(key="progress-page"):
        _show(groups)


def _show(groups: dict[str, str]) -> None:
    course = lesson_files.course(current.site().folder)
    units = by_unit(course)
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        st.container().title(translate("grown_ups.menu.course"))
        key = parts.choose(translate("grown_ups.class"), "class", groups) if groups else None
        with current.site().database.read() as db:
            members, names = parts.members(db, key) if key else ([], {})
            places = {child.id: place_of(db, child, course) for child in members}
        unit = _choose_unit(units, places)
    st.caption(translate("course.about"))
    with st.container(horizontal=True, vertical_alignment="center", key="in-a-row-unit"):
        if key:
            page_link(translate("course.set-unit"), "work", unit=unit, **{"class": key})
        if key and unit in check_ups():
            page_link(translate("course.check-up"), "check_ups", **{"class": key, "check-up": unit})
        unit_plan_button(unit)
    with st.container(gap="xsmall"):
        for number, name in enumerate(units[unit], 1):
            title = plain(translate("course.lesson", number=number, title=course[name].title))
            is_open = number == 1 and not places  # or its note would push the table out of sight
            with st.expander(" · ".join([f"**{title}**", *_counts(name, places)]), is_open):
                _note(course[name])
                _uses(name, key, places)
    if places:
        st.header(translate("course.where.title"))
        draw("course-places", course=course, lessons=units[unit], places=places, names=names)


def _choose_unit(units: Mapping[str, list[str]], places: Mapping[str, CoursePlace]) -> str:
    """It starts at the one with the most children in it."""
    busiest = max(units, key=lambda unit: sum(one.next in units[unit] for one in places.values()))
    st.session_state.setdefault("last-unit", busiest)
    titles = {unit: translate(f"learn.unit.{unit}") for unit in units}
    return parts.choose(translate("course.unit"), "unit", titles)


def _counts(name: str, places: Mapping[str, CoursePlace]) -> list[str]:
    counts = {
        "finished-by": sum(name in place.passed for place in places.values()),
        "next-for": sum(name == place.next for place in places.values()),
    }
    return [translate(f"course.{code}", count=count) for code, count in counts.items() if count]


def _note(lesson: Lesson) -> None:
    for part, text in lesson.note.items():
        st.markdown(translate(f"course.note.{part}", text=plain(text)))
    if not lesson.note:
        st.write(translate("course.no-note"))
    if lesson.levels:
        st.caption(plain(lesson.levels))


def _uses(name: str, key: str | None, places: Mapping[str, CoursePlace]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key=f"in-a-row-lesson-{name}"):
        if key:
            whom = ",".join(id for id, place in places.items() if name not in place.passed)
            page_link(translate("course.set"), "work", lesson=name, children=whom, **{"class": key})
        page_link(translate("course.print"), "worksheets", lesson=name)
        whiteboard_link(translate("course.show"), name, class_id=key and files.class_id(key))
