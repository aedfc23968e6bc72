"""Tables with real row and column headings, which a screen reader can walk and a phone can scroll.

Every state has its own sign as well as its own colour.
"""

from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from golf_learn.pictures.characters import face
from golf_learn.tutor.memory import NUMBERS
from golf_learn.tutor.questions import Choose, Question
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import number, say, translate, unbroken

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "": ""}


def asked(question: Question) -> str:
    cards = question.hand.cards if question.hand else ()
    text = " ".join(card.rank + _SUITS[card.suit] for card in cards) or question.written
    if isinstance(question, Choose):  # its text begins with the id of its rule
        options = [unbroken(option.written) for option in question.options]
        text = translate("progress.table.choose", asked=question.opening(), options=options)
    return translate(f"kinds.{question.kind}.listed", question=text)


def as_seen(answer: int, question: Question) -> str:
    return translate("learn.text", text=question.named(answer))


def _portrait(name: str) -> str:
    return f"data:image/svg+xml,{quote(str(face(name)))}"


def templates(own_folder: Path, **constants: object) -> Environment:
    """The tables here, beside a host's own templates."""
    environment = Environment(
        loader=FileSystemLoader([own_folder, Path(__file__).parent / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(translate=translate, SKILLS=SKILLS, NUMBERS=NUMBERS, **constants)
    environment.filters.update(
        asked=asked, as_seen=as_seen, number=number, say=say, portrait=_portrait
    )
    return environment
