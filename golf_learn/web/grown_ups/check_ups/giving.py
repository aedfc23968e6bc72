"""Setting a check-up on screen, or printing it."""

from collections.abc import Mapping, Sequence

import streamlit as st

from golf_learn.people.set_work import Work
from golf_learn.progress.check_ups import FormResults
from golf_learn.tutor.check_ups import CheckUp
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.paper.choosing import choose_paper, warn_of_fonts
from golf_learn.web.grown_ups.progress import parts
from golf_learn.web.grown_ups.work.following import who_has_done
from golf_learn.web.grown_ups.work.setting import assign
from golf_learn.words import translate
from golf_learn.words.check_ups import form_title


def show(forms: Sequence[FormResults], names: Mapping[str, str], key: str) -> None:
    # Once most have done the first form, the second is what is wanted.
    usual = forms[:2][-1] if 2 * len(forms[0].finished) > len(names) else forms[0]
    one = choose_form(forms, f"give-{key}", usual) or usual
    work = Work("check-up", one.form.name)
    if waiting := [id for id in names if id not in one.finished]:
        _offer(one.form, work, waiting, names, key)
    else:
        st.write(translate("check_ups.give.all-done"))
        query = {"class": key, "form": one.form.name, "paper": choose_paper()}
        download_button(translate("check_ups.give.print-key"), "check-up", **query)
    _following(work, names)


@st.fragment(run_every=parts.LOOK_EVERY_SECONDS)
@guarded
def _following(work: Work, names: Mapping[str, str]) -> None:
    who_has_done(work, names)


def _offer(
    form: CheckUp, work: Work, waiting: list[str], names: Mapping[str, str], key: str
) -> None:
    chosen = st.multiselect(
        translate("check_ups.give.who"),
        waiting,
        format_func=names.__getitem__,
        placeholder=translate("check_ups.give.everyone", count=len(waiting)),
        key=changes.fresh_key(f"give-who-{key}-{form.name}"),
        width=560,
    )
    ids = chosen or waiting

    on_screen, on_paper = st.columns(2, border=True)
    with on_screen:
        st.write(translate("check_ups.give.about-set"))
        if st.button(translate("check_ups.give.set"), type="primary"):
            assign(names, ids, work)
    with on_paper:
        st.write(translate("check_ups.give.about-print"))
        if form.is_opening:
            st.write(translate("check_ups.give.when-to-stop"))
        query = {"class": key, "form": form.name, "paper": choose_paper()}
        download_button(
            translate("check_ups.give.print"), "check-up", **query, children=",".join(ids)
        )
        warn_of_fonts(names[id] for id in ids)


def choose_form(
    forms: Sequence[FormResults], key: str, usual: FormResults | None = None
) -> FormResults | None:
    """A choice is kept while another page is open, which a widget's own state is not."""
    if len(forms) == 1:
        return forms[0]
    by_letter, slot = {one.form.letter: one for one in forms}, f"{key}-{forms[0].form.unit}"
    if f"{slot}-box" not in st.session_state:
        st.session_state[f"{slot}-box"] = st.session_state.get(slot) or (
            usual and usual.form.letter
        )
    letter = st.session_state[slot] = st.segmented_control(
        translate("check_ups.form.label"),
        list(by_letter),
        format_func=lambda letter: translate(
            "check_ups.form.lettered", form=form_title(by_letter[letter].form), letter=letter
        ),
        help=translate("check_ups.give.about-forms"),
        key=f"{slot}-box",
        required=True,
    )
    return by_letter.get(letter or "")
