"""What every template is given: its title, the paper, the fixed words and Birdie."""

from golf_learn.pictures.characters import face
from golf_learn.pictures.paper import outline
from golf_learn.printing.pdf import Document, PaperPicture, Values
from golf_learn.printing.sheet import Paper
from golf_learn.words import catalogue, translate

_LABELS = "sheets.label."


def framed(template: str, title: str, paper: Paper, values: Values) -> Document:
    words = {
        code.removeprefix(_LABELS): text
        for code, text in catalogue().items()
        if code.startswith(_LABELS)
    }
    shared = {"title": title, "paper": paper, "words": words, "birdie": character("birdie")}
    return Document(template, shared | values)


def character(name: str, mood: str = "happy") -> PaperPicture:
    return PaperPicture(outline(face(name, mood)), translate(f"names.{name}"))
