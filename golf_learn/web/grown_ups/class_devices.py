"""The classroom's address, the next group, and picture passwords."""

from datetime import UTC, datetime
from html import escape
from urllib.parse import quote

import streamlit as st

from golf_learn.access import picture_passwords
from golf_learn.people.names import names_for_grown_ups
from golf_learn.pictures.stickers import sticker
from golf_learn.play.still_you import SIGN_OUT_AFTER
from golf_learn.records import browsers, children
from golf_learn.records.children import Child
from golf_learn.web import current, network
from golf_learn.web.grown_ups import changes, qr
from golf_learn.web.grown_ups.links import page_link, warn_if_gone
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.progress import files, parts
from golf_learn.words import translate


def show() -> None:
    changes.announce()
    _address()
    st.header(translate("devices.passwords.title"))
    # Folded away, because this page is often on the whiteboard.
    if st.toggle(translate("devices.passwords.show")):
        _passwords()


@st.fragment(run_every=3)
@guarded
def _address() -> None:
    site = current.site()
    st.header(translate("devices.classroom.address"))
    if urls := network.urls(site):
        qr.show(urls, urls[0])
    else:
        st.info(translate("devices.no-network"))
    if not site.public_url:
        st.caption(translate("devices.classroom.keep-awake"))
    st.header(translate("devices.classroom.next-group"))
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button(translate("devices.classroom.sign-out"), type="primary"):
            with site.database.write() as db:
                browsers.sign_out(db)
        with site.database.read() as db:
            count = len(browsers.children_seen_since(db, datetime.now(UTC) - SIGN_OUT_AFTER))
        code = "devices.classroom.signed-in" if count else "devices.classroom.nobody-signed-in"
        st.write(translate(code, count=count))


@st.fragment(run_every=10)  # a child can start to wait at any moment
@guarded
def _passwords() -> None:
    database, now = current.site().database, datetime.now(UTC)
    names = parts.groups()
    warn_if_gone(names)
    if not names:
        st.write(translate("devices.passwords.none-yet"))
        page_link(translate("grown_ups.menu.class_list"), "class_list")
        return
    chosen = parts.choose(translate("grown_ups.class"), "class", names)
    with database.write() as db:
        everyone = children.in_class(db, files.class_id(chosen))
        pictures = picture_passwords.ensure_picture_passwords(db, everyone)
        waiting = [child for child in everyone if picture_passwords.tries_of(child).wait(db, now)]
    by_id = {child.id: child for child in everyone}
    page_link(
        translate("grown_ups.link.print-sign-in-cards"),
        "worksheets",
        show="others",
        **{"class": chosen},
    )
    with st.container(horizontal=True):
        for id, name in names_for_grown_ups(everyone).items():
            with st.container(border=True, width=232):
                _card(by_id[id], name, pictures[id], waiting=by_id[id] in waiting)


def _card(child: Child, name: str, pictures: tuple[str, ...], *, waiting: bool) -> None:
    drawn = "".join(
        f'<img src="data:image/svg+xml,{quote(sticker(picture))}" '
        f'alt="{translate(f"stickers.{picture}")}">'
        for picture in pictures
    )
    st.html(f'<p class="password-card"><b>{escape(name)}</b>{drawn}</p>')
    if waiting:
        st.button(
            translate("devices.passwords.stop-wait"),
            key=f"wait-{child.id}",
            on_click=guarded(_stop_wait),
            args=[child],
        )
    if st.button(translate("devices.passwords.reset"), key=f"new-{child.id}"):
        with current.site().database.write() as db:
            picture_passwords.reset(db, child)
        changes.finish(translate("devices.passwords.was-reset", name=name))


def _stop_wait(child: Child) -> None:
    with current.site().database.write() as db:
        picture_passwords.tries_of(child).clear(db)
