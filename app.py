"""The entry point for `streamlit run app.py`. The `golf-learn` command serves the same app."""

import streamlit as st

from golf_learn.web import server

app = st.App(server.main, **server.parts())
