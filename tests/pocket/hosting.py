"""A plain static host on loopback, which browsers trust as they do HTTPS."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/any%20where/golf/"


def first_download(folder):
    """In bytes, from a host that compresses nothing. The service worker fetches the page again."""
    later = ("typst-", "golf-learn.html", "licences.txt")
    files = [path for path in folder.rglob("*.*") if not path.name.startswith(later)]
    return sum(path.stat().st_size for path in (*files, folder / "index.html"))


class StaticHost:
    """`folder` and `is_up` may be changed at any time. `asked` lists what it has been asked for.

    By default it lets the browser cache nothing, so that only our own keeping counts.
    """

    def __init__(self, folder, caching="no-store"):
        self.folder, self.is_up, self.asked = folder, True, []
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not host.is_up:
                    return  # the connection just closes
                host.asked.append(self.path.removeprefix(PATH))
                if not self.path.startswith(PATH):
                    self.send_error(404)
                    return
                self.directory, self.path = str(host.folder), self.path.replace(PATH, "/", 1)
                super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", caching)
                super().end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # a killed browser hangs up
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + PATH

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
