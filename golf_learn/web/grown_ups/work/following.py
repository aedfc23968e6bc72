"""Who has done the work that was set, and taking it back."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import get_args

import streamlit as st

from golf_learn.course import lesson_files
from golf_learn.people import set_work
from golf_learn.people.set_work import Work
from golf_learn.records.set_work import Assignment
from golf_learn.reports import set_work as wording
from golf_learn.reports.dates import dated
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.progress import clock
from golf_learn.web.grown_ups.progress.tables import draw
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

MOST_IN_BRIEF = 3


def who_has_done(work: Work, names: Mapping[str, str]) -> None:
    """For any page. Of the children in `names`, by id, it shows those who were set this work."""
    with current.site().database.read() as db:
        theirs = [one for one in set_work.assignments(db, names) if set_work.work_of(one) == work]
    if theirs:
        _stages(work, theirs, names)


def pieces_of(names: Mapping[str, str]) -> dict[Work, list[Assignment]]:
    with current.site().database.read() as db:
        return wording.pieces(set_work.assignments(db, names), datetime.now(UTC))


def every_piece(names: Mapping[str, str]) -> None:
    pieces, course = pieces_of(names), lesson_files.course(current.site().folder)
    if not pieces:
        st.write(translate("groups.following.nothing"))
    with st.container(gap="xsmall"):
        for number, (work, theirs) in enumerate(pieces.items()):
            heading = f"**{plain(wording.label(work, course))}** · {wording.tally(theirs)}"
            # With a key, a box stays as the reader left it when its count goes up.
            with st.expander(heading, not number, key=f"piece-{work.kind}-{work.what}"):
                _stages(work, theirs, names)


def in_brief(pieces: Mapping[Work, list[Assignment]]) -> None:
    course = lesson_files.course(current.site().folder)
    lines = [
        f"**{plain(wording.label(work, course))}** · {wording.tally(theirs)}"
        for work, theirs in pieces.items()
    ]
    if more := lines[MOST_IN_BRIEF:]:
        lines[MOST_IN_BRIEF:] = [translate("groups.following.more", count=len(more))]
    st.markdown("  \n".join(lines) or translate("groups.following.nothing"))


def of_one_child(child_id: str, name: str) -> None:
    course, now = lesson_files.course(current.site().folder), datetime.now(UTC)
    with st.container(gap="xsmall"):
        for work, (one,) in pieces_of({child_id: name}).items():
            said = (
                f"**{plain(wording.label(work, course))}**",
                translate(f"groups.stage.{wording.stage_of(one)}"),
                wording.details(one, course, now, clock.browser_zone()),
            )
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(" · ".join(filter(None, said)))
                if one.is_waiting:
                    _take_back_button(translate("groups.take-back.one"), work, [child_id])
    page_link(translate("groups.link.for-one", name=plain(name)), "work", children=child_id)


def _stages(work: Work, theirs: Sequence[Assignment], names: Mapping[str, str]) -> None:
    course, now = lesson_files.course(current.site().folder), datetime.now(UTC)
    zone, by_child = clock.browser_zone(), {one.child_id: one for one in theirs}
    stages: dict[str, dict[str, str]] = {stage: {} for stage in get_args(wording.WorkStage)}
    for one in (by_child[id] for id in names if id in by_child):
        stages[wording.stage_of(one)][one.child_id] = wording.details(one, course, now, zone)
    draw("who-has-done", stages=stages, names=names)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(dated("groups.set", max(one.set_at for one in theirs), now, zone))
        if waiting := [one.child_id for one in theirs if one.is_waiting]:
            label = translate("groups.take-back.several", count=len(waiting))
            _take_back_button(label, work, waiting)


def _take_back_button(label: str, work: Work, child_ids: Iterable[str]) -> None:
    if st.button(label, key=f"take-back-{work.kind}-{work.what}"):
        site = current.site()
        with site.database.write() as db:
            set_work.take_back(db, child_ids, work)
        name = wording.label(work, lesson_files.course(site.folder))
        changes.finish(translate("groups.take-back.done", work=name))
