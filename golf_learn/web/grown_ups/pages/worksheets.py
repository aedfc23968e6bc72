"""Print: worksheets, marking them, and everything else on paper.

Links here may give `skill` or `lesson`, and `child`, `class` or `children`, which lists ids with
commas between. `show` opens another part than the first.
"""

import streamlit as st

from golf_learn.web.grown_ups.links import warn_if_gone
from golf_learn.web.grown_ups.paper import making, marks, others
from golf_learn.web.grown_ups.paper.choosing import all_recipients, follows_link
from golf_learn.web.grown_ups.paper.files import DOWNLOADS
from golf_learn.web.grown_ups.progress.parts import groups
from golf_learn.words import translate

__all__ = ["DOWNLOADS", "show"]

_PARTS = {"sheets": making.show, "marks": marks.show, "others": others.show}


def show() -> None:
    st.title(translate("grown_ups.menu.worksheets"))
    warn_if_gone(groups())
    if follows_link("print-part"):
        wanted = st.query_params.get("show")
        st.session_state["print-part"] = wanted if wanted in _PARTS else "sheets"
    part = st.segmented_control(
        translate("print.what-to-do"),
        list(_PARTS),
        format_func=lambda part: translate(f"print.part.{part}"),
        key="print-part",
        required=True,
        label_visibility="collapsed",
    )
    _PARTS[part or "sheets"](all_recipients())
