"""Tables with real row and column headings, which a screen reader can walk and a phone can scroll.

Every state has its own sign as well as its own colour.
"""

from functools import cache
from pathlib import Path
from urllib.parse import quote

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from golf_learn.pictures.characters import face
from golf_learn.tutor.memory import NUMBERS
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS
from golf_learn.web.current import GROWN_UPS
from golf_learn.words import number, say, translate

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "": ""}


def draw(template: str, **values: object) -> None:
    st.html(_templates().get_template(f"{template}.html").render(values))


def asked(question: Question) -> str:
    cards = question.hand.cards if question.hand else ()
    text = " ".join(card.rank + _SUITS[card.suit] for card in cards) or question.written
    return translate(f"kinds.{question.kind}.listed", question=text)


def _as_seen(answer: int, question: Question) -> str:
    return translate("learn.text", text=question.named(answer))


def _portrait(name: str) -> str:
    return f"data:image/svg+xml,{quote(str(face(name)))}"


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        translate=translate, SKILLS=SKILLS, NUMBERS=NUMBERS, GROWN_UPS=GROWN_UPS
    )
    environment.filters.update(
        asked=asked, as_seen=_as_seen, number=number, say=say, portrait=_portrait
    )
    return environment
