"""The fixed drawings: one .svg file each, in the folders beside this module.

A page inlines a drawing many times and the PDF maker draws it too, so the files hold only plain
shapes and attributes: no ids, styles, gradients or filters.
"""

import re
from functools import cache
from importlib.resources import files

from markupsafe import Markup


@cache
def drawing(folder: str, name: str) -> Markup:
    """A whole <svg>, without the line breaks that keep its file readable."""
    source = (files(__name__) / folder / f"{name}.svg").read_text(encoding="utf-8")
    return Markup(re.sub(r">\s+<", "><", source.strip()))


def shapes(folder: str, name: str) -> Markup:
    """What is inside a drawing's <svg>, to place in a larger picture."""
    whole = drawing(folder, name)
    return whole[whole.index(">") + 1 : whole.rindex("<")]


def require(name: str, known: tuple[str, ...], kind: str) -> None:
    """Names become file names, so only listed ones may pass."""
    if name not in known:
        raise ValueError(f"There is no {kind} called {name!r}. Choose from: {', '.join(known)}.")
