"""The one HTML page. The site's and the single file's differ only in where the large parts are."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from golf_learn import reports, screen
from golf_learn.pictures.characters import face
from golf_learn.pictures.font import font_file
from golf_learn.pictures.icons import icon
from golf_learn.pictures.scenery import app_icon, place
from golf_learn.screen import old_browsers
from golf_learn.words import translate

STATIC = Path(__file__).parents[1] / "static"
MARK = '<meta name="generator" content="Golf Learn">'

_PACKAGE = STATIC.parents[1]
_PLACE = re.compile(r"/golf/places/(\w+)\.svg")
_IMPORT = re.compile(r'(?<=from ")\.[^"]+(?=";$)', re.MULTILINE)


def html(
    about: Mapping[str, object], inline: Mapping[str, bytes] | None = None, licences: str = ""
) -> str:
    """`about` is for the scripts to read. With `inline` parts, it is the single file."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    picture = _data("image/svg+xml", app_icon().encode())
    own, (base, *scenes) = sorted(STATIC.glob("*.css")), screen.style_sheets()
    return templates.get_template("page.html").render(
        translate=translate,
        face=face,
        icon=icon,
        mark=Markup(MARK),
        about=about,
        picture=picture,
        styles=Markup(_styles(old_browsers.STYLES, base, reports.STYLES, *own)),
        game_styles=Markup(_styles(*scenes)),
        check=Markup(old_browsers.check("pocket")),
        too_old=Markup(old_browsers.note("pocket", picture)),
        modules=Markup(json.dumps({"imports": _modules()})),
        inline={name: Markup(b64encode(data).decode()) for name, data in (inline or {}).items()},
        licences=licences,
    )


def _styles(*sheets: Path) -> str:
    text = "".join(path.read_text(encoding="utf-8") for path in sheets)
    text = _PLACE.sub(lambda found: _data("image/svg+xml", place(found[1]).encode()), text)
    return text.replace("/golf/font.ttf", _data("font/ttf", font_file().read_bytes()))


def _modules() -> dict[str, str]:
    """Every script, for an import map, since a page opened from disk may load no other file."""

    def name(path: Path) -> str:
        return path.resolve().relative_to(_PACKAGE.resolve()).as_posix()

    def source(path: Path) -> bytes:
        text = path.read_text(encoding="utf-8")
        return _IMPORT.sub(lambda found: name(path.parent / found[0]), text).encode()

    scripts = sorted([*screen.STATIC.glob("*.js"), *STATIC.glob("*.js")])
    return {name(path): _data("text/javascript;charset=utf-8", source(path)) for path in scripts}


def _data(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
