"""Running the real command as a real server, on loopback."""

import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

GOLF_LEARN = (sys.executable, "-m", "golf_learn")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def run(*arguments, **options):
    return subprocess.run(
        [*GOLF_LEARN, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


class Server:
    def __init__(self, folder, *arguments, command=None, port=None, **options):
        self.folder, self.port, self.options = folder, port or free_port(), options
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder.parent / f"server-{self.port}.log"
        ours = [*GOLF_LEARN, "--no-browser", "--port", self.port, "--data", folder, *arguments]
        self.command = [str(part) for part in command or ours]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.options)
        for _ in range(6000):
            assert self.process.poll() is None, self.output
            try:
                self.get("/_stcore/health")
            except OSError:
                time.sleep(0.01)
            else:
                return self
        self.kill()
        raise AssertionError(f"The server did not start: {self.output}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def get(self, path, **headers):
        """The response, with its body read into `.body`."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.body = response.read()
            return response

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")
