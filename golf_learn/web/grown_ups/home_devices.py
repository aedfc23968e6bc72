"""Playing on a tablet at home, and the tablets that have joined."""

from datetime import UTC, datetime

import streamlit as st

from golf_learn.access import pin, tablets
from golf_learn.records import browsers
from golf_learn.web import current, joining, network
from golf_learn.web.grown_ups import changes, qr
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.text import plain


def show() -> None:
    site = current.site()
    st.header("Play on a tablet")
    with site.database.read() as db:
        long_enough = pin.suits_a_network(db)
    st.session_state["share"] = on = network.is_wanted(site)
    st.toggle(
        "Let tablets on this Wi-Fi join",
        key="share",
        on_change=guarded(_switch),
        disabled=not long_enough,
    )
    if not long_enough:
        st.info(f"First choose a PIN of {pin.SHORTEST_FOR_A_NETWORK} or more characters, below.")
    st.markdown(
        "- Your computer may ask whether Python can use the network. That is its firewall: "
        "allow **private** networks.\n"
        "- The game runs on this computer, so it must stay awake, with its lid open."
    )
    if on:
        _joining()
    else:
        _joined()
    st.header("In a classroom")
    st.write(
        "Stop Golf Learn and start it with `golf-learn --classroom`. This page then shows the "
        "address for the class's tablets, and each child's picture password."
    )


def _switch() -> None:
    network.switch(current.site(), st.session_state["share"])
    if st.session_state["share"]:
        _new_code()


def _new_code() -> None:
    with current.site().database.write() as db:
        tablets.new_code(db, datetime.now(UTC))


@st.fragment(run_every=network.CHECK_SECONDS)
@guarded
def _joining() -> None:
    site, now = current.site(), datetime.now(UTC)
    with site.database.read() as db:
        code = tablets.code(db, now)
    urls = network.urls(site)
    if not urls:
        just_switched = network.mode(site) != "share"
        st.info("Opening the network…" if just_switched else network.NO_NETWORK)
    elif code:
        qr.show(urls, f"{urls[0]}{joining.PATH}?code={code}", code)
        minutes = tablets.CODE_LASTS.seconds // 60
        st.caption(f"The code lets one tablet in, and lasts {minutes} minutes.")
    else:
        st.write(f"Tablets that have joined open **{plain(urls[0])}**.")
        st.button("Add a tablet", type="primary", on_click=guarded(_new_code))
    _joined()


def _joined() -> None:
    with current.site().database.read() as db:
        devices = browsers.paired(db)
    if devices:
        st.subheader("Tablets that have joined")
    for device in devices:
        assert device.paired_at is not None
        name, joined = plain(device.label or ""), changes.when(device.paired_at)
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(f"**{name}**, since {joined}", width="stretch")
            st.button("Remove", key=device.id, on_click=guarded(_remove), args=(device.id,))


def _remove(browser_id: str) -> None:
    with current.site().database.write() as db:
        browsers.forget(db, browser_id)
