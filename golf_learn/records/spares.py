"""The spare folders that backups are unpacked in. They hold names, so none may be left behind."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = "restoring-"
_LOCK_FILE = "in-use.lock"


@contextmanager
def spare_folder(folder: Path) -> Iterator[Path]:
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as name,
        closing(_lock(Path(name))),
    ):
        yield Path(name)


def sweep(folder: Path) -> None:
    """Remove those left by a restore that was killed."""
    for spare in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            # One with nothing in it yet may be just about to be locked.
            if any(path.name != _LOCK_FILE for path in spare.iterdir()):
                _lock(spare).close()
                shutil.rmtree(spare)


def _lock(spare: Path) -> sqlite3.Connection:
    """SQLite's lock works on every system, and goes with the process however that ends."""
    try:
        with ExitStack() as on_failure:
            lock = sqlite3.connect(spare / _LOCK_FILE, timeout=0)
            on_failure.callback(lock.close)
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            on_failure.pop_all()
    except sqlite3.Error as error:
        raise OSError(str(error)) from error
    return lock
