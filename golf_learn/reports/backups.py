"""Sentences about a backup and an automatic copy."""

from datetime import tzinfo

from golf_learn import backups
from golf_learn.records import unpacking
from golf_learn.records.copies import AutomaticCopy
from golf_learn.reports.dates import date_and_time
from golf_learn.words import translate

_KINDS = ("before-restore", "before-upgrade", "damaged")  # how a copy's file name starts


def about_backup(source: unpacking.BackupFile, zone: tzinfo | None) -> str:
    """Raises BackupError if it is not one."""
    manifest = unpacking.describe(source)
    made, contents = date_and_time(manifest.made_at, zone), backups.contents(manifest)
    return translate("backups.restore.about", made=made, contents=contents)


def copy_title(copy: AutomaticCopy, zone: tzinfo | None) -> str:
    kind = next(filter(copy.file.name.startswith, _KINDS), "other")
    return translate(f"backups.copy.{kind}", made=date_and_time(copy.made_at, zone))
