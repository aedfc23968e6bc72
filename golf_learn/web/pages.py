"""The two HTML pages: Streamlit's own, with what the child's screen or the grown-ups' need."""

import re
from functools import cache
from html import escape
from pathlib import Path
from zlib import crc32

import streamlit

from golf_learn.screen import STATIC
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
    styles = sorted(STATIC.glob("*.css"), key=lambda path: (path.name != "base.css", path))
    waiting = (
        f'<div class="waiting"><p class="panel">{escape(translate("page.starting"))}</p></div>'
    )
    # The mark keeps Streamlit's dialogs from making the game inert, or swallowing its taps.
    game = f'<div id="golf" data-react-aria-top-layer="true">{waiting}</div>'
    return _page("containers", scripts, styles, game)


@cache
def grown_ups_html() -> str:
    # Streamlit would otherwise guess its addresses from the page's, and guess wrong.
    addresses = (
        "<script>window.__streamlit = {BACKEND_BASE_URL: location.origin, "
        f'MAIN_PAGE_BASE_URL: location.origin + "{current.GROWN_UPS}"}}</script>'
    )
    return _page("streamlit", [addresses], sorted((_HERE / "grown_ups" / "static").glob("*.css")))


def _page(needs: str, scripts: list[str], styles: list[Path], body: str = "") -> str:
    """Our scripts go before Streamlit's and our styles after, so that none of its page is seen."""
    page = _read(Path(streamlit.__file__).parent / "static" / "index.html")
    page = re.sub(r'<title>.*?</title>|<link rel="(shortcut )?icon"[^>]*>', "", page)
    checking = _read(_HERE / "old_browsers.js")
    check = f'<script id="old-browsers" data-needs="{needs}">{checking}</script>'
    # In the page itself, because nothing is painted until the last of many files has come.
    inline = "".join(map(_read, [_HERE / "old_browsers.css", *styles]))
    head = (
        f'<title>Golf Learn</title><link rel="icon" href="/golf/icon.svg"><style>{inline}</style>'
    )
    title, advice = (escape(translate(f"page.too-old.{code}")) for code in ("title", needs))
    too_old = f'<div id="too-old"><img src="/golf/icon.svg" alt=""><h1>{title}</h1>{advice}</div>'
    return (
        page.replace('"./', '"/')
        .replace("<script", "\n".join([check, *scripts, "<script"]), 1)
        .replace("</head>", f"{head}</head>")
        .replace("<body>", f"<body>{too_old}{body}")
    )


@cache
def _version() -> str:
    """Named by what the files hold, so old never mixes with new and several servers agree."""
    return f"{crc32(b''.join(path.read_bytes() for path in _files('*.*'))):x}"


def _files(pattern: str) -> list[Path]:
    return sorted(path for folder in SERVED for path in folder.glob(pattern))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
