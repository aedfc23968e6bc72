"""Finding a sheet by its code, to print it again or to tick the wrong answers."""

from collections.abc import Sequence
from datetime import UTC, datetime

import streamlit as st

from golf_learn.activities.outcome import NewAnswer
from golf_learn.printing import marking, saved_sheets
from golf_learn.printing.marking import Mark
from golf_learn.printing.sheet import Handout
from golf_learn.printing.worksheets import title
from golf_learn.records import sheets
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import from_text
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.paper.choosing import Roll, select, warn_of_fonts
from golf_learn.web.grown_ups.progress.clock import browser_zone, short_date
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import number, say, translate

_RECENT = 70  # two classes' packs
_SAVED = "marks-saved"


def show(everyone: Roll) -> None:
    database = current.site().database
    typing, picking = st.columns(2)
    typed = typing.text_input("Sheet code", placeholder="K7M-3XP", max_chars=40, autocomplete="off")
    with database.read() as db:
        recent = {one.code: _listed(one, everyone) for one in sheets.latest(db, _RECENT)}
    code: str | None = typed.strip()
    if recent and not code:
        newest = sorted(recent, key=lambda code: (-recent[code][0], recent[code][1].casefold()))
        with picking:
            labels = {code: recent[code][1] for code in newest}
            code = select("Or a recent sheet", labels, "marks-sheet", optional=True)
    if not code:
        st.caption("Every sheet downloaded here has a code in its top right corner.")
        return
    try:
        with database.read() as db:
            copy = saved_sheets.find(db, code)
    except ValueError as error:
        st.warning(plain(str(error)))
        return
    st.header(plain(" · ".join(filter(None, (title(copy.sheet), copy.name, copy.code)))))
    download_button("Print it again", "worksheet-again", code=copy.code)
    warn_of_fonts([copy.name])
    if child_id := copy.child_id or _choose_child(everyone):
        _mark(copy, child_id)


def _listed(sheet: sheets.SavedSheet, everyone: Roll) -> tuple[float, str]:
    group = everyone.get(f"child:{sheet.child_id}")
    day = sheet.created_at.astimezone(browser_zone())
    said = f"{group.label if group else 'Anyone'} · {short_date(day)} · {sheet.code}"
    return day.timestamp(), said


def _choose_child(everyone: Roll) -> str | None:
    named = {group.named[0][0].id: group.label for group in everyone.values() if not group.whole}
    if not named:
        st.info("Once a child has played, you can add this sheet to their progress.")
        return None
    return select("Whose sheet is this?", named, "marks-child", optional=True, width=420)


def _mark(copy: Handout, child_id: str) -> None:
    database, items = current.site().database, copy.sheet.items
    with database.read() as db:
        saved = marking.saved_marks(db, copy, child_id)
    prefix, got_to = f"mark-{copy.code}-{child_id}", len(saved) or len(items)
    with st.form(changes.fresh(prefix), enter_to_submit=False, width=560):
        st.write("Tick the wrong ones. Type what they wrote, and the mistake can be named.")
        entered = []
        for place, item in enumerate(items):
            was = saved[place] if place < len(saved) else Mark()
            row = st.container(horizontal=True, vertical_alignment="center")
            solved = say(item.question.answered(item.question.answer))
            label = f"({place + 1})\N{EM SPACE}{plain(solved)}"
            key = changes.following(f"{prefix}-{place}", was.wrong)
            ticked = row.checkbox(label, was.wrong, key=key, width="stretch")
            wrote = "" if was.wrote is None else number(was.wrote)
            typed = row.text_input(
                f"What they wrote for question {place + 1}",
                wrote,
                key=changes.following(f"{prefix}-{place}-wrote", wrote),
                placeholder="They wrote",
                label_visibility="collapsed",
                autocomplete="off",
                width=130,
            )
            entered.append((ticked, typed))
        reached = st.number_input(
            "They got as far as question",
            0,
            len(items),
            got_to,
            key=changes.following(f"{prefix}-reached", got_to),
            help="Later questions are not counted, and must have no ticks. "
            "0 takes this sheet out of their progress.",
            width=240,
        )
        pressed = st.form_submit_button("Save the marks", type="primary")
    if not pressed:
        if summary := st.session_state.pop(_SAVED, None):
            st.success(summary)
            page_link("See their progress", "child", child=child_id)
        elif saved:
            st.caption("This sheet has been marked. Saving again replaces those marks.")
        return
    try:
        marks = marking.read_marks(copy, entered, reached, saved)
        with database.write() as db:
            answers = marking.save_marks(db, copy, child_id, marks, datetime.now(UTC))
    except ValueError as error:
        st.error(f"Nothing was saved. {plain(str(error))}")
        return
    st.session_state[_SAVED] = _summary(answers)
    changes.redraw()  # so that the form shows what was saved


def _summary(answers: Sequence[NewAnswer]) -> str:
    if not answers:
        return "Saved. Nothing from this sheet counts towards their progress."
    right, notes = 0, []
    for place, answer in enumerate(answers, 1):
        question = from_text(answer.kind, answer.question)
        right += answer.tries == (question.answer,)
        if answer.tries and (named := name_mistakes(question, answer.tries[0])):
            notes.append(f"- Question {place}: perhaps {translate(f'mistakes.{named[0]}.cause')}.")
    return "\n".join([f"Saved: {right} of {len(answers)} right.", *notes])
