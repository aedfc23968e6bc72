"""Reports, sign-in cards, a blank scorecard and the rules."""

import streamlit as st

from golf_learn.activities.player import LENGTHS
from golf_learn.game.rules import RULE_SETS
from golf_learn.printing.sheet import Paper
from golf_learn.printing.table_papers import PLAYERS
from golf_learn.web.grown_ups.downloads import download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.paper.choosing import (
    Roll,
    arrived,
    choose_paper,
    linked,
    select,
    warn_of_fonts,
)
from golf_learn.words import translate


def show(everyone: Roll) -> None:
    paper = choose_paper()
    school, table = st.columns(2, border=True)
    with school:
        st.header("For children and families")
        if everyone:
            _for_children(everyone, paper)
        else:
            st.write("Reports and sign-in cards need some children first.")
            page_link("Add a class list", "class_list")
    with table:
        st.header("For a game with real cards")
        st.subheader("Blank scorecard")
        with st.container(horizontal=True):
            players = st.segmented_control("Players", PLAYERS, default=2, required=True)
            holes = st.segmented_control("Holes", LENGTHS, default=9, required=True)
        download_button("Scorecard", "blank-scorecard", players=players, holes=holes, paper=paper)
        st.subheader("Rules on one page")
        with st.container(horizontal=True):
            for game in RULE_SETS:
                title = translate(f"rules.{game}.title")
                download_button(title, "rules-card", game=game, paper=paper)


def _for_children(everyone: Roll, paper: Paper) -> None:
    if arrived("print-whose") or st.session_state["print-whose"] not in everyone:
        st.session_state["print-whose"] = linked(everyone) or next(iter(everyone))
    labels = {key: group.label for key, group in everyone.items()}
    who = select("Class or child", labels, "print-whose") or next(iter(everyone))
    group = everyone[who]
    warn_of_fonts(name for _, name in group.named)
    st.subheader("Reports for parents' evening")
    st.write("A page for each child: what is going well, what is hard, and what to try at home.")
    both_sides = group.whole and st.toggle(
        "Printing on both sides",
        value=True,
        help="Leaves each back blank, so that no family sees another child's report.",
    )
    download_button(
        "Progress reports" if group.whole else "Progress report",
        "parents-reports",
        who=who,
        paper=paper,
        both_sides=1 if both_sides else None,
    )
    st.subheader("Sign-in cards")
    st.write("For a classroom: each child's three pictures, eight to a page. Print on one side.")
    download_button("Sign-in cards", "sign-in-cards", who=who, paper=paper)
