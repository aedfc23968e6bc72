"""The autoescaping template engine, with the words and pictures that every template may use."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from golf_learn.pictures.cards import card_back, card_face
from golf_learn.pictures.characters import face
from golf_learn.pictures.icons import icon
from golf_learn.pictures.stickers import sticker
from golf_learn.words import number, say, spoken, word

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    word=word,
    say=say,
    number=number,
    spoken=spoken,
    icon=icon,
    card_face=card_face,
    card_back=card_back,
    face=face,
    sticker=sticker,
)


def render(template: str, /, **values: object) -> Markup:
    return Markup(_templates.get_template(template).render(values))
