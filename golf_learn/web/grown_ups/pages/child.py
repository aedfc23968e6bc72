"""One child."""

from datetime import UTC, datetime

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.progress import Period
from golf_learn.progress.check_ups import scores_of
from golf_learn.progress.lessons import by_unit, place_of
from golf_learn.records import children
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS
from golf_learn.reports.child_page import (
    FIRST_GAMES,
    MORE_GAMES,
    ChildPage,
    ShownMistake,
    child_page,
)
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.links import page_link, warn_if_gone
from golf_learn.web.grown_ups.progress import clock, files, parts
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.web.grown_ups.work import following
from golf_learn.words import translate
from golf_learn.words.check_ups import unit_title

DOWNLOADS = {"answers": files.answers}


def show() -> None:
    groups = parts.groups()
    warn_if_gone(groups)
    if not groups:
        parts.nobody_yet(translate("grown_ups.menu.child"))
        return
    with st.container(key="progress-page"):
        _show(groups)


def _choose(groups: dict[str, str]) -> tuple[Child, str]:
    """A class and then a child, so that a big school is never read or listed whole."""
    database = current.site().database
    with database.read() as db:
        asked = children.load(db, st.query_params.get("child", ""))
    own_class = (asked.class_id or NO_CLASS) if asked else None
    key = parts.choose(translate("grown_ups.class"), "class", groups, own_class)
    with database.read() as db:
        members, names = parts.members(db, key)
    chosen = parts.choose(translate("grown_ups.child"), "child", names)
    return next(child for child in members if child.id == chosen), names[chosen]


def _show(groups: dict[str, str]) -> None:
    now, zone = datetime.now(UTC), clock.browser_zone()
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        title = st.container(horizontal=True, vertical_alignment="center", key="progress-title")
        child, name = _choose(groups)
    wanted = int(st.session_state.get(f"games-{child.id}", FIRST_GAMES))
    with current.site().database.read() as db:
        page = child_page(db, child, now, zone, wanted)
    report = page.report
    with title:
        with st.container(width=64):
            draw("portrait", animal=child.animal)
        with st.container(gap=None):
            st.title(plain(name))
            st.caption(plain(page.summary))
    changes.announce()
    sheet_query = {"skill": report.next_skill, "child": child.id}
    parts.three_sentences(report, sheet_query)
    if not child.given_name:
        page_link(translate("child_page.give-name", name=plain(name)), "people", child=child.id)
    _mistakes(page)
    st.header(translate("grown_ups.menu.work"))
    following.of_one_child(child.id, name)
    st.header(translate("child_page.skills.title"))
    st.caption(translate("child_page.skills.about"))
    draw("skills", counts=report.skills)
    st.header(translate("child_page.lessons.title"))
    course = lesson_files.course(current.site().folder)
    with current.site().database.read() as db:
        place, scores = place_of(db, child, course), scores_of(db, child)
    draw("lessons", course=course, units=by_unit(course), place=place)
    if scores:
        st.header(translate("grown_ups.menu.check_ups"))
        taken = {unit_title(unit): some for unit, some in scores.items()}
        draw("check_ups_of_one", taken=taken, course=course)
    with st.container(horizontal=True, gap="medium", key="progress-pair-charts"):
        with st.container():
            st.header(translate("child_page.chart.title"))
            if page.answers:
                # Altair is slow to load, and by now the reader has the top of the page.
                from golf_learn.web.grown_ups.progress.charts import over_time

                over_time(page.timeline)
            else:
                st.write(translate("child_page.chart.none-yet"))
        with st.container():
            _facts(page)
    if page.kinds:
        st.header(translate("child_page.kinds.title"))
        draw("kinds", kinds=page.kinds)
    _games(page)
    if page.answers:
        files.export_button(
            translate("child_page.export"), "answers", {"child": child.id}, Period()
        )


def _facts(page: ChildPage) -> None:
    st.header(translate("child_page.facts.title"))
    st.caption(page.about_facts)
    adding, taking = st.tabs([translate(f"child_page.facts.{tab}") for tab in ("adding", "taking")])
    with adding:
        draw("facts", stages=page.memory.grid(), taking=False)
    with taking:
        draw("facts", stages=page.memory.grid(taking=True), taking=True)
        st.caption(translate("child_page.facts.rows"))


def _mistakes(page: ChildPage) -> None:
    st.header(translate("child_page.mistakes.title"))
    if not page.mistakes:
        st.write(page.why_no_mistakes)
    with st.container(gap="xsmall"):
        for number, mistake in enumerate(page.mistakes):
            count = translate("child_page.mistakes.count", count=len(mistake.habit.examples))
            with st.expander(f"**{plain(mistake.title)}** · {count}", expanded=not number):
                _mistake(mistake, page.child)


def _mistake(mistake: ShownMistake, child: Child) -> None:
    with st.container(horizontal=True, gap="medium", key=f"progress-pair-{mistake.habit.id}"):
        with st.container():
            draw("examples", rows=mistake.examples)
            if mistake.more:
                st.caption(translate("child_page.mistakes.more", count=mistake.more))
            parts.print_link({"skill": mistake.habit.skill, "child": child.id})
        with st.container():
            parts.headed(mistake.advice)


def _games(page: ChildPage) -> None:
    st.header(translate("child_page.games.title"))
    if not page.games:
        st.write(translate("child_page.games.none-yet"))
    with st.container(gap="xsmall"):
        for number, shown in enumerate(page.games):
            with st.expander(plain(shown.title), expanded=not number):
                draw("scorecard", game=shown.game, when=shown.when)
    if page.has_earlier_games and st.button(translate("child_page.games.earlier")):
        st.session_state[f"games-{page.child.id}"] = len(page.games) + MORE_GAMES
        st.rerun()
