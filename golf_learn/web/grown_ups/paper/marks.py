"""Finding a sheet by its code, to print it again or to tick the wrong answers."""

from collections.abc import Sequence
from datetime import UTC, datetime

import streamlit as st

from golf_learn.activities.outcome import NewAnswer
from golf_learn.printing import marking, saved_sheets
from golf_learn.printing.marking import Mark
from golf_learn.printing.sheet import Handout
from golf_learn.printing.worksheets import solved, title
from golf_learn.records import sheets
from golf_learn.reports.dates import short_date
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import from_text
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.paper.choosing import RecipientsById, select, warn_of_fonts
from golf_learn.web.grown_ups.progress.clock import browser_zone
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import number, translate

_RECENT = 70  # two classes' packs
_SAVED = "marks-saved"


def show(everyone: RecipientsById) -> None:
    database = current.site().database
    typing, picking = st.columns(2)
    typed = typing.text_input(
        translate("print.marks.code"), placeholder="K7M-3XP", max_chars=40, autocomplete="off"
    )
    with database.read() as db:
        recent = {one.code: _listed(one, everyone) for one in sheets.latest(db, _RECENT)}
    code: str | None = typed.strip()
    if recent and not code:
        newest = sorted(recent, key=lambda code: (-recent[code][0], recent[code][1].casefold()))
        with picking:
            labels = {code: recent[code][1] for code in newest}
            code = select(translate("print.marks.recent"), labels, "marks-sheet", optional=True)
    if not code:
        st.caption(translate("print.marks.about-code"))
        return
    try:
        with database.read() as db:
            handout = saved_sheets.find(db, code)
    except ValueError as error:
        st.warning(plain(str(error)))
        return
    st.header(plain(" · ".join(filter(None, (title(handout.sheet), handout.name, handout.code)))))
    download_button(translate("print.marks.print-again"), "worksheet-again", code=handout.code)
    warn_of_fonts([handout.name])
    if child_id := handout.child_id or _choose_child(everyone):
        _mark(handout, child_id)


def _listed(sheet: sheets.SavedSheet, everyone: RecipientsById) -> tuple[float, str]:
    group = everyone.get(f"child:{sheet.child_id}")
    day = sheet.created_at.astimezone(browser_zone())
    whose = group.label if group else translate("print.anyone")
    return day.timestamp(), f"{whose} · {short_date(day)} · {sheet.code}"


def _choose_child(everyone: RecipientsById) -> str | None:
    named = {group.named[0][0].id: group.label for group in everyone.values() if not group.whole}
    if not named:
        st.info(translate("print.marks.nobody-yet"))
        return None
    return select(translate("print.marks.whose"), named, "marks-child", optional=True, width=420)


def _mark(handout: Handout, child_id: str) -> None:
    database, items = current.site().database, handout.sheet.items
    with database.read() as db:
        saved = marking.saved_marks(db, handout, child_id)
    prefix, got_to = f"mark-{handout.code}-{child_id}", len(saved) or len(items)
    with st.form(changes.fresh_key(prefix), enter_to_submit=False, width=560):
        st.write(translate("print.marks.how"))
        entered = []
        for place, item in enumerate(items):
            was = saved[place] if place < len(saved) else Mark()
            row = st.container(horizontal=True, vertical_alignment="center")
            label = f"({place + 1})\N{EM SPACE}{plain(solved(item, handout.sheet.support))}"
            key = changes.key_following(f"{prefix}-{place}", was.wrong)
            ticked = row.checkbox(label, was.wrong, key=key, width="stretch")
            wrote = "" if was.wrote is None else number(was.wrote)
            typed = row.text_input(
                translate("print.marks.wrote-for", number=place + 1),
                wrote,
                key=changes.key_following(f"{prefix}-{place}-wrote", wrote),
                placeholder=translate("print.marks.wrote"),
                label_visibility="collapsed",
                autocomplete="off",
                width=130,
                # A choice that is stored as its place can only be ticked.
                disabled=item.question.named(item.question.answer) != item.question.answer,
            )
            entered.append((ticked, typed))
        reached = st.number_input(
            translate("print.marks.reached"),
            0,
            len(items),
            got_to,
            key=changes.key_following(f"{prefix}-reached", got_to),
            help=translate("print.marks.about-reached"),
            width=240,
        )
        pressed = st.form_submit_button(translate("print.marks.save"), type="primary")
    if not pressed:
        if summary := st.session_state.pop(_SAVED, None):
            st.success(summary)
            page_link(translate("print.marks.see-progress"), "child", child=child_id)
        elif saved:
            st.caption(translate("print.marks.already-marked"))
        return
    try:
        marks = marking.read_marks(handout, entered, reached, saved)
        with database.write() as db:
            answers = marking.save_marks(db, handout, child_id, marks, datetime.now(UTC))
    except ValueError as error:
        st.error(translate("print.marks.not-saved", problem=plain(str(error))))
        return
    st.session_state[_SAVED] = _summary(answers)
    changes.redraw()  # so that the form shows what was saved


def _summary(answers: Sequence[NewAnswer]) -> str:
    if not answers:
        return translate("print.marks.saved-none")
    right, notes = 0, []
    for place, answer in enumerate(answers, 1):
        question = from_text(answer.kind, answer.question)
        right += answer.tries == (question.answer,)
        if answer.tries and (named := name_mistakes(question, answer.tries[0])):
            cause = translate(f"mistakes.{named[0]}.cause")
            notes.append(translate("print.marks.perhaps", number=place, cause=cause))
    saved = translate("print.marks.saved", right=right, count=len(answers))
    return "\n".join([saved, *notes])
