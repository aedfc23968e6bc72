"""What the parts of the Print page share: whom it is for, the paper, and a picture of a page."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any, NamedTuple

import streamlit as st

from golf_learn.people.names import names_for_grown_ups
from golf_learn.printing import names
from golf_learn.printing.sheet import PAPERS, Paper, usual_paper
from golf_learn.records import children, classes
from golf_learn.records.children import Child
from golf_learn.records.classes import NO_CLASS
from golf_learn.records.named import preferences
from golf_learn.site import Site
from golf_learn.web import current
from golf_learn.web.grown_ups.progress.parts import no_class_name
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import listing, translate


class Recipients(NamedTuple):
    """A class, the children who are in none, a few chosen ones, or one child."""

    label: str
    title: str  # for a file's name
    named: list[tuple[Child, str]]
    whole: bool
    chosen: bool = False


RecipientsById = dict[str, Recipients]  # by "class:ID" or "child:ID"


def all_recipients(site: Site | None = None) -> RecipientsById:
    with (site or current.site()).database.read() as db:
        titles: dict[str | None, str] = {one.id: one.name for one in classes.everyone(db)}
        members: dict[str | None, list[Child]] = {class_id: [] for class_id in [*titles, None]}
        for child in children.everyone(db):
            members.setdefault(child.class_id, []).append(child)
    several = sum(map(bool, members.values())) > 1
    wholes: RecipientsById = {}
    singles: RecipientsById = {}
    for class_id, some in members.items():
        by_id = {child.id: child for child in some}
        named = [(by_id[child_id], name) for child_id, name in names_for_grown_ups(some).items()]
        title = titles.get(class_id, "")
        if len(some) > 1 or (some and class_id):  # an only child at home is not a class
            whom = title or no_class_name(alone=not titles)
            label = translate("print.whole-class", name=whom, count=len(some))
            wholes[f"class:{class_id or NO_CLASS}"] = Recipients(label, title, named, True)
        for child, name in named:
            label = f"{name} ({title})" if title and several else name
            singles[f"child:{child.id}"] = Recipients(label, name, [(child, name)], False)
    return wholes | singles


def linked(everyone: RecipientsById) -> str | None:
    """Whom the link to this page named, if they are still here."""
    if (child := f"child:{st.query_params.get('child')}") in everyone:
        return child
    # The class comes before its children, so this finds a child only where they are alone.
    homes = ((key, group.named[0][0].class_id or NO_CLASS) for key, group in everyone.items())
    return next((key for key, home in homes if home == st.query_params.get("class")), None)


def chosen_by_link(everyone: RecipientsById) -> RecipientsById:
    """The children whom the link lists, as one more group. A warning tells of any who are gone."""
    ids = dict.fromkeys(
        filter(None, st.query_params.get("children", "").replace(" ", "").split(","))
    )
    found = {key: everyone[key] for one in ids if (key := f"child:{one}") in everyone}
    place = st.container()  # there either way, so that nothing below it is redrawn
    if gone := len(ids) - len(found):
        place.warning(translate("print.chosen.gone", count=gone))
    if len(found) < 2:
        return found
    named = [group.named[0] for group in found.values()]
    names = listing([name for _, name in named], most=3)
    label = translate("print.chosen.label", count=len(named), names=names)
    return {"chosen": Recipients(label, names, named, whole=True, chosen=True)}


def follows_link(key: str) -> bool:
    """Whether a widget should take its value from the link: it is new, or the link is."""
    query, seen = st.query_params.to_dict(), f"{key}-link"
    fresh = key not in st.session_state or st.session_state.get(seen) != query
    st.session_state[seen] = query
    return fresh


def select(
    label: str, names: Mapping[str, str], key: str, *, optional: bool = False, **look: Any
) -> str | None:
    """A box that holds its choice when a child joins or is renamed, or another sheet is printed."""
    # The browser knows a choice only by its words, so it must be told again when they change.
    if (chosen := st.session_state.get(key)) in names:
        st.session_state[key] = chosen
    index = None if optional else 0
    return st.selectbox(label, list(names), index, names.__getitem__, key=key, **look)


def remembered_paper() -> Paper:
    with current.site().database.read() as db:
        saved = preferences.get(db, "paper")
    return next((one for one in PAPERS if one == saved), usual_paper(st.context.locale or ""))


def paper_in(query: Mapping[str, str]) -> Paper:
    return next((paper for paper in PAPERS if paper == query.get("paper")), PAPERS[0])


def choose_paper() -> Paper:
    if follows_link("print-paper"):
        st.session_state["print-paper"] = st.session_state["print-paper-was"] = remembered_paper()
    chosen: Paper | None = st.segmented_control(
        translate("print.paper"),
        PAPERS,
        format_func=lambda paper: translate(f"print.size.{paper}"),
        key="print-paper",
        required=True,
    )
    if chosen != st.session_state["print-paper-was"]:
        with current.site().database.write() as db:
            preferences.put(db, "paper", chosen)
        st.session_state["print-paper-was"] = chosen
    return chosen or "a4"


def warn_of_fonts(typed: Iterable[str]) -> None:
    for warning in names.warnings(typed):
        st.warning(plain(warning))


def show_page(png: bytes, alt: str) -> None:
    """Inline, because it may hold a child's name and Streamlit's image addresses are open."""
    source = f"data:image/png;base64,{b64encode(png).decode()}"
    look = "width:100%;max-width:640px;border-radius:4px;box-shadow:0 2px 12px #1e293b40"
    st.html(f'<img class="page-picture" src="{source}" alt="{escape(alt)}" style="{look}">')
