"""Add a class list."""

from datetime import UTC, datetime
from zlib import crc32

import streamlit as st

from golf_learn.people.managing import ChangeError
from golf_learn.people.typed_names import LONGEST
from golf_learn.records import classes
from golf_learn.records.classes import NO_CLASS
from golf_learn.records.database import Connection
from golf_learn.rosters import columns, files, importing, reading
from golf_learn.rosters.columns import AmbiguousError, Picks
from golf_learn.rosters.grid import MOST_BYTES, Grid, RosterError
from golf_learn.rosters.reading import Roster
from golf_learn.web import current
from golf_learn.web.grown_ups import changes, list_questions
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import listing, translate

_KINDS = ("", *columns.PICKABLE)  # the first leaves a column out
_MOST_NOTES = 8
_ACROSS = 4
_IMPORTED = "imported-class"
_MOVED = "imported-moved"


def show() -> None:
    st.title(translate("grown_ups.menu.class_list"))
    with st.container():
        if changes.announce():
            if st.session_state.pop(_MOVED, False):
                st.info(translate("class_list.kept-settings"))
            _next_steps(st.session_state.pop(_IMPORTED, NO_CLASS))
    st.write(translate("class_list.about"))
    if not (data := _ask_for_list()):
        return
    try:
        grids, notes = files.grids_in(data)
        if roster := _read(grids, notes, key=f"{crc32(data):x}"):
            _preview(roster)
    except RosterError as error:
        st.error(plain(str(error)))


def _next_steps(class_key: str) -> None:
    whose = {"class": class_key}
    with st.container(horizontal=True):
        page_link(translate("class_list.set-settings"), "people", show="class", **whose)
        page_link(
            translate("grown_ups.link.print-sign-in-cards"), "worksheets", show="others", **whose
        )
        page_link(translate("grown_ups.link.let-tablets-in"), "devices")


def _ask_for_list() -> bytes | None:
    pasting, uploading = st.columns(2, gap="large")
    file = uploading.file_uploader(
        translate("class_list.upload"),
        key=changes.fresh_key("list-file"),
        max_upload_size=MOST_BYTES // 2**20,
    )
    uploading.caption(translate("class_list.formats"))
    text = pasting.text_area(
        translate("class_list.paste"),
        key=changes.fresh_key("list-text"),
        height=130,
        disabled=file is not None,
    )
    pasting.button(
        translate("class_list.check"), disabled=file is not None
    )  # leaving the box sends its text
    if file is None:
        return text.encode(errors="replace") if text.strip() else None
    return file.getvalue() or b" "


def _read(grids: list[Grid], notes: list[str], key: str) -> Roster | None:
    try:
        roster = reading.read_grids(grids, notes)
    except AmbiguousError as error:
        st.warning(translate("class_list.pick.needed", problem=plain(str(error))))
    else:
        if not st.toggle(translate("class_list.pick.switch"), key=f"picking-{key}"):
            return roster
    picks = _pick(reading.main_grid(grids), key)
    try:
        return reading.read_grids(grids, notes, picks)
    except AmbiguousError as error:
        st.info(plain(str(error)))
        return None


def _pick(grid: Grid, key: str) -> Picks:
    kinds = [""] * grid.width
    with st.container(border=True):
        heading = st.checkbox(
            translate("class_list.pick.headings"),
            columns.starts_with_heading(grid),
            key=f"top-{key}",
        )
        offered = columns.offered(grid, heading=heading)
        for start in range(0, len(offered), _ACROSS):
            for one, place in zip(offered[start:], st.columns(_ACROSS), strict=False):
                kinds[one.number] = place.selectbox(
                    plain(
                        one.heading[:40]
                        or translate("class_list.pick.column", number=one.number + 1)
                    ),
                    _KINDS,
                    index=_KINDS.index(one.kind),
                    format_func=lambda kind: translate(f"class_list.column.{kind or 'none'}"),
                    key=f"column-{one.number}-{key}",
                )
                place.caption(plain(" · ".join(sample[:30] for sample in one.samples)))
    return Picks(tuple(kinds), heading)


def _preview(as_read: Roster) -> None:
    database = current.site().database
    st.header(translate("class_list.found", count=len(as_read.children)))
    named = all(listed.class_name for listed in as_read.children)
    top = st.container(horizontal=True, vertical_alignment="bottom")
    class_name = top.text_input(
        translate("grown_ups.class"),
        key=changes.fresh_key("list-class"),
        placeholder=translate(
            "class_list.class-as-listed" if named else "class_list.class-example"
        ),
        max_chars=LONGEST,
        width=320,
    )
    confirming = top.button(translate("class_list.import"), type="primary", icon=":material/check:")
    refusal = st.container()
    roster = as_read.in_class(class_name)
    with database.read() as db:
        row_plans = importing.plan(db, roster)
        existing = [group.name for group in classes.everyone(db)]
    if existing:
        st.caption(plain(translate("class_list.your-classes", names=existing[:20])))
    with st.container():
        answers = list_questions.ask(row_plans)
    if answers:
        with database.read() as db:
            row_plans = importing.plan(db, roster, answers)
    if confirming:
        with refusal:
            changes.change(lambda db: _import(db, roster, answers))
    for note in roster.notes[:_MOST_NOTES]:
        st.info(plain(note))
    for note in roster.namesake_notes()[:_MOST_NOTES]:
        st.warning(plain(note))
    _tables(roster, row_plans)


def _import(db: Connection, roster: Roster, answers: importing.Answers) -> str:
    row_plans = importing.apply(db, roster, datetime.now(UTC), answers)
    if unsettled := next((row_plan for row_plan in row_plans if row_plan.doubts), None):
        raise ChangeError(translate("class_list.unanswered", name=unsettled.listed.name))
    first = importing.plan(db, roster)[0].stored
    st.session_state[_IMPORTED] = (first and first.child.class_id) or NO_CLASS
    st.session_state[_MOVED] = any(row_plan.moved for row_plan in row_plans)
    return importing.summary(row_plans)


def _tables(roster: Roster, row_plans: list[importing.RowPlan]) -> None:
    namesakes = {listed for group in roster.namesakes() for listed in group}
    # Changes to children who are already here must not be out of sight in a long list.
    in_order = sorted(row_plans, key=lambda one: not (one.doubts or one.renamed or one.moved))
    rows = [_table_row(row_plan, shares_name=row_plan.listed in namesakes) for row_plan in in_order]
    st.dataframe(rows, hide_index=True, alt=translate("class_list.table"))
    if roster.skipped:
        st.subheader(translate("class_list.skipped.title", count=len(roster.skipped)))
        skipped = [
            {
                translate("class_list.skipped.where"): one.where,
                translate("class_list.skipped.text"): one.text,
                translate("class_list.skipped.why"): one.why,
            }
            for one in roster.skipped
        ]
        st.dataframe(skipped, hide_index=True, alt=translate("class_list.skipped.table"))


def _table_row(row_plan: importing.RowPlan, *, shares_name: bool) -> dict[str, str]:
    status = [
        translate("class_list.status.waiting") if row_plan.doubts else importing.outcome(row_plan)
    ]
    if shares_name:
        status.append(translate("class_list.status.shares-a-name"))
    return {
        translate("class_list.column.given"): row_plan.listed.given_name,
        translate("class_list.column.family"): row_plan.listed.family_name,
        translate("class_list.column.id"): row_plan.school_id or "",
        translate("class_list.column.class"): row_plan.class_name
        or translate("grown_ups.no-class"),
        translate("class_list.status.heading"): listing(status),
    }
