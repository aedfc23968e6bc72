"""The options beside a worksheet: whom it is for, and what goes on it."""

import secrets

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.printing.forms import forms_for
from golf_learn.printing.grading import Numbers
from golf_learn.printing.personal import Choices
from golf_learn.printing.sheet import FORMS, Scaffolding
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.skills import SKILLS
from golf_learn.web import current
from golf_learn.web.grown_ups.paper import choosing
from golf_learn.web.grown_ups.paper.choosing import Recipients, RecipientsById, follows_link
from golf_learn.words import translate

MOST_TO_MARK = 100  # sums on a sheet, since each has a row on the marking page
_ANYONE = "anyone"
_FIRST_SKILL = "add-within-10"
_NOT_CHOSEN: tuple[list[str], ...] = ([], [_FIRST_SKILL])
_SUPPORTS: dict[str, Scaffolding | None] = {
    "suit": None,
    "most": "most",
    "some": "some",
    "none": "none",
}
_NUMBERS: dict[str, Numbers | None] = {
    "suit": None,
    "easier": "easier",
    "usual": "usual",
    "harder": "harder",
}


def choose_group(everyone: RecipientsById) -> Recipients | None:
    chosen = choosing.chosen_by_link(everyone)
    if not everyone:
        return None
    everyone = chosen | everyone
    if follows_link("print-who") or st.session_state["print-who"] not in (_ANYONE, *everyone):
        # With one class or one child, that is whom a sheet is nearly always for.
        [first, *others] = [key for key, group in everyone.items() if group.whole] or everyone
        usual = _ANYONE if others or st.query_params else first
        st.session_state["print-who"] = next(iter(chosen), choosing.linked(everyone) or usual)
    labels = {_ANYONE: translate("print.anyone")} | {
        key: group.label for key, group in everyone.items()
    }
    return everyone.get(
        choosing.select(translate("print.make.who"), labels, "print-who") or _ANYONE
    )


def choose_sheet(group: Recipients | None) -> Choices:
    state = st.session_state
    fresh, skill = follows_link("print-skills"), st.query_params.get("skill")
    if fresh:
        state["print-seed"] = secrets.token_hex(8)  # each visit starts from the latest answers
    if fresh and skill in SKILLS:
        state["print-skills"] = [skill]
    # The first skill is only a stand-in, which must not override what suits a child.
    elif fresh or (
        state.get("print-named") != bool(group) and state["print-skills"] in _NOT_CHOSEN
    ):
        state["print-skills"] = [] if group else [_FIRST_SKILL]
    state["print-named"] = bool(group)
    lesson = _choose_lesson()
    skills = st.multiselect(
        translate("print.make.skills"),
        list(SKILLS),
        format_func=lambda skill: translate(f"skills.{skill}.title"),
        key="print-skills",
        disabled=bool(lesson),
        placeholder=translate(
            "print.make.skills-to-suit" if group else "print.make.skills-unchosen"
        ),
    )
    forms = st.pills(
        translate("print.make.kinds"),
        forms_for(skills) if skills else FORMS,
        format_func=lambda form: translate(f"sheets.form.{form}"),
        selection_mode="multi",
        wrap=True,
        disabled=bool(lesson),
        help=translate("print.make.about-kinds"),
    )
    levels = list(_SUPPORTS)[0 if group else 1 :]
    support = st.segmented_control(
        translate("print.make.support"),
        levels,
        default=levels[0] if group else "some",
        format_func=lambda level: translate(f"print.support.{level}"),
        required=True,
        help=translate("print.make.about-support"),
    )
    sizes = list(_NUMBERS)[0 if group else 1 :]
    level = st.segmented_control(
        translate("print.make.level"),
        sizes,
        default=sizes[0] if group else "usual",
        format_func=lambda level: translate(f"print.level.{level}"),
        required=True,
        help=translate("print.make.about-level"),
    )
    left, right = st.columns(2)
    count = left.number_input(
        translate("print.make.count"),
        1,
        MOST_TO_MARK,
        value=None,
        step=1,
        placeholder=translate("print.make.one-page"),
    )
    with right:
        paper = choosing.choose_paper()
    key = st.toggle(translate("print.make.key"), value=True)
    homework = st.checkbox(
        translate("print.make.homework"), help=translate("print.make.about-homework")
    )
    kinds = tuple(form for form in FORMS if form in forms)
    practised = ((), ()) if lesson else (tuple(skills), kinds)
    return Choices(
        *practised,
        count,
        _SUPPORTS[support or "some"],
        paper,
        key,
        lesson,
        homework,
        _NUMBERS[level or "usual"],
    )


def _choose_lesson() -> Lesson | None:
    course, wanted = lesson_files.course(current.site().folder), st.query_params.get("lesson")
    if (follows := follows_link("print-lesson")) or st.session_state["print-lesson"] not in course:
        st.session_state["print-lesson"] = wanted if follows and wanted in course else None
    titles = {
        name: translate(
            "print.make.lesson-in-unit", title=one.title, unit=translate(f"learn.unit.{one.unit}")
        )
        for name, one in course.items()
    }
    chosen = choosing.select(
        translate("print.make.lesson"),
        titles,
        "print-lesson",
        optional=True,
        placeholder=translate("print.make.no-lesson"),
    )
    place = st.container()  # there either way, so that nothing below it is redrawn
    if wanted and wanted not in course and not chosen:
        place.warning(translate("print.make.lesson-gone"))
    return course.get(chosen or "")
