"""The grown-ups' page that saves and loads backups."""

import io
from pathlib import Path
from typing import Any

from golf_learn import backups
from golf_learn.pocket.forms import CHOSEN, MADE, Response, Sent
from golf_learn.records import copies, opening, restoring
from golf_learn.records.backup_format import BackupError
from golf_learn.reports.backups import about_backup, copy_title
from golf_learn.words import translate

MOST_COPIES = 3  # they share the browser's storage with the games


def listing(sent: Sent) -> dict[str, Any]:
    kept = copies.listed(sent.site.folder)
    return {"copies": [(one, copy_title(one, None)) for one in kept], "most_copies": MOST_COPIES}


def save(sent: Sent) -> Response:
    (sent.tray / MADE).write_bytes(backups.as_bytes(sent.site))
    name = f"golf-learn-pocket-{sent.now.astimezone():%Y-%m-%d}.zip"
    return Response(
        "backups", [translate("pocket.backups.made")], download=(name, "application/zip")
    )


def choose(sent: Sent) -> Response:
    """A file has been picked, or else one of the automatic copies."""
    if "copy" in sent.fields:
        (sent.tray / CHOSEN).write_bytes(_copy(sent).file.read_bytes())
    page = "replacing" if sent.fields.get("page") == "replacing" else "load"
    return Response(page, values={"about": about_backup(_chosen(sent.tray), None)})


def add(sent: Sent) -> Response:
    done = backups.add(sent.site, _chosen(sent.tray))
    return _loaded(sent.site.folder, backups.news(sent.site, done))


def replace(sent: Sent) -> Response:
    done = restoring.restore(_chosen(sent.tray), sent.site.folder, sent.site.database)
    said = translate("backups.restore.done", contents=backups.contents(done.manifest))
    return _loaded(sent.site.folder, [said])


def discard(sent: Sent) -> Response:
    copies.discard(_copy(sent))
    return Response("backups", [translate("backups.copies.deleted")])


def replace_damaged(folder: Path, tray: Path) -> Response:
    done = restoring.restore_unopened(_chosen(tray), folder, None, is_served=lambda: False)
    said = translate("backups.restore.done", contents=backups.contents(done.manifest))
    return _loaded(folder, [said])


def set_damaged_aside(folder: Path) -> Response:
    copy = copies.free_name(folder, "damaged", ".sqlite")
    for end in copies.SQLITE_PARTS:
        if (part := folder / f"{opening.DATABASE_FILE}{end}").exists():
            part.rename(f"{copy}{end}")
    return Response("backups", [translate("pocket.damaged.afresh-done")])


def _chosen(tray: Path) -> io.BytesIO:
    """As a stream, so that a fault is not blamed on a path that nobody has seen."""
    try:
        return io.BytesIO((tray / CHOSEN).read_bytes())
    except FileNotFoundError:
        raise BackupError(translate("grown_ups.download.gone")) from None


def _copy(sent: Sent) -> copies.AutomaticCopy:
    for copy in copies.listed(sent.site.folder):
        if copy.file.name == sent.fields["copy"]:
            return copy
    raise BackupError(translate("grown_ups.download.gone"))


def _loaded(folder: Path, said: list[str]) -> Response:
    for copy in copies.listed(folder)[MOST_COPIES:]:
        copies.discard(copy)
    return Response("backups", said)
