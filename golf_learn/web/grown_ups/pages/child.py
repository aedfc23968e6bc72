"""One child."""

from datetime import UTC, datetime, tzinfo

import streamlit as st

from golf_learn.people.names import names_for_grown_ups
from golf_learn.people.players import settings_of
from golf_learn.progress import ChildReport, Habit, Period
from golf_learn.progress.child import report_from
from golf_learn.progress.counts import tally_by_kind
from golf_learn.progress.habits import DIFFERENT_SUMS
from golf_learn.progress.past_games import PastGame, past_games
from golf_learn.progress.timeline import timeline
from golf_learn.records import children, history
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS
from golf_learn.tutor.memory import Memory, remembered
from golf_learn.web import current
from golf_learn.web.grown_ups.links import page_link, warn_if_gone
from golf_learn.web.grown_ups.progress import clock, files, parts
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

DOWNLOADS = {"answers": files.answers}

MOST_EXAMPLES = 5
MOST_GAMES = 6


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
        members = {child.id: child for child in children.in_class(db, files.class_id(key))}
    names = names_for_grown_ups(members.values())
    chosen = parts.choose(translate("grown_ups.child"), "child", names)
    return members[chosen], names[chosen]


def _show(groups: dict[str, str]) -> None:
    now, zone = datetime.now(UTC), clock.browser_zone()
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        title = st.container(horizontal=True, vertical_alignment="center", key="progress-title")
        child, name = _choose(groups)
    with current.site().database.read() as db:
        answers = history.answered(db, child.id)
        played = history.last_played(db, [child.id])[child.id]
        games = past_games(db, child.id, _games_wanted(child) + 1)
    report = report_from(child, answers, Period(zone=zone))
    with title:
        with st.container(width=64):
            draw("portrait", animal=child.animal)
        with st.container(gap=None):
            st.title(plain(name))
            last = clock.dated("child_page.last-played", played, now, zone) if played else None
            st.caption(plain(_summary(child, report, groups, last)))
    sheet_query = {"skill": report.next_skill, "child": child.id}
    parts.three_sentences(report, sheet_query)
    if not child.given_name:
        page_link(translate("child_page.give-name", name=plain(name)), "people", child=child.id)
    _mistakes(report, now, zone)
    st.header(translate("child_page.skills.title"))
    st.caption(translate("child_page.skills.about"))
    draw("skills", counts=report.skills)
    with st.container(horizontal=True, gap="medium", key="progress-pair-charts"):
        with st.container():
            st.header(translate("child_page.chart.title"))
            if answers:
                # Altair is slow to load, and by now the reader has the top of the page.
                from golf_learn.web.grown_ups.progress.charts import over_time

                over_time(timeline(answers, zone))
            else:
                st.write(translate("child_page.chart.none-yet"))
        with st.container():
            _facts(remembered(answers, zone), timed=settings_of(child).timing)
    if kinds := tally_by_kind(answers):
        st.header(translate("child_page.kinds.title"))
        draw("kinds", kinds=kinds)
    _games(child, games, now, zone)
    if answers:
        files.export_button(
            translate("child_page.export"), "answers", {"child": child.id}, Period()
        )


def _facts(memory: Memory, *, timed: bool) -> None:
    st.header(translate("child_page.facts.title"))
    st.caption(translate("child_page.facts.about" if timed else "child_page.facts.about-untimed"))
    adding, taking = st.tabs([translate(f"child_page.facts.{tab}") for tab in ("adding", "taking")])
    with adding:
        draw("facts", stages=memory.grid(), taking=False)
    with taking:
        draw("facts", stages=memory.grid(taking=True), taking=True)
        st.caption(translate("child_page.facts.rows"))


def _summary(child: Child, report: ChildReport, groups: dict[str, str], played: str | None) -> str:
    said = [
        groups.get(child.class_id or ""),
        translate("child_page.age", age=settings_of(child).age),
    ]
    if report.done.total:
        said.append(translate("progress.done", sums=report.done.total, days=report.days_played))
    return " · ".join(filter(None, [*said, played]))


def _mistakes(report: ChildReport, now: datetime, zone: tzinfo | None) -> None:
    st.header(translate("child_page.mistakes.title"))
    if not report.mistakes:
        too_few = report.done.counted < DIFFERENT_SUMS
        st.write(
            translate("child_page.mistakes.too-few" if too_few else "child_page.mistakes.none")
        )
    with st.container(gap="xsmall"):
        for number, habit in enumerate(report.mistakes):
            title = plain(translate(f"mistakes.{habit.id}.title"))
            label = translate("child_page.mistakes.one", title=title, count=len(habit.examples))
            with st.expander(label, expanded=not number):
                _mistake(habit, report, now, zone)


def _mistake(habit: Habit, report: ChildReport, now: datetime, zone: tzinfo | None) -> None:
    latest = habit.examples[:MOST_EXAMPLES]
    codes = ("child_page.on-paper" if one.on_paper else "child_page.on-screen" for one in latest)
    days = (clock.dated(code, one.at, now, zone) for code, one in zip(codes, latest, strict=True))
    with st.container(horizontal=True, gap="medium", key=f"progress-pair-{habit.id}"):
        with st.container():
            draw("examples", rows=zip(latest, days, strict=True))
            if len(habit.examples) > len(latest):
                st.caption(
                    translate("child_page.mistakes.more", count=len(habit.examples) - len(latest))
                )
            parts.print_link({"skill": habit.skill, "child": report.child_id})
        with st.container():
            parts.about_mistake(report.name, habit)


def _games_wanted(child: Child) -> int:
    return int(st.session_state.get(f"games-{child.id}", MOST_GAMES))


def _games(child: Child, games: list[PastGame], now: datetime, zone: tzinfo | None) -> None:
    st.header(translate("child_page.games.title"))
    if not games:
        st.write(translate("child_page.games.none-yet"))
    wanted = _games_wanted(child)
    with st.container(gap="xsmall"):
        for number, game in enumerate(games[:wanted]):
            when = clock.dated("child_page.game-started", game.started_at, now, zone)
            with st.expander(plain(f"{when} · {game.title} · {game.result}"), expanded=not number):
                draw("scorecard", game=game, when=when)
    if len(games) > wanted and st.button(translate("child_page.games.earlier")):
        st.session_state[f"games-{child.id}"] = wanted + 2 * MOST_GAMES
        st.rerun()
