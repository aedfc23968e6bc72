"""A class, or the children of a family."""

from datetime import UTC, date, datetime, timedelta

import streamlit as st

from golf_learn.people.set_work import Work
from golf_learn.progress import Period
from golf_learn.progress.group import GroupReport, SharedMistake, group_report
from golf_learn.progress.period import day_of
from golf_learn.records.set_work import Assignment
from golf_learn.reports.child_page import advice_on
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.links import page_link, warn_if_gone
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.progress import classroom, clock, files, parts
from golf_learn.web.grown_ups.progress.classroom import TimeSpan
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.web.grown_ups.work import following, setting, usual
from golf_learn.words import listing, translate

DOWNLOADS = {"summary": files.summary}


_DAYS = {"today": 1, "week": 7, "four-weeks": 28, "all": None}
_USUAL, _OWN_DATES = "four-weeks", "dates"


@st.fragment(run_every=parts.LOOK_EVERY_SECONDS)
@guarded
def show() -> None:
    """All of it refreshes together, so that no part can contradict another."""
    groups = parts.groups()
    warn_if_gone(groups)
    if not groups:
        parts.nobody_yet(translate("grown_ups.menu.group"))
        return
    with st.container(key="progress-page"):
        _show(groups)


def _show(groups: dict[str, str]) -> None:
    now = datetime.now(UTC)
    with st.container(horizontal=True, vertical_alignment="center", key="progress-top"):
        title = st.container(gap=None)
        key = parts.choose(translate("grown_ups.class"), "class", groups)
        span = _choose_span(now)
    with current.site().database.read() as db:
        members, names = parts.members(db, key)
        report = group_report(db, members, now, span.period)
    sums = sum(one.done.total for one in report.children)
    title.title(plain(groups[key]))
    title.caption(span.translate("done", children=len(names), sums=sums))
    changes.announce()
    whose = {"class": key}
    named = ",".join(report.next_for)
    sheet_query = {"skill": report.next_skill, "children": named} if report.next_skill else None
    parts.three_sentences(report, sheet_query)
    with st.container(horizontal=True, gap="medium", key="progress-pair-now"):
        with st.container():
            st.header(translate("class_page.stuck.title"))
            classroom.stuck_right_now(names)
        with st.container():
            st.header(translate("class_page.not-played.title"))
            classroom.not_played(report, names, span)
    pieces = following.pieces_of(names)
    st.header(translate("grown_ups.menu.work"))
    with st.container(gap="xsmall"):
        following.in_brief(pieces)
        usual.in_brief(members)
        page_link(translate("groups.link.page"), "work", **whose)
    _mistakes(report, names, pieces)
    st.header(translate("class_page.skills.title"))
    st.caption(span.translate("about-skills"))
    draw("grid", reports=report.children, names=names)
    with st.container(horizontal=True):
        files.export_button(span.translate("summary"), "summary", whose, span.period)
        files.export_button(span.translate("answers"), "answers", whose, span.period)


def _choose_span(now: datetime) -> TimeSpan:
    zone = clock.browser_zone()
    today = day_of(now, zone)
    name = st.segmented_control(
        translate("class_page.answers-from"),
        [*_DAYS, _OWN_DATES],
        default=_USUAL,
        format_func=lambda name: translate(f"class_page.span.{name}.label"),
        required=True,
    )
    if name in _DAYS:
        days = _DAYS[name]
        return TimeSpan(name, Period(today - timedelta(days - 1) if days else None, None, zone))
    return TimeSpan(_OWN_DATES, Period(*_own_dates(today), zone))


def _own_dates(today: date) -> tuple[date, date]:
    usual = (today - timedelta(days=6), today)
    chosen = st.date_input(
        translate("class_page.span.dates.label"),
        usual,
        files.EARLIEST,
        today,
        format="DD/MM/YYYY",
        width=260,
    )
    # While the second date is being picked there is only a first, or none.
    days: list[date] = [*chosen, today, today]
    return days[0], days[1]


def _mistakes(
    report: GroupReport, names: dict[str, str], pieces: dict[Work, list[Assignment]]
) -> None:
    st.header(translate("class_page.mistakes.title"))
    if not report.mistakes:
        played = any(one.done.counted for one in report.children)
        st.write(translate("class_page.mistakes.none" if played else "class_page.mistakes.too-few"))
    with st.container(gap="xsmall"):
        for number, shared in enumerate(report.mistakes):
            title = plain(translate(f"mistakes.{shared.id}.title"))
            who = plain(listing([names[id] for id in shared.habits]))
            with st.expander(f"**{title}** · {who}", expanded=not number):
                _group(shared, names, pieces)


def _group(
    shared: SharedMistake, names: dict[str, str], pieces: dict[Work, list[Assignment]]
) -> None:
    with st.container(horizontal=True, gap="medium", key=f"progress-pair-{shared.id}"):
        with st.container():
            draw("sharing", habits=shared.habits, names=names)
            setting.for_a_mistake(shared, names, pieces)
        with st.container():
            # The table beside it has each child's sum. The account is of the first.
            child_id, habit = next(iter(shared.habits.items()))
            parts.headed(advice_on(names[child_id], habit))
