"""Reports, sign-in cards, a blank scorecard and the rules."""

import streamlit as st

from golf_learn.activities.player import LENGTHS
from golf_learn.game.rules import RULE_SETS
from golf_learn.printing.sheet import Paper
from golf_learn.printing.table_papers import PLAYERS
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.paper.choosing import (
    RecipientsById,
    choose_paper,
    follows_link,
    linked,
    select,
    warn_of_fonts,
)
from golf_learn.words import translate


def show(everyone: RecipientsById) -> None:
    paper = choose_paper()
    school, table = st.columns(2, border=True)
    with school:
        st.header(translate("print.others.for-children"))
        if everyone:
            _for_children(everyone, paper)
        else:
            st.write(translate("print.others.nobody-yet"))
            page_link(translate("grown_ups.menu.class_list"), "class_list")
    with table:
        st.header(translate("print.others.for-real-cards"))
        st.subheader(translate("print.others.scorecard"))
        with st.container(horizontal=True):
            players = st.segmented_control(
                translate("print.others.players"), PLAYERS, default=2, required=True
            )
            holes = st.segmented_control(
                translate("print.others.holes"), LENGTHS, default=9, required=True
            )
        download_button(
            translate("print.others.get-scorecard"),
            "blank-scorecard",
            players=players,
            holes=holes,
            paper=paper,
        )
        st.subheader(translate("print.others.rules"))
        with st.container(horizontal=True):
            for game in RULE_SETS:
                title = translate(f"rules.{game}.title")
                download_button(title, "rules-card", game=game, paper=paper)


def _for_children(everyone: RecipientsById, paper: Paper) -> None:
    if follows_link("print-whose") or st.session_state["print-whose"] not in everyone:
        st.session_state["print-whose"] = linked(everyone) or next(iter(everyone))
    labels = {key: group.label for key, group in everyone.items()}
    who = select(translate("print.others.who"), labels, "print-whose") or next(iter(everyone))
    group = everyone[who]
    warn_of_fonts(name for _, name in group.named)
    st.subheader(translate("print.others.reports"))
    st.write(translate("print.others.about-reports"))
    both_sides = group.whole and st.toggle(
        translate("print.both-sides"),
        value=True,
        help=translate("print.others.both-sides"),
    )
    download_button(
        translate("print.others.get-reports" if group.whole else "print.others.get-report"),
        "parents-reports",
        who=who,
        paper=paper,
        both_sides=1 if both_sides else None,
    )
    st.subheader(translate("print.others.sign-in-cards"))
    st.write(translate("print.others.about-sign-in-cards"))
    download_button(translate("print.others.sign-in-cards"), "sign-in-cards", who=who, paper=paper)
