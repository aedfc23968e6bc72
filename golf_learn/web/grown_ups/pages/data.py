"""Backups and exports."""

from collections.abc import Callable, Mapping
from datetime import datetime

import streamlit as st

from golf_learn import backups
from golf_learn.records import copies, file_names, restoring, unpacking
from golf_learn.records.backup_format import BackupError
from golf_learn.records.copies import AutomaticCopy
from golf_learn.records.errors import StorageError
from golf_learn.site import Site
from golf_learn.web import current
from golf_learn.web.grown_ups import changes
from golf_learn.web.grown_ups.downloads import Download, download_button
from golf_learn.web.grown_ups.links import page_link
from golf_learn.web.grown_ups.lock import guarded
from golf_learn.web.grown_ups.text import plain

_CARDS_LOST = "data-cards-lost"
_KINDS = {
    "before-restore": "Before a restore",
    "before-upgrade": "Before an upgrade",
    "damaged": "A damaged database",
}


def _backup(site: Site, _: Mapping[str, str]) -> Download:
    name = f"golf-learn-{'demo-' if site.demo else ''}{datetime.now().astimezone():%Y-%m-%d}.zip"
    try:
        return Download(backups.as_bytes(site), name, "application/zip")
    except BackupError as error:
        raise ValueError(str(error)) from error


DOWNLOADS: dict[str, Callable[[Site, Mapping[str, str]], Download]] = {"backup": _backup}


def show() -> None:
    site = current.site()
    st.title("Backups and exports")
    changes.announce()
    _cards_to_print(site)
    where = "your PostgreSQL database" if site.url else plain(file_names.as_text(str(site.folder)))
    st.write(f"Everything is kept in {where}. Golf Learn sends it nowhere else.")
    saving, bringing_back = st.columns(2, border=True)
    with saving:
        st.header("Back up")
        st.write(
            "One file holds every child, game and answer, and your own lessons. "
            "Children can carry on playing while it is made."
        )
        download_button("Download a backup", "backup")
        st.caption("It holds children's names, so keep it safe. It has no PIN or passwords.")
    with bringing_back:
        st.header("Restore")
        if site.demo:
            st.write("The demo has no PIN, so it does not take real backups.")
        else:
            _offer_restore()
    _copies(site)

    st.divider()
    st.header("Exports")
    st.write("Spreadsheets of answers and summaries are on the progress pages.")
    with st.container(horizontal=True):
        page_link("One child", "child")
        page_link("Class", "group")


def _cards_to_print(site: Site) -> None:
    """Stays after the news of the restore has gone, since the grown-up has work to do."""
    lost = st.session_state.get(_CARDS_LOST)
    if lost and (lines := backups.whose_cards(site, lost)):
        st.warning("\n- ".join([backups.PRINT_AGAIN, *map(plain, lines)]))
        page_link("Print sign-in cards", "worksheets", show="others")


def _offer_restore() -> None:
    file = st.file_uploader("Choose a backup", key=changes.fresh("backup-file"))
    if file is None:
        st.caption("It replaces what is here now. You will be asked first.")
        return
    try:
        st.write(_about(file))
    except BackupError as error:
        st.error(plain(str(error)))
        return
    if st.button("Restore this backup", type="primary"):
        _confirm_restore(file)


def _copies(site: Site) -> None:
    st.header("Automatic copies")
    st.write("Golf Learn keeps a copy before each upgrade or restore, until you delete it.")
    if not (kept := copies.listed(site.folder)):
        st.caption("There are none yet.")
    for copy in kept:
        name = copy.file.name
        kind = next((text for start, text in _KINDS.items() if name.startswith(start)), "A copy")
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            with st.container(gap=None):
                st.write(f"{kind}, {changes.when(copy.made_at)}")
                st.caption(f"{plain(name)}, {max(copy.size / 10**6, 0.1):,.1f} MB")
            if copy.file.suffix == ".zip" and st.button("Go back to this", key=f"restore-{name}"):
                _confirm_restore(copy.file)
            if st.button("Delete", key=f"delete-{name}", icon=":material/delete:"):
                _confirm_discard(copy)


def _about(source: unpacking.BackupFile) -> str:
    manifest = unpacking.describe(source)
    return f"Made on {changes.when(manifest.made_at)}. It holds {backups.contents(manifest)}."


@st.dialog("Replace everything with this backup?")
@guarded
def _confirm_restore(source: unpacking.BackupFile) -> None:
    site = current.site()
    try:
        st.write(_about(source))
        st.write(
            "What is here now is kept as an automatic copy. "
            "Children who are playing go back to the first screen. The PIN stays the same."
        )
        if not changes.confirmed("Replace everything"):
            return
        with st.spinner("Checking the backup, then restoring it"):
            done = restoring.restore(source, site.folder, site.database)
    except BackupError as error:
        st.error(plain(str(error)))
    except StorageError as error:
        st.error(
            f"Nothing was restored. {plain(str(error))} "
            "If this goes on, stop Golf Learn and run `golf-learn restore FILE`."
        )
    else:
        st.session_state[_CARDS_LOST] = done.cards_lost
        changes.finish(f"Restored {backups.contents(done.manifest)}.")


@st.dialog("Delete this copy?")
@guarded
def _confirm_discard(copy: AutomaticCopy) -> None:
    st.write(f"This deletes {plain(copy.file.name)} for good. What is in use now is not changed.")
    if changes.confirmed("Delete for good"):
        try:
            copies.discard(copy)
        except BackupError as error:
            st.error(plain(str(error)))
        else:
            changes.finish("Deleted the copy.")
