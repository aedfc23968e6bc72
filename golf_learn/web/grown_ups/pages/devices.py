"""Who gets in: tablets at home, the classroom, and the PIN."""

from collections.abc import Callable, Mapping

import streamlit as st

from golf_learn.access import pin
from golf_learn.site import Site
from golf_learn.web import current, network
from golf_learn.web.grown_ups import class_devices, entrance, home_devices
from golf_learn.web.grown_ups.downloads import Download

DOWNLOADS: dict[str, Callable[[Site, Mapping[str, str]], Download]] = {}


def show() -> None:
    site = current.site()
    st.title("Devices and PIN")
    if site.demo:
        st.write(
            "The demo has no PIN and stays on this computer. With your own children, this page "
            "lets a tablet in at home, and shows a classroom's address and picture passwords."
        )
        return
    if st.session_state.pop(entrance.PIN_CHANGED, False):
        st.toast("The PIN is changed. Every other grown-up is signed out.")
    if site.classroom:
        class_devices.show()
    else:
        home_devices.show()
    st.header("Change the PIN")
    with st.container(width=480):
        try:
            entrance.new_pin_form("Change the PIN", network=network.mode(site) != "home")
        except pin.PinError as error:
            st.error(str(error))
