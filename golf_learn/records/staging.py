"""The folders that backups are unpacked in. They hold names, so none may be left behind."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = "restoring-"
_LOCK_FILE = "in-use.lock"


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as name,
        closing(_lock(Path(name))),
    ):
        yield Path(name)


def sweep(folder: Path) -> None:
    """Remove those left by a restore that was killed."""
    for staged in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            # One with nothing in it yet may be just about to be locked.
            if any(path.name != _LOCK_FILE for path in staged.iterdir()):
                _lock(staged).close()
                shutil.rmtree(staged)


def _lock(staged: Path) -> sqlite3.Connection:
    """SQLite's lock works on every system, and goes with the process however that ends."""
    try:
        with ExitStack() as on_failure:
            lock = sqlite3.connect(staged / _LOCK_FILE, timeout=0)
            on_failure.callback(lock.close)
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            on_failure.pop_all()
    except sqlite3.Error as error:
        raise OSError(str(error)) from error
    return lock
