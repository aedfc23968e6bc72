"""Backups and exports."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime

import streamlit as st

from golf_learn import backups
from golf_learn.records import copies, file_names, restoring, unpacking
from golf_learn.records.backup_format import BackupError
from golf_learn.records.copies import AutomaticCopy
from golf_learn.records.errors import StorageError
from golf_learn.reports.backups import about_backup, copy_title
from golf_learn.site import Site
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.downloads import Download, download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.progress.clock import browser_zone
from golf_learn.web.grown_ups.text import plain
from golf_learn.words import translate

_CARDS_LOST = "data-cards-lost"


def _backup(site: Site, _: Mapping[str, str]) -> Download:
    name = f"golf-learn-{'demo-' if site.demo else ''}{datetime.now().astimezone():%Y-%m-%d}.zip"
    try:
        return Download(backups.as_bytes(site), name, "application/zip")
    except BackupError as error:
        raise ValueError(str(error)) from error


DOWNLOADS = {"backup": _backup}


def show() -> None:
    site = current.site()
    st.title(translate("grown_ups.menu.data"))
    changes.announce()
    _cards_to_print(site)
    if site.url:
        st.write(translate("backups.kept-in-postgres"))
    else:
        folder = plain(file_names.as_text(str(site.folder)))
        st.write(translate("backups.kept-in-folder", folder=folder))
    saving, bringing_back = st.columns(2, border=True)
    with saving:
        st.header(translate("backups.save.title"))
        st.write(translate("backups.save.about"))
        download_button(translate("backups.save.download"), "backup")
        st.caption(translate("backups.save.keep-safe"))
    with bringing_back:
        st.header(translate("backups.restore.title"))
        if site.demo:
            st.write(translate("backups.restore.demo"))
        else:
            _offer_restore()
    _copies(site)

    st.divider()
    st.header(translate("backups.exports.title"))
    st.write(translate("backups.exports.about"))
    with st.container(horizontal=True):
        page_link(translate("grown_ups.menu.child"), "child")
        page_link(translate("grown_ups.menu.group"), "group")


def _cards_to_print(site: Site) -> None:
    """Stays after the news of the restore has gone, since the grown-up has work to do."""
    lost = st.session_state.get(_CARDS_LOST)
    if lost and (lines := backups.whose_cards(site, lost)):
        st.warning("\n- ".join([translate("backups.print-cards-again"), *map(plain, lines)]))
        page_link(translate("grown_ups.link.print-sign-in-cards"), "worksheets", show="others")


def _offer_restore() -> None:
    file = st.file_uploader(
        translate("backups.restore.choose"), key=changes.fresh_key("backup-file")
    )
    if file is None:
        st.caption(translate("backups.restore.replaces"))
        return
    try:
        st.write(about_backup(file, browser_zone()))
    except BackupError as error:
        st.error(plain(str(error)))
        return
    with st.container(horizontal=True):
        adding = st.button(translate("backups.add.start"), type="primary")
        replacing = st.button(translate("backups.restore.start"))
    st.caption(translate("backups.add.about"))
    if adding:
        _add(file)
    elif replacing:
        _confirm_restore(file)


def _add(source: unpacking.BackupFile) -> None:
    site = current.site()
    with _faults_shown():
        with st.spinner(translate("backups.add.working")):
            done = backups.add(site, source)
        st.session_state[_CARDS_LOST] = done.cards_lost
        changes.finish(*backups.news(site, done))


@contextmanager
def _faults_shown() -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        st.error(plain(str(error)))
    except StorageError as error:
        st.error(translate("backups.restore.failed", problem=plain(str(error))))


def _copies(site: Site) -> None:
    st.header(translate("backups.copies.title"))
    st.write(translate("backups.copies.about"))
    if not (kept := copies.listed(site.folder)):
        st.caption(translate("backups.copies.none-yet"))
    for copy in kept:
        name = copy.file.name
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            with st.container(gap=None):
                st.write(copy_title(copy, browser_zone()))
                megabytes = max(copy.size / 10**6, 0.1)
                st.caption(translate("backups.copies.size", file=plain(name), megabytes=megabytes))
            if copy.file.suffix == ".zip" and st.button(
                translate("backups.copies.restore"), key=f"restore-{name}"
            ):
                _confirm_restore(copy.file)
            if st.button(
                translate("backups.copies.delete"), key=f"delete-{name}", icon=":material/delete:"
            ):
                _confirm_discard(copy)


@st.dialog(translate("backups.restore.confirm-title"))
@guarded
def _confirm_restore(source: unpacking.BackupFile) -> None:
    site = current.site()
    with _faults_shown():
        st.write(about_backup(source, browser_zone()))
        st.write(translate("backups.restore.confirm"))
        if not changes.confirmed(translate("backups.restore.replace")):
            return
        with st.spinner(translate("backups.restore.working")):
            done = restoring.restore(source, site.folder, site.database)
        st.session_state[_CARDS_LOST] = done.cards_lost
        changes.finish(translate("backups.restore.done", contents=backups.contents(done.manifest)))


@st.dialog(translate("backups.copies.confirm-title"))
@guarded
def _confirm_discard(copy: AutomaticCopy) -> None:
    st.write(translate("backups.copies.confirm", file=plain(copy.file.name)))
    if changes.confirmed(translate("grown_ups.delete-for-good")):
        try:
            copies.discard(copy)
        except BackupError as error:
            st.error(plain(str(error)))
        else:
            changes.finish(translate("backups.copies.deleted"))
