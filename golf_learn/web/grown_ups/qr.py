"""An address, large enough to read across a room, with its QR code."""

from collections.abc import Sequence
from html import escape

import segno
import streamlit as st

from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate


def show(urls: Sequence[str], scanned: str, code: str = "") -> None:
    """`scanned` is what the QR code opens. Drawn in the page, it has no address to leak."""
    picture = segno.make_qr(scanned, error="m").svg_data_uri(scale=8, light="#fff")
    alt = translate("devices.qr.alt", url=urls[0])
    entry = "devices.qr.scan-with-code" if code else "devices.qr.scan"
    how = translate(entry, url=escape(urls[0]), code=f"{code[:4]} {code[4:]}")
    st.html(
        f'<div class="address"><img src="{escape(picture)}" alt="{escape(alt)}"><p>{how}</p></div>'
    )
    if urls[1:]:
        st.caption(plain(translate("devices.qr.others", urls=list(urls[1:]))))
