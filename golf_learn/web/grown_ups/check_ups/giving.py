"""Setting a check-up on screen, or printing it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import streamlit as st

from golf_learn.people.set_work import Work, set_work
from golf_learn.progress.check_ups import FormResults
from golf_learn.records.database import Connection
from golf_learn.reports.check_ups import form_title
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.paper.choosing import choose_paper, warn_of_fonts
from golf_learn.words import translate


def show(forms: Sequence[FormResults], names: Mapping[str, str], key: str) -> None:
    one = choose_form(forms, len(names), f"give-{key}")
    waiting = [id for id in names if id not in one.finished]
    if not waiting:
        st.write(translate("check_ups.give.all-done"))
        return
    chosen = st.multiselect(
        translate("check_ups.give.who"),
        waiting,
        format_func=names.__getitem__,
        placeholder=translate("check_ups.give.everyone", count=len(waiting)),
        key=changes.fresh_key(f"give-who-{key}-{one.form.name}"),
        width=560,
    )
    ids = chosen or waiting

    def set_it(db: Connection) -> str:
        set_work(db, ids, Work("check-up", one.form.name), datetime.now(UTC))
        return translate("check_ups.give.is-set", count=len(ids))

    on_screen, on_paper = st.columns(2, border=True)
    with on_screen:
        st.write(translate("check_ups.give.about-set"))
        if st.button(translate("check_ups.give.set"), type="primary"):
            changes.change(set_it)
    with on_paper:
        st.write(translate("check_ups.give.about-print"))
        query = {"class": key, "form": one.form.name, "paper": choose_paper()}
        download_button(
            translate("check_ups.give.print"), "check-up", **query, children=",".join(ids)
        )
        warn_of_fonts(names[id] for id in ids)


def choose_form(forms: Sequence[FormResults], children: int, key: str) -> FormResults:
    """Once most of the children have done one, it starts at the next."""
    if len(forms) == 1:
        return forms[0]
    usual = next((one for one in forms if 2 * len(one.finished) <= children), forms[-1])
    by_letter = {one.form.letter: one for one in forms}
    slot = f"{key}-{usual.form.unit}"
    st.session_state.setdefault(slot, usual.form.letter)
    letter = st.segmented_control(
        translate("check_ups.form.label"),
        list(by_letter),
        format_func=lambda letter: form_title(by_letter[letter].form),
        help=translate("check_ups.give.about-forms"),
        key=slot,
        required=True,
    )
    return by_letter[letter or usual.form.letter]
