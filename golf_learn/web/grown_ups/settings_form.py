"""The settings, as the same boxes for one child or a whole class, and the one for everyone."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import streamlit as st

from golf_learn.people.managing import CHOICES
from golf_learn.people.wording import set_school_word
from golf_learn.records.database import Connection
from golf_learn.reports.settings import about_setting, choice_label, word_label
from golf_learn.web.grown_ups.changes import change, fresh_key, key_following
from golf_learn.words import translate
from golf_learn.words.regrouping import WORDS, in_use

_ACROSS = 3


def ask(form: str, values: Mapping[str, Any], of_class: Mapping[str, Any]) -> dict[str, Any]:
    """A setting missing from `values` differs between children, and stays so unless chosen."""
    chosen = {}
    names = list(CHOICES)
    for start in range(0, len(names), _ACROSS):
        for name, column in zip(names[start : start + _ACROSS], st.columns(_ACROSS), strict=False):
            value = values.get(name)
            with column:
                chosen[name] = _box(name, value, key_following(f"{form}-{name}", value))
                if (usual := of_class.get(name, value)) != value:
                    st.caption(translate("settings.class-has", choice=choice_label(name, usual)))
    return {name: value for name, value in chosen.items() if value is not None}


def for_everyone() -> None:
    with st.form(fresh_key("everyone")):
        label, key = translate("settings.regrouping.label"), key_following("word", in_use())
        word = st.radio(label, WORDS, WORDS.index(in_use()), word_label, key=key)
        st.caption(translate("settings.regrouping.about"))
        st.caption(translate("settings.regrouping.own-lessons"))
        saving = st.form_submit_button(translate("settings.regrouping.save"), type="primary")

    def save(db: Connection) -> str:
        set_school_word(db, word)
        return translate("settings.regrouping.saved", word=word)

    if saving:
        change(save)


def _box(name: str, value: object, key: str) -> object:
    choices = CHOICES[name]
    chosen = st.selectbox(
        translate(f"settings.{name}.label"),
        choices,
        index=choices.index(value) if value in choices else None,
        format_func=partial(choice_label, name),
        key=key,
        placeholder=translate("settings.differs"),
    )
    st.caption(about_setting(name))
    return chosen
