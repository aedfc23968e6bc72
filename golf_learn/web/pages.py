"""The two HTML pages: Streamlit's own, with what the child's screen or the grown-ups' need."""

import re
from functools import cache
from html import escape
from pathlib import Path
from zlib import crc32

import streamlit

from golf_learn import reports
from golf_learn.screen import STATIC, old_browsers, style_sheets
from golf_learn.web import current
from golf_learn.words import translate

_HERE = Path(__file__).parent
_START = _HERE / "child" / "static" / "start.js"
SERVED = (STATIC, _START.parent)  # folders


def address_of(path: Path) -> str:
    """Laid out as on disk, so that one script can import another."""
    return f"/golf/{_version()}/{path.relative_to(_HERE.parent).as_posix()}"


def start_script() -> str:
    return address_of(_START)


@cache
def child_html() -> str:
    scripts = [
        *(f'<link rel="modulepreload" href="{address_of(path)}">' for path in _files("*.js")),
        f'<script type="module" src="{start_script()}"></script>',
    ]
    waiting = (
        f'<div class="waiting"><p class="panel">{escape(translate("page.starting"))}</p></div>'
    )
    # The mark keeps Streamlit's dialogs from making the game inert, or swallowing its taps.
    game = f'<div id="golf" data-react-aria-top-layer="true">{waiting}</div>'
    return _page("containers", scripts, style_sheets(), game)


@cache
def grown_ups_html() -> str:
    # Streamlit would otherwise guess its addresses from the page's, and guess wrong.
    addresses = (
        "<script>window.__streamlit = {BACKEND_BASE_URL: location.origin, "
        f'MAIN_PAGE_BASE_URL: location.origin + "{current.GROWN_UPS}"}}</script>'
    )
    styles = sorted((_HERE / "grown_ups" / "static").glob("*.css"))
    return _page("streamlit", [addresses], [reports.STYLES, *styles])


def _page(needs: str, scripts: list[str], styles: list[Path], body: str = "") -> str:
    """Our scripts go before Streamlit's and our styles after, so that none of its page is seen."""
    page = _read(Path(streamlit.__file__).parent / "static" / "index.html")
    page = re.sub(r'<title>.*?</title>|<link rel="(shortcut )?icon"[^>]*>', "", page)
    # In the page itself, because nothing is painted until the last of many files has come.
    inline = "".join(map(_read, [old_browsers.STYLES, *styles]))
    head = (
        f'<title>Golf Learn</title><link rel="icon" href="/golf/icon.svg"><style>{inline}</style>'
    )
    return (
        page.replace('"./', '"/')
        .replace("<script", "\n".join([old_browsers.check(needs), *scripts, "<script"]), 1)
        .replace("</head>", f"{head}</head>")
        .replace("<body>", "<body>" + old_browsers.note(needs, "/golf/icon.svg") + body)
    )


@cache
def _version() -> str:
    """Named by what the files hold, so old never mixes with new and several servers agree."""
    return f"{crc32(b''.join(path.read_bytes() for path in _files('*.*'))):x}"


def _files(pattern: str) -> list[Path]:
    return sorted(path for folder in SERVED for path in folder.glob(pattern))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
