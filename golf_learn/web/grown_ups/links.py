"""Going from one grown-ups' page to another. The query arrives in `st.query_params`."""

from collections.abc import Container
from typing import NoReturn

import streamlit as st

from golf_learn.records import children
from golf_learn.web import current
from golf_learn.web.grown_ups import pages
from golf_learn.words import translate


def go_to(page: str, /, **query: str) -> NoReturn:
    st.switch_page(page_for(page), query_params=query)


def page_link(label: str, page: str, /, **query: str) -> None:
    """The label is Markdown, so pass a name through `plain`."""
    st.page_link(page_for(page), label=label, query_params=query)


def warn_if_gone(class_ids: Container[str]) -> None:
    """For a page that shows someone else when it cannot show whom its address names."""
    place = st.container()  # there either way, so that nothing below it is redrawn
    if child_id := st.query_params.get("child"):
        with current.site().database.read() as db:
            if children.load(db, child_id) is None:
                place.warning(translate("grown_ups.child-gone"))
    elif (class_id := st.query_params.get("class")) and class_id not in class_ids:
        place.warning(translate("grown_ups.class-gone"))


def page_for(page: str) -> st.Page:
    title, icon = translate(f"grown_ups.menu.{page}"), pages.PAGES[page]
    return st.Page(
        lambda: pages.module(page).show(), title=title, icon=f":material/{icon}:", url_path=page
    )
