"""A class, or the children of a family."""

from datetime import UTC, date, datetime, timedelta

import streamlit as st

from golf_learn.people.names import names_for_grown_ups
from golf_learn.progress import Period
from golf_learn.progress.group import GroupReport, Shared, group_report
from golf_learn.progress.period import day_of
from golf_learn.records import children
from golf_learn.web import current
from golf_learn.web.grown_ups.links import warn_if_gone
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.progress import classroom, clock, files, parts
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

DOWNLOADS = {"summary": files.summary}

LOOK_EVERY_SECONDS = 10

# Each span's length in days, and its words in a sentence.
_SPANS = {
    "Today": (1, "today"),
    "7 days": (7, "in the last 7 days"),
    "4 weeks": (28, "in the last 4 weeks"),
    "All": (None, "so far"),
}
_USUAL, _OWN_DATES = "4 weeks", "Dates"


@st.fragment(run_every=LOOK_EVERY_SECONDS)
@guarded
def show() -> None:
    """All of it refreshes together, so that no part can contradict another."""
    groups = parts.groups()
    warn_if_gone(groups)
    if not groups:
        parts.nobody_yet("Class")
        return
    with st.container(key="progress-page"):
        _show(groups)


def _show(groups: dict[str, str]) -> None:
    now = datetime.now(UTC)
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        title = st.container(gap=None)
        key = parts.choose("Class", "class", groups)
        period, when = _period(now)
    class_id = files.class_id(key)
    with current.site().database.read() as db:
        members = {child.id: child for child in children.in_class(db, class_id)}
        names = names_for_grown_ups(members.values())
        report = group_report(db, [members[id] for id in names], now, period)
    sums = sum(one.done.total for one in report.children)
    title.title(plain(groups[key]))
    title.caption(translate("progress.group.done", children=len(names), sums=sums, when=when))
    whose = {"class": key}
    sheet = {"skill": report.next_skill, **whose} if report.next_skill else None
    parts.three_sentences(report, sheet)
    with st.container(horizontal=True, gap="medium", key="progress-pair-now"):
        with st.container():
            st.header("Stuck right now")
            classroom.stuck_right_now(names)
        with st.container():
            st.header("Not played")
            classroom.not_played(report, names, when)
    st.header("Today's activity")
    classroom.todays_activity(class_id, list(members.values()))
    _mistakes(report, names, whose)
    st.header("Skills at a glance")
    st.caption(
        f"From each child's latest ten sums of each skill {when}. "
        "A marked sheet counts whole. A name opens their page."
    )
    draw("grid", reports=report.children, names=names)
    with st.container(horizontal=True):
        files.export_button(f"Summary {when} (CSV)", "summary", whose, period)
        files.export_button(f"Answers {when} (CSV)", "answers", whose, period)


def _period(now: datetime) -> tuple[Period, str]:
    zone = clock.browser_zone()
    today = day_of(now, zone)
    options = [*_SPANS, _OWN_DATES]
    span = st.segmented_control("Answers from", options, default=_USUAL, required=True)
    if span in _SPANS:
        days, when = _SPANS[span]
        return Period(today - timedelta(days - 1) if days else None, None, zone), when
    first, last = _own_dates(today)
    when = f"from {clock.short_date(first)} to {clock.short_date(last)}"
    return Period(first, last, zone), when


def _own_dates(today: date) -> tuple[date, date]:
    usual = (today - timedelta(days=6), today)
    chosen = st.date_input("Dates", usual, files.EARLIEST, today, format="DD/MM/YYYY", width=260)
    # While the second date is being picked there is only a first, or none.
    days: list[date] = [*chosen, today, today]
    return days[0], days[1]


def _mistakes(report: GroupReport, names: dict[str, str], whose: dict[str, str]) -> None:
    st.header("Groups who share a mistake")
    if not report.mistakes:
        played = any(one.done.counted for one in report.children)
        opening = "None just now." if played else "Not enough yet."
        st.write(f"{opening} A mistake is named once a child has made it on three different sums.")
    with st.container(gap="xsmall"):
        for number, shared in enumerate(report.mistakes):
            title = plain(translate(f"mistakes.{shared.id}.title"))
            who = plain(", ".join(names[id] for id in shared.habits))
            with st.expander(f"**{title}** · {who}", expanded=not number):
                _group(shared, names, whose)


def _group(shared: Shared, names: dict[str, str], whose: dict[str, str]) -> None:
    with st.container(horizontal=True, gap="medium", key=f"progress-pair-{shared.id}"):
        with st.container():
            draw("sharing", habits=shared.habits, names=names)
            parts.print_link({"skill": shared.skill, **whose})
        with st.container():
            parts.about_mistake(shared.id)
