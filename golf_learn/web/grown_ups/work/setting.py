"""Choosing some children and their work."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple, NoReturn

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.course.remedies import lesson_for
from golf_learn.game.rules import RULE_SETS
from golf_learn.people import set_work
from golf_learn.people.set_work import Work, WorkKind
from golf_learn.progress.group import SharedMistake
from golf_learn.progress.lessons import by_unit
from golf_learn.records.set_work import Assignment
from golf_learn.reports import set_work as wording
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.skills import SKILLS
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import listing, translate

MOST_NAMED = 6  # in the sentence that says what was set
_EVERYONE = "everyone"
_ON_PAPER = {"lesson": "lesson", "practice": "skill"}  # what the page that prints calls each kind


class Preset(NamedTuple):
    """What the form starts with."""

    children: list[str]
    work: dict[WorkKind, str]  # for some kinds, the first of which is shown


def assign(names: Mapping[str, str], child_ids: Collection[str], work: Work) -> NoReturn:
    """Set it, and draw the page afresh with a sentence for `changes.announce`."""
    site = current.site()
    with site.database.write() as db:
        set_work.set_work(db, child_ids, work, datetime.now(UTC))
    some = [name for id, name in names.items() if id in child_ids]
    whom = listing(some, "and")
    if len(some) > MOST_NAMED:
        whom = translate("groups.children", count=len(some))
    name = wording.label(work, lesson_files.course(site.folder))
    changes.finish(translate("groups.is-set", work=name, whom=whom))


def for_a_mistake(
    shared: SharedMistake, names: Mapping[str, str], pieces: Mapping[Work, list[Assignment]]
) -> None:
    """One press sets everyone who makes it the lesson that answers it."""
    course, ids = lesson_files.course(current.site().folder), list(shared.habits)
    work = Work("lesson", lesson_for(shared.id, shared.skill, course))
    title = plain(course[work.what].title)
    theirs = [one for one in pieces.get(work, ()) if one.child_id in ids]
    if theirs:
        st.markdown(translate("groups.mistake.is-set", title=title, tally=wording.tally(theirs)))
    if lacking := set(ids) - {one.child_id for one in theirs}:
        code = "groups.mistake.set-the-rest" if theirs else "groups.mistake.set"
        if st.button(translate(code, title=title), key=f"set-{shared.id}", type="primary"):
            assign(names, lacking, work)
    with st.container(horizontal=True, key=f"in-a-row-{shared.id}"):
        whom = ",".join(ids)
        page_link(translate("groups.link.print"), "worksheets", children=whom, skill=shared.skill)
        page_link(translate("groups.link.other"), "work", children=whom, practice=shared.skill)


@st.fragment
@guarded
def form(key: str, names: Mapping[str, str], mistakes: Sequence[SharedMistake]) -> None:
    """A fragment, so that choosing a child does not look for the class's mistakes again."""
    course = lesson_files.course(current.site().folder)
    options, key = _options(course), changes.fresh_key(key)
    asked = _asked(names, options)
    group, preset = _choose_group(key, names, mistakes, course, asked)
    chosen = st.pills(
        translate("groups.form.who"),
        list(names),
        selection_mode="multi",
        default=preset.children,
        format_func=lambda id: plain(names[id]),
        key=f"children-{key}-{group}",
    )
    # Taking everyone keeps the work that is already chosen. A mistake brings its own.
    mistake = group if group != _EVERYONE else None
    kind, what = _choose_work(f"{key}-{mistake}", options, preset.work)
    work, about = Work(kind, what) if what else None, translate(f"groups.form.about.{kind}")
    is_suggested = mistake and what and preset.work.get(kind) == what
    st.caption(translate("groups.form.suggested", about=about) if is_suggested else about)
    with st.container(horizontal=True, vertical_alignment="center", key="in-a-row-form"):
        label = translate("groups.form.set-for" if chosen else "groups.form.set", count=len(chosen))
        pressed = st.button(label, type="primary", key="set-work")
        if chosen:
            sheets = {_ON_PAPER[kind]: what} if what and kind in _ON_PAPER else {}
            whom = ",".join(id for id in names if id in chosen)
            page_link(translate("groups.link.print"), "worksheets", children=whom, **sheets)
    if pressed and chosen and work:
        for used in ("children", *options):
            st.query_params.pop(used, None)
        assign(names, chosen, work)
    elif pressed:
        st.error(translate("groups.form.no-work" if chosen else "groups.form.nobody"))


def _options(course: Mapping[str, Lesson]) -> dict[WorkKind, dict[str, str]]:
    units = {unit: translate(f"learn.unit.{unit}") for unit in by_unit(course)}
    return {
        "lesson": {
            name: translate("groups.form.in-unit", unit=units[str(one.unit)], title=one.title)
            for name, one in course.items()
        },
        "unit": units,
        "course": {name: translate(f"rules.{name}.title") for name in RULE_SETS},
        "practice": {skill: translate(f"skills.{skill}.title") for skill in SKILLS},
    }


def _asked(names: Mapping[str, str], options: Mapping[WorkKind, Mapping[str, str]]) -> Preset:
    """By the link that led here. An only child needs no choosing."""
    query = st.query_params
    ids = query.get("children", "").split(",")
    work = {kind: query[kind] for kind in options if query.get(kind) in options[kind]}
    return Preset([id for id in names if id in ids or len(names) == 1], work)


def _choose_group(
    key: str,
    names: Mapping[str, str],
    mistakes: Sequence[SharedMistake],
    course: Mapping[str, Lesson],
    asked: Preset,
) -> tuple[str | None, Preset]:
    labels = {_EVERYONE: translate("groups.form.everyone")} if len(names) > 1 else {}
    presets = {None: asked, _EVERYONE: asked._replace(children=list(names))}
    for shared in mistakes:
        title, lesson = f"mistakes.{shared.id}.title", lesson_for(shared.id, shared.skill, course)
        labels[shared.id] = translate(
            "groups.form.sharing", title=plain(translate(title)), count=len(shared.habits)
        )
        presets[shared.id] = Preset(
            list(shared.habits), {"lesson": lesson, "practice": shared.skill}
        )
    if not labels:
        return None, asked
    group = st.pills(
        translate("groups.form.group"), labels, format_func=labels.__getitem__, key=f"group-{key}"
    )
    return group, presets[group]


def _choose_work(
    key: str, options: Mapping[WorkKind, Mapping[str, str]], preset: Mapping[WorkKind, str]
) -> tuple[WorkKind, str | None]:
    with st.container(horizontal=True, vertical_alignment="bottom", key="which-work"):
        kind: WorkKind = st.segmented_control(
            translate("groups.form.what"),
            list(options),
            default=next(iter(preset), "lesson"),
            format_func=lambda kind: translate(f"groups.kind.{kind}"),
            required=True,
            key=f"kind-{key}",
        )
        ids = list(options[kind])
        what = st.selectbox(
            translate(f"groups.form.which.{kind}"),
            ids,
            ids.index(preset[kind]) if kind in preset else None,
            options[kind].__getitem__,
            key=f"{kind}-{key}",
            placeholder=translate("groups.form.choose"),
        )
    return kind, what
