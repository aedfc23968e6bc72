"""The few helpers that every picture is built from.

Pictures use plain attributes, never CSS, so that the PDF maker draws what the browser draws.
"""

from markupsafe import Markup, escape

from golf_learn.pictures.colours import FONT, INK


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """An element. `stroke_width=2` gives `stroke-width="2"`; plain strings inside are escaped."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{''.join(map(escape, children))}</{name}>")


def svg(width: float, height: float, *children: str, **attributes: object) -> Markup:
    """A whole picture. It takes its size from the page, which also gives it a name."""
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        font_family=FONT,
        aria_hidden="true",
        **attributes,
    )


def text(words: str, x: float, y: float, size: float, **attributes: object) -> Markup:
    """Text centred on `x`, standing on `y`."""
    style = {"fill": INK, "font_weight": 600, "text_anchor": "middle", **attributes}
    return tag("text", words, x=x, y=y, font_size=size, **style)


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(value)
