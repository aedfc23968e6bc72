"""The one font, for page and paper."""

from importlib.resources import files
from pathlib import Path


def font_file() -> Path:
    return Path(str(files("fontpkg_lexend") / "files" / "Lexend[wght].ttf"))
