"""Telling a browser that it is too old, in a script, styles and HTML that any browser knows."""

from html import escape
from pathlib import Path

from golf_learn.words import translate

_HERE = Path(__file__).parent
STYLES = _HERE / "note.css"


def check(needs: str) -> str:
    """To go before any other script. `needs` is one of the names in check.js."""
    script = (_HERE / "check.js").read_text(encoding="utf-8")
    return f'<script id="old-browsers" data-needs="{needs}">{script}</script>'


def note(needs: str, icon: str) -> str:
    title, advice = (escape(translate(f"page.too-old.{code}")) for code in ("title", needs))
    return f'<div id="too-old"><img src="{icon}" alt=""><h1>{title}</h1>{advice}</div>'
