"""Entering a pile of papers, one child after another."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import streamlit as st

from golf_learn.people import check_up_marks
from golf_learn.people.check_up_marks import Entered, EnteredPaper, read_paper
from golf_learn.progress.check_ups import FormResults, Score
from golf_learn.records.database import Connection
from golf_learn.reports.tables import as_seen
from golf_learn.reports.tables import asked as as_asked
from golf_learn.tutor.check_ups import CheckUp, CheckUpQuestion, is_right
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.check_ups.giving import choose_form
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import number, translate


def show(forms: Sequence[FormResults], names: Mapping[str, str], key: str) -> None:
    # There is no guess, since a pile that is saved under the wrong form looks no different.
    one = choose_form(forms, f"enter-{key}")
    if one is None:
        st.caption(translate("check_ups.paper.which"))
        return
    form, ids, slot = one.form, list(names), f"enter-whose-{key}-{one.form.name}"
    first = next((id for id in ids if id not in one.scores), ids[0])
    whose = st.session_state.get(slot, first)
    child = st.selectbox(
        translate("check_ups.paper.whose"),
        ids,
        ids.index(whose if whose in names else first),
        lambda id: (
            translate("check_ups.paper.entered", name=names[id]) if id in one.scores else names[id]
        ),
        key=changes.fresh_key(f"{slot}-box"),
        width=360,
    )
    st.session_state[slot] = child
    score = one.scores.get(child)
    if score and not score.on_paper:
        st.write(translate("check_ups.paper.on-screen"))
    elif entry := _ask(form, names[child], score, f"enter-{form.name}-{child}"):
        place = ids.index(child)
        others = (id for id in (*ids[place + 1 :], *ids[:place]) if id not in one.scores)

        def save(db: Connection) -> str:
            given = read_paper(form, entry)
            check_up_marks.enter(db, child, form, given, datetime.now(UTC))
            st.session_state[slot] = next(others, child)
            right = sum(is_right(asked, given) for asked in form.questions)
            return translate(
                "check_ups.paper.saved", name=names[child], right=right, count=len(given)
            )

        changes.change(save)
    if score and st.button(translate("check_ups.paper.clear")):
        _clear(form, child, names[child])


def _ask(form: CheckUp, name: str, score: Score | None, key: str) -> EnteredPaper | None:
    """What was entered, once it is sent. A box that is left alone keeps another tab's entry."""
    count = len(form.on_paper)
    with st.form(changes.fresh_key(key), enter_to_submit=False, width=680):
        st.subheader(translate("check_ups.paper.of", name=plain(name)))
        reached: int | None = count
        if form.is_opening:
            label, was = translate("check_ups.paper.reached"), len(score.given) if score else None
            box = changes.key_following(f"{key}-reached", was)
            reached = st.number_input(label, 1, count, was, key=box, width=280)
        st.write(translate("check_ups.paper.how"))
        entered = [
            _row(place, asked, score, f"{key}-{place}")
            for place, asked in enumerate(form.on_paper, 1)
        ]
        box = changes.fresh_key(f"{key}-all-right")
        all_right = st.checkbox(translate("check_ups.paper.all-right"), key=box)
        label = translate("check_ups.paper.save", name=plain(name))
        pressed = st.form_submit_button(label, type="primary")
    return EnteredPaper(entered, reached, all_right) if pressed else None


def _row(place: int, asked: CheckUpQuestion, score: Score | None, key: str) -> Entered:
    question, was = asked.question, score.marked(asked) if score else "not-asked"
    wrote = score.given[asked.number] if score and was == "wrong" else None
    row = st.container(horizontal=True, vertical_alignment="center", key=f"paper-row-{place}")
    text, answer = plain(as_asked(question)), plain(as_seen(question.answer, question))
    said = translate("check_ups.paper.row", number=place, question=text, answer=answer)
    row.markdown(said, width="stretch")
    label = translate("check_ups.paper.wrote-for", number=place)
    if wrong := [choice for choice in question.choices if choice != question.answer]:
        chosen = row.selectbox(
            label,
            wrong,
            wrong.index(wrote) if wrote in wrong else None,
            lambda choice: as_seen(choice, question),
            key=changes.key_following(key, wrote),
            placeholder=translate("check_ups.paper.chose"),
            label_visibility="collapsed",
            width=150,
        )
        typed = "" if chosen is None else str(chosen)
    else:
        stored = "" if wrote is None else number(wrote)
        typed = row.text_input(
            label,
            stored,
            key=changes.key_following(key, stored),
            placeholder=translate("check_ups.paper.wrote"),
            label_visibility="collapsed",
            autocomplete="off",
            width=150,
        )
    blank = was == "not-yet"
    box = changes.key_following(f"{key}-not-yet", blank)
    return Entered(typed, row.checkbox(translate("check_ups.paper.not-yet"), blank, box))


@st.dialog(translate("check_ups.paper.clear-title"))
@guarded
def _clear(form: CheckUp, child_id: str, name: str) -> None:
    def clear(db: Connection) -> str:
        check_up_marks.clear(db, child_id, form, datetime.now(UTC))
        return translate("check_ups.paper.cleared", name=name)

    st.write(translate("check_ups.paper.clear-warning", name=plain(name)))
    if changes.confirmed(translate("check_ups.paper.clear")):
        changes.change(clear)
