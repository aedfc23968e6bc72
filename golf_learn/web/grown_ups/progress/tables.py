"""Putting a table on a page. Those about a whole class have their templates here."""

from pathlib import Path

import streamlit as st

from golf_learn.reports.tables import templates
from golf_learn.web.current import GROWN_UPS

_templates = templates(Path(__file__).parent / "templates", GROWN_UPS=GROWN_UPS)


def draw(template: str, **values: object) -> None:
    st.html(_templates.get_template(f"{template}.html").render(values))
