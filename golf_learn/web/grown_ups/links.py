"""Going from one grown-ups' page to another. The query arrives in `st.query_params`."""

from typing import NoReturn

import streamlit as st

from golf_learn.web.grown_ups import pages


def go_to(page: str, /, **query: str) -> NoReturn:
    st.switch_page(page_for(page), query_params=query)


def page_link(label: str, page: str, /, **query: str) -> None:
    """The label is Markdown, so pass a name through `plain`."""
    st.page_link(page_for(page), label=label, query_params=query)


def page_for(page: str) -> st.Page:
    title, icon = pages.PAGES[page]
    return st.Page(
        lambda: pages.module(page).show(), title=title, icon=f":material/{icon}:", url_path=page
    )
