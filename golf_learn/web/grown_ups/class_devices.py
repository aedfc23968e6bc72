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
    st.header("Picture passwords")
    # Folded away, because this page is often on the whiteboard.
    if st.toggle("Show the passwords. Keep them off the whiteboard."):
        _passwords()


@st.fragment(run_every=3)
@guarded
def _address() -> None:
    site = current.site()
    st.header("The classroom's address")
    if urls := network.urls(site):
        qr.show(urls, urls[0])
    else:
        st.info(network.NO_NETWORK)
    if not site.public_url:
        st.caption("Keep this computer awake. If its firewall asks, allow the school's network.")
    st.header("Next group")
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button("Next group: sign everyone out", type="primary"):
            with site.database.write() as db:
                browsers.sign_out(db)
        with site.database.read() as db:
            count = len(browsers.children_seen_since(db, datetime.now(UTC) - SIGN_OUT_AFTER))
        who = {0: "Nobody is", 1: "1 child is"}.get(count, f"{count} children are")
        st.write(f"{who} signed in. Signing out loses nothing.")


@st.fragment(run_every=10)  # a child can start to wait at any moment
@guarded
def _passwords() -> None:
    database, now = current.site().database, datetime.now(UTC)
    names = parts.groups()
    warn_if_gone(names)
    if not names:
        st.write("Each child gets three pictures once they are in a class list.")
        page_link("Add a class list", "class_list")
        return
    chosen = parts.choose("Class", "class", names)
    with database.write() as db:
        everyone = children.in_class(db, files.class_id(chosen))
        pictures = picture_passwords.ensure_picture_passwords(db, everyone)
        waiting = [child for child in everyone if picture_passwords.tries_of(child).wait(db, now)]
    by_id = {child.id: child for child in everyone}
    page_link("Print sign-in cards", "worksheets", show="others", **{"class": chosen})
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
        st.button("Stop the wait", key=f"wait-{child.id}", on_click=guarded(_forgive), args=[child])
    if st.button("New pictures", key=f"new-{child.id}"):
        with current.site().database.write() as db:
            picture_passwords.reset(db, child)
        changes.finish(f"{name} has new pictures, and needs a new sign-in card.")


def _forgive(child: Child) -> None:
    with current.site().database.write() as db:
        picture_passwords.tries_of(child).clear(db)
