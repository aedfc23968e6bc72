"""The Streamlit app, in the parts that both launchers put together."""

import logging
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from golf_learn.records.errors import StorageError
from golf_learn.school.folder import data_folder, database_url
from golf_learn.school.site import Site, open_site
from golf_learn.web import current, running
from golf_learn.web.child import screen
from golf_learn.web.guard import Guard
from golf_learn.web.routes import routes

CONFIG = Path(__file__).parent / "config.toml"


def main() -> None:
    """One script run, which Streamlit starts for each page load and each tap."""
    if "for-grown-ups" not in st.session_state:
        path = urlsplit(st.context.url or "").path
        st.session_state["for-grown-ups"] = path.startswith(current.GROWN_UPS)
    if st.session_state["for-grown-ups"]:
        from golf_learn.web.grown_ups import shell

        shell.show()
    else:
        screen.show()


def parts(
    site: Site | None = None, *, open_browser: bool = False, path: str = "/"
) -> dict[str, Any]:
    """The arguments for `st.App`. With no site given, the environment names the data folder."""
    site = site or _site_from_environment()
    current.serve(site)
    logging.basicConfig(format="%(asctime)s %(message)s")

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        port = st.get_option("server.port")
        running.note_port(site.folder, port)
        print(f"Golf Learn is at {running.address(port)}  (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers' commands do not return until they are closed.
            threading.Thread(
                target=webbrowser.open, args=[running.address(port) + path], daemon=True
            ).start()
        yield
        site.database.close()

    middleware = [Middleware(Guard), Middleware(GZipMiddleware, compresslevel=4)]
    return {"routes": routes(), "middleware": middleware, "lifespan": lifespan}


def run(site: Site, port: int, *, open_browser: bool, path: str = "/") -> None:
    """Serve until stopped. `path` is the page that the browser opens at."""
    app = st.App(main, **parts(site, open_browser=open_browser, path=path))
    app.run(config={**settings(), "server.port": port})


def settings() -> dict[str, object]:
    sections = tomllib.loads(CONFIG.read_text(encoding="utf-8"))
    return {f"{name}.{key}": value for name in sections for key, value in sections[name].items()}


def _site_from_environment() -> Site:
    try:
        return open_site(data_folder(), database_url())
    except StorageError as error:
        raise SystemExit(str(error)) from None
