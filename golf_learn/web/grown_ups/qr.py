"""An address, large enough to read across a room, with its QR code."""

from collections.abc import Sequence
from html import escape

import segno
import streamlit as st

from golf_learn.web.grown_ups.text import plain


def show(urls: Sequence[str], scanned: str, code: str = "") -> None:
    """`scanned` is what the QR code opens. Drawn in the page, it has no address to leak."""
    picture = segno.make_qr(scanned, error="m").svg_data_uri(scale=8, light="#fff")
    typed = f"<span>and type this code</span><b>{code[:4]} {code[4:]}</b>" if code else ""
    st.html(
        f'<div class="address"><img src="{escape(picture)}" alt="QR code for {escape(urls[0])}">'
        f"<p><span>Scan this with the tablet's camera, or open</span><b>{escape(urls[0])}</b>"
        f"{typed}</p></div>"
    )
    if urls[1:]:
        st.caption(f"If that does not open, try {plain(' or '.join(urls[1:]))}.")
