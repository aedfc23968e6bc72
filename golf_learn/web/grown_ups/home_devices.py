"""Playing on a tablet at home, and the tablets that have joined."""

from datetime import UTC, datetime

import streamlit as st

from golf_learn.access import pin, tablets
from golf_learn.records import browsers
from golf_learn.reports.dates import date_and_time
from golf_learn.web import current, joining, network
from golf_learn.web.grown_ups import qr
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.progress.clock import browser_zone
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate


def show() -> None:
    site = current.site()
    st.header(translate("devices.home.title"))
    with site.database.read() as db:
        long_enough = pin.suits_a_network(db)
    st.session_state["share"] = on = network.is_wanted(site)
    st.toggle(
        translate("devices.home.switch"),
        key="share",
        on_change=guarded(_switch),
        disabled=not long_enough,
    )
    if not long_enough:
        st.info(translate("devices.home.longer-pin", shortest=pin.SHORTEST_FOR_A_NETWORK))
    st.markdown(translate("devices.home.advice"))
    if on:
        _joining()
    else:
        _joined()
    st.header(translate("devices.home.classroom"))
    st.write(translate("devices.home.about-classroom"))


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
        st.info(
            translate("devices.home.opening") if just_switched else translate("devices.no-network")
        )
    elif code:
        qr.show(urls, f"{urls[0]}{joining.PATH}?code={code}", code)
        minutes = tablets.CODE_LASTS.seconds // 60
        st.caption(translate("devices.home.about-code", minutes=minutes))
    else:
        st.write(translate("devices.home.address", url=plain(urls[0])))
        st.button(translate("devices.home.add"), type="primary", on_click=guarded(_new_code))
    _joined()


def _joined() -> None:
    with current.site().database.read() as db:
        devices = browsers.paired(db)
    if devices:
        st.subheader(translate("devices.home.joined"))
    for device in devices:
        assert device.paired_at is not None
        name, joined = plain(device.label or ""), date_and_time(device.paired_at, browser_zone())
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(translate("devices.home.since", name=name, joined=joined), width="stretch")
            st.button(
                translate("devices.home.remove"),
                key=device.id,
                on_click=guarded(_remove),
                args=(device.id,),
            )


def _remove(browser_id: str) -> None:
    with current.site().database.write() as db:
        browsers.forget(db, browser_id)
