"""The Streamlit app, in the parts that both launchers put together."""

import logging
import sys
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from golf_learn.records.data_folder import data_folder, database_url
from golf_learn.records.errors import StorageError
from golf_learn.site import Site, open_site
from golf_learn.web import current, network, running
from golf_learn.web.child import component, workers
from golf_learn.web.guard import Guard
from golf_learn.web.routes import routes
from golf_learn.words import translate

CONFIG = Path(__file__).parent / "config.toml"


def main() -> None:
    """One script run, which Streamlit starts for each page load and each use of a widget."""
    if "for-grown-ups" not in st.session_state:
        path = urlsplit(st.context.url or "").path
        st.session_state["for-grown-ups"] = path.startswith(current.GROWN_UPS)
    if st.session_state["for-grown-ups"]:
        from golf_learn.web.grown_ups import shell

        shell.show()
    else:
        component.show()


def parts(site: Site | None = None, started: Callable[[], None] = lambda: None) -> dict[str, Any]:
    """The arguments for `st.App`. With no site given, the environment names the data folder."""
    site = site or _site_from_environment()
    current.serve(site)
    logging.basicConfig(format="%(asctime)s %(message)s")

    @asynccontextmanager
    async def lifespan(app: ASGIApp) -> AsyncIterator[None]:
        port = st.get_option("server.port")
        workers.start()
        async with network.listening(app, site, port):
            running.note_port(site.folder, port, site.public_url)
            _announce(site, port)
            started()
            yield
        site.database.close()

    middleware = [Middleware(Guard), Middleware(GZipMiddleware, compresslevel=4)]
    return {"routes": routes(), "middleware": middleware, "lifespan": lifespan}


def run(
    site: Site,
    port: int,
    *,
    open_browser: bool,
    path: str = "/",
    when_up: Callable[[], object] | None = None,
) -> None:
    """Serve until stopped. `path` is the page that the browser opens at."""

    def started() -> None:
        if when_up:
            when_up()
        if open_browser:
            # Some browsers' commands do not return until they are closed.
            page = running.address(port) + path
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

    st.App(main, **parts(site, started)).run(config={**settings(), "server.port": port})


def _announce(site: Site, port: int) -> None:
    behind = f", through a proxy to {running.address(port)}" if site.public_url else ""
    print(f"Golf Learn is at {site.public_url or running.address(port)}{behind}  (Ctrl+C stops it)")
    urls = network.urls(site)
    if network.mode(site) == "classroom" and not site.demo:
        print(f"Children open {' or '.join(urls)}" if urls else translate("devices.no-network"))
        if urls:
            import segno

            segno.make_qr(urls[0]).terminal(compact=True)
    elif network.mode(site) == "share":
        where = f"Tablets open {' or '.join(urls)} with a code from the grown-ups' pages."
        print(where if urls else translate("devices.no-network"))
    sys.stdout.flush()


def settings() -> dict[str, object]:
    sections = tomllib.loads(CONFIG.read_text(encoding="utf-8"))
    return {f"{name}.{key}": value for name in sections for key, value in sections[name].items()}


def _site_from_environment() -> Site:
    try:
        return open_site(data_folder(), database_url())
    except StorageError as error:
        raise SystemExit(str(error)) from None
