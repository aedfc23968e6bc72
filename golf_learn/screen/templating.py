"""The autoescaping template engine, with the words and pictures that every template may use."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from golf_learn.activities.whiteboard.state import SECOND
from golf_learn.pictures.cards import card_face, spots_card
from golf_learn.pictures.characters import face
from golf_learn.pictures.fact_grid import fact_grid
from golf_learn.pictures.icons import icon
from golf_learn.pictures.keepsakes import keepsake
from golf_learn.pictures.scenery import card_back
from golf_learn.pictures.stickers import sticker
from golf_learn.pictures.story import acted_out, thing
from golf_learn.screen import LEAVE_WHITEBOARD
from golf_learn.words import number, say, spoken, translate
from golf_learn.words.regrouping import cache_by_word


@cache_by_word(maxsize=4096)
def _kept(macro: Callable[..., Markup], *values: Hashable) -> Markup:
    """A macro's output, remembered: most of a screen is the same from one tap to the next."""
    return macro(*values)


def _as_second(html: Markup) -> Markup:
    """For the second of two boards on one page: with ids and taps of its own, and no keys."""
    apart = re.sub(r' (id|data-from|data-tap|data-move|data-also)="', rf"\g<0>{SECOND}", str(html))
    return Markup(re.sub(r' aria-keyshortcuts="[^"]*"', "", apart))


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # The usual ChainMap is walked in Python on every include and import.
        return {**self.globals, **(d or {})}


environment = _Templates(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(
    GROWN_UPS="/grown-ups",
    LEAVE_WHITEBOARD=LEAVE_WHITEBOARD,
    as_second=_as_second,
    kept=_kept,
    translate=translate,
    say=say,
    number=number,
    spoken=spoken,
    icon=icon,
    card_face=card_face,
    card_back=card_back,
    face=face,
    sticker=sticker,
    keepsake=keepsake,
    spots_card=spots_card,
    acted_out=acted_out,
    thing=thing,
    fact_grid=fact_grid,
)


def render(template: str, /, **values: object) -> Markup:
    return Markup(environment.get_template(template).render(values))
