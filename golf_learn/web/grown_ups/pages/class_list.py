"""Add a class list."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from zlib import crc32

import streamlit as st

from golf_learn.people.managing import ChangeError
from golf_learn.people.names import count_of
from golf_learn.people.typed_names import LONGEST
from golf_learn.records import classes
from golf_learn.records.classes import NO_CLASS
from golf_learn.records.database import Connection
from golf_learn.rosters import columns, files, importing, reading
from golf_learn.rosters.columns import AmbiguousError, Picks
from golf_learn.rosters.grid import MOST_BYTES, Grid, RosterError
from golf_learn.rosters.reading import Roster
from golf_learn.site import Site
from golf_learn.web import current
from golf_learn.web.grown_ups import changes, list_questions
from golf_learn.web.grown_ups.downloads import Download
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.text import plain

DOWNLOADS: dict[str, Callable[[Site, Mapping[str, str]], Download]] = {}

_KINDS = {
    "": "Leave out",
    "given": "Given name",
    "family": "Family name",
    "full": "Whole name",
    "reversed": "Whole name, family first",
    "id": "School id",
    "class": "Class",
}
_MOST_NOTES = 8
_ACROSS = 4
_IMPORTED = "imported-class"
_MOVED = "imported-moved"


def show() -> None:
    st.title("Add a class list")
    with st.container():
        if changes.announce():
            if st.session_state.pop(_MOVED, False):
                st.info(importing.KEPT_SETTINGS)
            _next_steps(st.session_state.pop(_IMPORTED, NO_CLASS))
    st.write("Only names, school ids and classes are kept. Importing again adds nobody twice.")
    if not (data := _ask_for_list()):
        return
    try:
        sheets, notes = files.sheets_in(data)
        if roster := _read(sheets, notes, key=f"{crc32(data):x}"):
            _preview(roster)
    except RosterError as error:
        st.error(plain(str(error)))


def _next_steps(class_key: str) -> None:
    whose = {"class": class_key}
    with st.container(horizontal=True):
        page_link("Set their age and other settings", "people", show="class", **whose)
        page_link("Print sign-in cards", "worksheets", show="others", **whose)
        page_link("Let the class's tablets in", "devices")


def _ask_for_list() -> bytes | None:
    pasting, uploading = st.columns(2, gap="large")
    file = uploading.file_uploader(
        "Or upload the list that you already have",
        key=changes.fresh("list-file"),
        max_upload_size=MOST_BYTES // 2**20,
    )
    uploading.caption("CSV, TSV, xlsx, xls or ods, just as your school's system exports it.")
    text = pasting.text_area(
        "Paste names, one on each line",
        key=changes.fresh("list-text"),
        height=130,
        disabled=file is not None,
    )
    pasting.button("Check the list", disabled=file is not None)  # leaving the box sends its text
    if file is None:
        return text.encode(errors="replace") if text.strip() else None
    return file.getvalue() or b" "


def _read(sheets: list[Grid], notes: list[str], key: str) -> Roster | None:
    try:
        roster = reading.read_sheets(sheets, notes)
    except AmbiguousError as error:
        st.warning(f"{plain(str(error))} Say what each column holds.")
    else:
        if not st.toggle("Pick the columns myself", key=f"picking-{key}"):
            return roster
    picks = _pick(reading.main_sheet(sheets), key)
    try:
        return reading.read_sheets(sheets, notes, picks)
    except AmbiguousError as error:
        st.info(plain(str(error)))
        return None


def _pick(sheet: Grid, key: str) -> Picks:
    kinds = [""] * sheet.width
    with st.container(border=True):
        heading = st.checkbox(
            "The first row holds headings", columns.starts_with_heading(sheet), key=f"top-{key}"
        )
        offered = columns.offered(sheet, heading=heading)
        for start in range(0, len(offered), _ACROSS):
            for one, place in zip(offered[start:], st.columns(_ACROSS), strict=False):
                kinds[one.number] = place.selectbox(
                    plain(one.heading[:40] or f"Column {one.number + 1}"),
                    list(_KINDS),
                    index=list(_KINDS).index(one.kind),
                    format_func=_KINDS.__getitem__,
                    key=f"column-{one.number}-{key}",
                )
                place.caption(plain(" · ".join(sample[:30] for sample in one.samples)))
    return Picks(tuple(kinds), heading)


def _preview(listed: Roster) -> None:
    database = current.site().database
    st.header(f"{count_of(len(listed.pupils))} found")
    named = all(pupil.class_name for pupil in listed.pupils)
    top = st.container(horizontal=True, vertical_alignment="bottom")
    class_name = top.text_input(
        "Class",
        key=changes.fresh("list-class"),
        placeholder="As the list says" if named else "Such as 2B",
        max_chars=LONGEST,
        width=320,
    )
    confirming = top.button("Import", type="primary", icon=":material/check:")
    refusal = st.container()
    roster = listed.in_class(class_name)
    with database.read() as db:
        steps = importing.plan(db, roster)
        existing = [group.name for group in classes.everyone(db)]
    if existing:
        st.caption(plain(f"Your classes: {', '.join(existing[:20])}"))
    with st.container():
        answers = list_questions.ask(steps)
    if answers:
        with database.read() as db:
            steps = importing.plan(db, roster, answers)
    if confirming:
        with refusal:
            changes.change(lambda db: _import(db, roster, answers))
    for note in roster.notes[:_MOST_NOTES]:
        st.info(plain(note))
    for note in roster.namesake_notes()[:_MOST_NOTES]:
        st.warning(plain(note))
    _tables(roster, steps)


def _import(db: Connection, roster: Roster, answers: importing.Answers) -> str:
    steps = importing.apply(db, roster, datetime.now(UTC), answers)
    if unsettled := next((step for step in steps if step.doubts), None):
        raise ChangeError(
            f"Nothing was imported yet. First say below who {unsettled.pupil.name} is."
        )
    first = importing.plan(db, roster)[0].known
    st.session_state[_IMPORTED] = (first and first.child.class_id) or NO_CLASS
    st.session_state[_MOVED] = any(step.moved for step in steps)
    return importing.summary(steps)


def _tables(roster: Roster, steps: list[importing.RowPlan]) -> None:
    namesakes = {pupil for group in roster.namesakes() for pupil in group}
    rows = [
        {
            "Given name": step.pupil.given_name,
            "Family name": step.pupil.family_name,
            "School id": step.school_id or "",
            "Class": step.class_name or "No class",
            "Status": ("waiting for your answer" if step.doubts else importing.outcome(step))
            + ", shares a name" * (step.pupil in namesakes),
        }
        # Changes to children who are already here must not be out of sight in a long list.
        for step in sorted(steps, key=lambda one: not (one.doubts or one.renamed or one.moved))
    ]
    st.dataframe(rows, hide_index=True, alt="The children in the list")
    if roster.skipped:
        count = len(roster.skipped)
        st.subheader(f"{count:,} {'row' if count == 1 else 'rows'} skipped")
        skipped = [{"Where": one.where, "Text": one.text, "Why": one.why} for one in roster.skipped]
        st.dataframe(skipped, hide_index=True, alt="The rows that were skipped, and why")
