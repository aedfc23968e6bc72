"""The files that Python finds in the browser: which go in, and packing them for the page."""

import gzip
import io
import shutil
import tarfile
from fnmatch import fnmatch
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

from golf_learn.course.lesson_files import FOLDER, built_in_folder

# What nothing in the browser imports. Leaving it out keeps the first download small.
_UNUSED = (
    *(
        "_pyrepl/*",
        "concurrent/interpreters/*",
        "ctypes/*",
        "dbm/*",
        "encodings/cp[!14]*",
        "http/*",
        "multiprocessing/*",
    ),
    *("unittest/*", "wsgiref/*", "xml/*", "xmlrpc/*", "encodings/mac_*", "encodings/iso8859_*"),
    *("_pydatetime.py", "_pyio.py", "bdb.py", "doctest.py", "ftplib.py", "imaplib.py", "pdb.py"),
    *("mailbox.py", "optparse.py", "pickletools.py", "poplib.py", "pydoc.py", "smtplib.py"),
    *("sqlalchemy/dialects/m[sy]sql/*", "sqlalchemy/dialects/oracle/*", "sqlalchemy/orm/*"),
    *("sqlalchemy/ext/[!c_]*", "*/testing/*", "alembic/templates/*", "pydantic/v1/*"),
    *("pydantic/mypy.py", "*.dist-info/*", "*.pyi", "*.pyd", "*.c", "*.pxd", "*/py.typed"),
)
_NOT_FOR_THE_BROWSER = ("cli", "demo", "desktop", "rosters", "web", "build", "static")


def unpack(archive: Path, folder: Path) -> None:
    with ZipFile(archive) as packed:
        names = packed.namelist()
        packed.extractall(folder, [n for n in names if not any(fnmatch(n, one) for one in _UNUSED)])


def copy_golf_learn(folder: Path) -> None:
    package = folder / "golf_learn"
    left_out = shutil.ignore_patterns("__pycache__", *_NOT_FOR_THE_BROWSER)
    shutil.copytree(Path(__file__).parents[2], package, ignore=left_out)
    shutil.copytree(built_in_folder(), package / FOLDER, dirs_exist_ok=True)
    # A backup says which release made it.
    about = folder / f"golf_learn-{version('golf-learn')}.dist-info"
    about.mkdir()
    (about / "METADATA").write_bytes(
        f"Name: golf-learn\nVersion: {version('golf-learn')}\n".encode()
    )


def packed(folder: Path) -> bytes:
    """A gzipped tar with no times or owners in it, so that the same files give the same bytes."""
    found = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder.parent).as_posix(): path for path in found}
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, path in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = path.stat().st_size
            tar.addfile(entry, io.BytesIO(path.read_bytes()))
    return compressed(stream.getvalue())


def compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=8, mtime=0)
