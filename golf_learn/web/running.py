"""Finding a Golf Learn that is already running. This module must start without Streamlit."""

import hashlib
import os
import socket
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Literal, NamedTuple, get_args
from urllib.parse import urlsplit

HELLO_PATH = "/golf/hello"
DEFAULT_PORT = 8501
_PORT_FILE = "port.txt"
_LOCK_FILE = "starting.lock"
_LONGEST_START = 60  # seconds

Serving = Literal["home", "share", "classroom", "proxy"]


class Running(NamedTuple):
    url: str
    mode: Serving


def greeting(folder: Path, database_url: str | None, mode: Serving) -> str:
    """Tells a second start which data is being served and how, without giving the path away."""
    # The password is left out, so that nobody can guess it from the hash.
    data = os.fsencode(f"{folder.resolve()} {(database_url or '').split('@')[-1].split('?')[0]}")
    return f"Golf Learn {hashlib.sha256(data).hexdigest()} {mode}"


def wait_for_turn(folder: Path) -> Callable[[], None]:
    """Hold back any other start on this folder until the function that is returned is called.

    SQLite's lock works on every system, and goes with the process however that ends.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / _LOCK_FILE, timeout=_LONGEST_START, isolation_level=None)
    except (OSError, sqlite3.Error):
        return lambda: None  # opening the data will say what is wrong with the folder
    with suppress(sqlite3.Error):
        lock.execute("PRAGMA journal_mode=OFF")
    with suppress(sqlite3.Error):
        lock.execute("BEGIN EXCLUSIVE")
    return lock.close


def note_port(folder: Path, port: int, public_url: str | None = None) -> None:
    with suppress(OSError):  # a full disk must not stop the start
        (folder / _PORT_FILE).write_text(f"{port} {public_url or ''}".strip(), encoding="utf-8")


def find(folder: Path, database_url: str | None, port: int | None = None) -> Running | None:
    """Where this data is being served: on the port asked for, or else the last one used."""
    public_url = ""
    with suppress(OSError, ValueError):
        last, _, public_url = (folder / _PORT_FILE).read_text(encoding="utf-8").partition(" ")
        port = port or int(last)
    if port is None:
        return None
    for url in filter(None, (address(port), public_url)):
        said = _hello(port, url)
        for mode in get_args(Serving):
            if said == greeting(folder, database_url, mode):
                return Running(url, mode)
    return None


def is_golf_learn(port: int) -> bool:
    return _hello(port, address(port)).startswith("Golf Learn ")


def port_is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def address(port: int) -> str:
    return f"http://127.0.0.1:{port}"


def _hello(port: int, url: str) -> str:
    """Always asked on loopback. `url` only gives the name that the server answers to."""
    with (
        suppress(OSError, ValueError, OverflowError, HTTPException),
        closing(HTTPConnection("127.0.0.1", port, timeout=3)) as connection,
    ):
        connection.request("GET", HELLO_PATH, headers={"Host": urlsplit(url).netloc})
        return connection.getresponse().read(200).decode()
    return ""
