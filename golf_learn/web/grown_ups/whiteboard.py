"""The way to the whiteboard, which takes the place of the child's screen in this browser."""

from html import escape
from urllib.parse import urlencode

import streamlit as st

from golf_learn.web import current


def whiteboard_link(label: str, lesson: str | None = None, *, class_id: str | None = None) -> None:
    """The label is plain text. The board follows that class's settings."""
    query = {name: value for name, value in (("lesson", lesson), ("class", class_id)) if value}
    address = f"{current.WHITEBOARD}?{urlencode(query)}".rstrip("?")
    # A link button would open a second tab, and leave the children's names showing in this one.
    st.html(f'<a class="to-whiteboard" href="{escape(address)}" target="_self">{escape(label)}</a>')
