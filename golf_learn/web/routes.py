"""Our own routes: the pages that hold the child's screen and the grown-ups', and their files."""

import mimetypes
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from zlib import crc32

import streamlit
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from golf_learn.pictures.font import font_file
from golf_learn.pictures.scenery import app_icon, course
from golf_learn.web import current, joining, network
from golf_learn.web.child import taps
from golf_learn.web.running import HELLO_PATH, greeting

STATIC = Path(__file__).parent / "child" / "static"
_GROWN_UPS_STYLES = Path(__file__).parent / "grown_ups" / "static"
_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where other programs often leave them wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return [
        Route("/", _child_page),
        WebSocketRoute(taps.PATH, taps.serve),
        Route(current.GROWN_UPS, _grown_ups_page),
        Route(current.GROWN_UPS + "/{page:path}", _grown_ups_page),
        Route(current.DOWNLOADS + "/{name:path}", _download),
        Route(HELLO_PATH, _hello),
        Route(joining.PATH, joining.page, methods=["GET", "POST"]),
        Route("/golf/font.ttf", _font),
        Route("/golf/course.svg", _picture(course)),
        Route("/golf/icon.svg", _picture(app_icon)),
        Mount(static_path(), StaticFiles(directory=STATIC)),
    ]


@cache
def static_path() -> str:
    """Named by what the files hold, so old never mixes with new and several servers agree."""
    files = b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()) if path.is_file())
    return f"/golf/{crc32(files):x}/static"


def _streamlit_html(head: list[str]) -> str:
    """Streamlit's page with our styles in it from the start, so that none of its own is seen."""
    page = (Path(streamlit.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
    page = re.sub(r'<title>.*?</title>|<link rel="(shortcut )?icon"[^>]*>', "", page)
    ours = ["<title>Golf Learn</title>", '<link rel="icon" href="/golf/icon.svg">', *head]
    return page.replace('"./', '"/').replace("</head>", "\n".join(ours) + "</head>")


@cache
def _child_html() -> str:
    styles = sorted(STATIC.glob("*.css"), key=lambda path: (path.name != "base.css", path))
    head = [
        _inline(styles),
        *(
            f'<link rel="modulepreload" href="{static_path()}/{p.name}">'
            for p in STATIC.glob("*.js")
        ),
    ]
    return _streamlit_html(head).replace("<body>", '<body><div id="golf"></div>')


@cache
def _grown_ups_html() -> str:
    # Streamlit would otherwise guess its addresses from the page's, and guess wrong.
    addresses = (
        "<script>window.__streamlit = {BACKEND_BASE_URL: location.origin, "
        f'MAIN_PAGE_BASE_URL: location.origin + "{current.GROWN_UPS}"}}</script>'
    )
    return _streamlit_html([addresses, _inline(sorted(_GROWN_UPS_STYLES.glob("*.css")))])


def _inline(styles: list[Path]) -> str:
    """In the page itself, because nothing is painted until the last of many files has come."""
    return f"<style>{''.join(path.read_text(encoding='utf-8') for path in styles)}</style>"


async def _child_page(request: Request) -> Response:
    return HTMLResponse(_child_html(), headers={"Cache-Control": "no-cache"})


async def _grown_ups_page(request: Request) -> Response:
    return HTMLResponse(_grown_ups_html(), headers={"Cache-Control": "no-store"})


def _download(request: Request) -> Response:
    """Not async, so that it runs on a worker thread and no child's tap waits for it."""
    from golf_learn.web.grown_ups import downloads

    return downloads.respond(request)


async def _hello(request: Request) -> Response:
    site = current.site()
    return PlainTextResponse(greeting(site.folder, site.url, network.mode(site)))


async def _font(request: Request) -> Response:
    return FileResponse(font_file(), media_type="font/ttf", headers=_FOR_A_DAY)


def _picture(draw: Callable[[], str]) -> Callable[[Request], Response]:
    return lambda _: Response(str(draw()), media_type="image/svg+xml", headers=_FOR_A_DAY)
