"""The files of a backup, by their names in its format."""

import re
from typing import IO
from zipfile import ZipFile

from golf_learn.records.backup_format import MANIFEST

_MANIFEST = re.compile(rf"([^/]+/)?{re.escape(MANIFEST)}")


class BackupZip:
    """Safari unpacks a download, and zipping that again puts everything inside one folder."""

    def __init__(self, archive: ZipFile) -> None:
        manifests = filter(_MANIFEST.fullmatch, archive.namelist())
        top = min(manifests, key=len, default="").removesuffix(MANIFEST)
        self._archive = archive
        self.entries = {
            item.filename.removeprefix(top): item
            for item in archive.infolist()
            if item.filename.startswith(top)
        }

    def open(self, name: str) -> IO[bytes]:
        """Raises KeyError if there is no such file."""
        return self._archive.open(self.entries[name])
