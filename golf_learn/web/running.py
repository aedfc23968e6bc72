"""Finding a Golf Learn that is already running. This module must start without Streamlit."""

import hashlib
import os
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

HELLO_PATH = "/golf/hello"
DEFAULT_PORT = 8501
_PORT_FILE = "port.txt"


def greeting(folder: Path) -> str:
    """Tells a second start which data is being served, without giving the path away."""
    return f"Golf Learn {hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()}"


def note_port(folder: Path, port: int) -> None:
    with suppress(OSError):  # a full disk must not stop the start
        (folder / _PORT_FILE).write_text(str(port), encoding="utf-8")


def running_port(folder: Path, port: int | None) -> int | None:
    """Where this data is being served: on the port asked for, or else the last one used."""
    with suppress(OSError, ValueError, OverflowError, HTTPException):
        port = port or int((folder / _PORT_FILE).read_text(encoding="utf-8"))
        with closing(HTTPConnection("127.0.0.1", port, timeout=2)) as connection:
            connection.request("GET", HELLO_PATH)
            if connection.getresponse().read(200).decode() == greeting(folder):
                return port
    return None


def port_is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def address(port: int) -> str:
    return f"http://127.0.0.1:{port}"
