"""Who gets in: tablets at home, the classroom, and the PIN."""

import streamlit as st

from golf_learn.access import pin
from golf_learn.web import current, network
from golf_learn.web.grown_ups import class_devices, entrance, home_devices
from golf_learn.words import translate


def show() -> None:
    site = current.site()
    st.title(translate("grown_ups.menu.devices"))
    if site.demo:
        st.write(translate("devices.demo"))
        return
    if st.session_state.pop(entrance.PIN_CHANGED, False):
        st.toast(translate("pin.new.changed"))
    if site.classroom:
        class_devices.show()
    else:
        home_devices.show()
    st.header(translate("pin.new.change"))
    with st.container(width=480):
        try:
            entrance.new_pin_form(translate("pin.new.change"), network=network.mode(site) != "home")
        except pin.PinError as error:
            st.error(str(error))
