"""One child."""

from datetime import UTC, datetime, tzinfo

import streamlit as st

from golf_learn.people.names import names_for_grown_ups
from golf_learn.people.players import settings_of
from golf_learn.progress import ChildReport, Habit, Period
from golf_learn.progress.child import report_from
from golf_learn.progress.facts import facts
from golf_learn.progress.habits import DIFFERENT_SUMS
from golf_learn.progress.past_games import PastGame, past_games
from golf_learn.progress.timeline import timeline
from golf_learn.records import children, history
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS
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
        parts.nobody_yet("One child")
        return
    with st.container(key="progress-page"):
        _show(groups)


def _choose(groups: dict[str, str]) -> tuple[Child, str]:
    """A class and then a child, so that a big school is never read or listed whole."""
    database = current.site().database
    with database.read() as db:
        asked = children.load(db, st.query_params.get("child", ""))
    own_class = (asked.class_id or NO_CLASS) if asked else None
    key = parts.choose("Class", "class", groups, own_class)
    with database.read() as db:
        members = {child.id: child for child in children.in_class(db, files.class_id(key))}
    names = names_for_grown_ups(members.values())
    chosen = parts.choose("Child", "child", names)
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
            last = clock.day_text(played, now, zone) if played else None
            st.caption(plain(_summary(child, report, groups, last)))
    sheet = {"skill": report.next_skill, "child": child.id}
    parts.three_sentences(report, sheet)
    if not child.given_name:
        page_link(f"Give {plain(name)} their real name", "people", child=child.id)
    _mistakes(report, now, zone)
    st.header("Skills")
    st.caption("“Without help” is right at the first try, with no picture and no hint.")
    draw("skills", counts=report.skills)
    with st.container(horizontal=True, gap="medium", key="progress-pair-charts"):
        with st.container():
            st.header("Over time")
            if answers:
                # Altair is slow to load, and by now the reader has the top of the page.
                from golf_learn.web.grown_ups.progress.charts import over_time

                over_time(timeline(answers, zone))
            else:
                st.write("Not enough yet. The chart starts with the first sum.")
        with st.container():
            st.header("Addition facts")
            st.caption("How each went last time. A square is empty until its sum comes up.")
            draw("facts", facts=facts(answers))
    _games(child, games, now, zone)
    if answers:
        files.export_button("Every answer (CSV)", "answers", {"child": child.id}, Period())


def _summary(child: Child, report: ChildReport, groups: dict[str, str], played: str | None) -> str:
    said = [groups.get(child.class_id or ""), f"Age {settings_of(child).age}"]
    if report.done.total:
        said.append(translate("progress.done", sums=report.done.total, days=report.days_played))
    if played:
        said.append(f"Last played {played}")
    return " · ".join(filter(None, said))


def _mistakes(report: ChildReport, now: datetime, zone: tzinfo | None) -> None:
    st.header("Mistakes that keep coming back")
    if not report.mistakes:
        opening = "Not enough yet." if report.done.counted < DIFFERENT_SUMS else "None just now."
        st.write(f"{opening} A mistake is named once it has shown on three different sums.")
    with st.container(gap="xsmall"):
        for number, habit in enumerate(report.mistakes):
            title = plain(translate(f"mistakes.{habit.id}.title"))
            with st.expander(f"**{title}** · {len(habit.examples)} sums", expanded=not number):
                _mistake(habit, report.child_id, now, zone)


def _mistake(habit: Habit, child_id: str, now: datetime, zone: tzinfo | None) -> None:
    latest = habit.examples[:MOST_EXAMPLES]
    days = (clock.day_text(one.at, now, zone).removeprefix("on ") for one in latest)
    with st.container(horizontal=True, gap="medium", key=f"progress-pair-{habit.id}"):
        with st.container():
            draw("examples", rows=zip(latest, days, strict=True))
            if len(habit.examples) > len(latest):
                st.caption(f"And {len(habit.examples) - len(latest)} more.")
            parts.print_link({"skill": habit.skill, "child": child_id})
        with st.container():
            parts.about_mistake(habit.id)


def _games_wanted(child: Child) -> int:
    return int(st.session_state.get(f"games-{child.id}", MOST_GAMES))


def _games(child: Child, games: list[PastGame], now: datetime, zone: tzinfo | None) -> None:
    st.header("Past games")
    if not games:
        st.write("No games yet.")
    wanted = _games_wanted(child)
    with st.container(gap="xsmall"):
        for number, game in enumerate(games[:wanted]):
            day = clock.day_text(game.started_at, now, zone).removeprefix("on ")
            when = f"{day[0].upper()}{day[1:]}, {game.started_at.astimezone(zone):%H:%M}"
            with st.expander(plain(f"{when} · {game.title} · {game.result}"), expanded=not number):
                draw("scorecard", game=game, when=when)
    if len(games) > wanted and st.button("Show earlier games"):
        st.session_state[f"games-{child.id}"] = wanted + 2 * MOST_GAMES
        st.rerun()
