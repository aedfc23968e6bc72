"""One child."""

from collections.abc import Callable, Mapping

import streamlit as st

from golf_learn.school.site import Site
from golf_learn.web.grown_ups.downloads import Download

DOWNLOADS: dict[str, Callable[[Site, Mapping[str, str]], Download]] = {}


def show() -> None:
    st.title("One child")
