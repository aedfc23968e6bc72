"""Pieces that both pages show."""

from collections.abc import Mapping

import streamlit as st

from golf_learn.people.names import names_for_grown_ups
from golf_learn.progress import ChildReport
from golf_learn.progress.group import GroupReport
from golf_learn.records import children, classes
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS
from golf_learn.records.database import Connection
from golf_learn.web import current
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.progress.files import class_id
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

LOOK_EVERY_SECONDS = 10  # for whatever fills in as the children play


def groups() -> dict[str, str]:
    """The name of each class that has children, and of the children who are in none."""
    with current.site().database.read() as db:
        found = classes.with_children(db)
    return {one.id or NO_CLASS: one.name or no_class_name(len(found) == 1) for one in found}


def members(db: Connection, key: str) -> tuple[list[Child], dict[str, str]]:
    """The children of one of the `groups`, in the order of their names, and those names."""
    by_id = {child.id: child for child in children.in_class(db, class_id(key))}
    names = names_for_grown_ups(by_id.values())
    return [by_id[id] for id in names], names


def no_class_name(alone: bool) -> str:
    return translate("grown_ups.your-children" if alone else "grown_ups.children-in-no-class")


def choose(label: str, key: str, options: Mapping[str, str], settled: str | None = None) -> str:
    """A choice goes in the address, for a refresh, and in the session, for the other page."""
    asked = settled or st.query_params.get(key) or st.session_state.get(f"last-{key}")
    ids = list(options)
    chosen = str(asked) if asked in options else ids[0]
    if len(ids) > 1:
        picked = st.selectbox(
            label, ids, ids.index(chosen), options.__getitem__, key=f"{key}-{chosen}", width=230
        )
        if picked != chosen:
            st.query_params.from_dict({key: picked})
            st.rerun()
    st.session_state[f"last-{key}"] = chosen
    return chosen


def nobody_yet(title: str) -> None:
    st.title(title)
    st.write(translate("progress.nobody-yet"))
    if not current.site().classroom:
        st.write(translate("progress.nobody-yet-at-home"))
    page_link(translate("grown_ups.menu.class_list"), "class_list")


def three_sentences(
    report: ChildReport | GroupReport, sheet_query: Mapping[str, str] | None
) -> None:
    cards = (
        ("well", "check_circle", report.going_well),
        ("hard", "error", report.finding_hard),
        ("next", "arrow_circle_right", report.do_next),
    )
    with st.container(horizontal=True, key="progress-sentences"):
        for key, icon, sentence in cards:
            with st.container(key=f"progress-{key}", gap="xsmall"):
                st.header(f":material/{icon}: {translate(f'progress.heading.{key}')}")
                st.write(plain(sentence))
                if key == "next" and sheet_query:
                    print_link(sheet_query)


def print_link(sheet_query: Mapping[str, str]) -> None:
    title = translate(f"skills.{sheet_query['skill']}.title")
    page_link(translate("progress.print-a-sheet", title=plain(title)), "worksheets", **sheet_query)


def headed(paragraphs: Mapping[str, str]) -> None:
    for heading, text in paragraphs.items():
        st.markdown(f"**{heading}**  \n{plain(text)}")
