"""Our own routes: the pages that hold the child's screen and the grown-ups', and their files."""

import mimetypes
from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from golf_learn.pictures.font import font_file
from golf_learn.pictures.scenery import PLACES, app_icon, place
from golf_learn.screen import LEAVE_WHITEBOARD
from golf_learn.web import current, joining, network, pages
from golf_learn.web.child import tap_socket
from golf_learn.web.grown_ups import still_here
from golf_learn.web.running import HELLO_PATH, greeting

_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where other programs often leave them wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return [
        Route("/", _child_page),
        WebSocketRoute(tap_socket.PATH, tap_socket.serve),
        Route(current.GROWN_UPS, _grown_ups_page),
        Route(current.GROWN_UPS + "/{page:path}", _grown_ups_page),
        Route(current.DOWNLOADS + "/{name:path}", _download),
        Route(still_here.PATH, still_here.respond, methods=["POST"]),
        Route(current.WHITEBOARD, _whiteboard),
        Route(LEAVE_WHITEBOARD, _whiteboard),
        Route(HELLO_PATH, _hello),
        Route(joining.PATH, joining.page, methods=["GET", "POST"]),
        Route("/golf/font.ttf", _font),
        Route("/golf/course.svg", _picture(partial(place, PLACES[0]))),
        *(Route(f"/golf/places/{name}.svg", _picture(partial(place, name))) for name in PLACES),
        Route("/golf/icon.svg", _picture(app_icon)),
        *(Mount(pages.address_of(one), StaticFiles(directory=one)) for one in pages.SERVED),
    ]


async def _child_page(request: Request) -> Response:
    return HTMLResponse(pages.child_html(), headers={"Cache-Control": "no-cache"})


async def _grown_ups_page(request: Request) -> Response:
    return HTMLResponse(pages.grown_ups_html(), headers={"Cache-Control": "no-store"})


def _download(request: Request) -> Response:
    """Not async, so that it runs on a worker thread and no child's tap waits for it."""
    from golf_learn.web.grown_ups import downloads

    return downloads.respond(request)


def _whiteboard(request: Request) -> Response:
    from golf_learn.web.grown_ups import whiteboard

    return whiteboard.respond(request)


async def _hello(request: Request) -> Response:
    site = current.site()
    return PlainTextResponse(greeting(site.folder, site.url, network.mode(site)))


async def _font(request: Request) -> Response:
    return FileResponse(font_file(), media_type="font/ttf", headers=_FOR_A_DAY)


def _picture(draw: Callable[[], str]) -> Callable[[Request], Response]:
    return lambda _: Response(str(draw()), media_type="image/svg+xml", headers=_FOR_A_DAY)
