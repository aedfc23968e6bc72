"""The real command on a pretend network, where 127.0.0.2 is this computer's only other address.

Run as a module, this is that command. It also reports any look-up of an outside address.
"""

import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.serving import Server, free_port

LAN = "127.0.0.2"
LOOKED_UP = "AN ADDRESS WAS LOOKED UP"


def networked(folder, *arguments):
    try:
        socket.create_server((LAN, 0)).close()
    except OSError:
        pytest.skip(f"This system has no {LAN}.")
    port = free_port()
    ours = ["--no-browser", "--port", port, "--data", folder, *arguments]
    return Server(folder, command=[sys.executable, "-m", __name__, *ours], port=port)


def ask(server, path, body=None, address=LAN, token=None, method=None, **headers):
    """A request as another device would make it. The body is read into `.body`."""
    if token:
        headers["Cookie"] = f"golf_learn={token}"
    with closing(HTTPConnection(address, server.port, timeout=30)) as connection:
        connection.request(method or ("POST" if body else "GET"), path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def listens(server, address=LAN):
    with socket.socket() as probe:
        return probe.connect_ex((address, server.port)) == 0


def eventually(check):
    for _ in range(1500):
        if check():
            return True
        time.sleep(0.02)
    return False


if __name__ == "__main__":
    from streamlit import net_util

    from golf_learn.cli import main
    from golf_learn.web import network

    network.addresses = lambda: [LAN]
    network.CHECK_SECONDS = 0.3
    net_util.get_internal_ip = net_util.get_external_ip = lambda: print(LOOKED_UP, flush=True)
    main()
