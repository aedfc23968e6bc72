"""The site that this process serves, and the browser that a script run belongs to."""

import hashlib

import streamlit as st

from golf_learn.site import Site

COOKIE = "golf_learn"
GROWN_UPS = "/grown-ups"
DOWNLOADS = "/golf/download"
WHITEBOARD = "/golf/whiteboard"
# The guard writes this on every request, from the socket, over anything that a visitor sent.
FROM_HEADER = "x-golf-learn-from"
HERE, ELSEWHERE = "here", "elsewhere"

_site: Site | None = None


def serve(site: Site) -> None:
    global _site
    _site = site


def site() -> Site:
    assert _site is not None, "The server sets the site before it takes requests."
    return _site


def browser_id() -> str | None:
    token = st.context.cookies.get(COOKIE)
    return id_of(token) if token and is_token(token) else None


def on_this_computer() -> bool:
    return st.context.headers.get(FROM_HEADER) == HERE


def is_token(token: str) -> bool:
    return len(token) == 64 and token.isascii() and token.isalnum()


def id_of(token: str) -> str:
    """Only a hash is stored, so a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()
