"""What the template of a question's own layout is given."""

from golf_learn.pictures.cards import spots_card
from golf_learn.pictures.figure import Figure
from golf_learn.pictures.paper import (
    block_mat,
    placing_line,
    whole_and_parts,
)
from golf_learn.printing.pdf import PaperPicture, Values
from golf_learn.printing.working import told
from golf_learn.tutor.mats.making import Placing
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import (
    Build,
    Choose,
    FindMistake,
    PutOnLine,
    Question,
    Split,
    Spots,
)
from golf_learn.words import number, say, translate


def asked(question: Question) -> Values:
    """For `templates/questions/<layout>.typ`: the text around the answer box, and any fields."""
    before, _, after = (question.equation.text if question.equation else "").partition("?")
    fields = vars(question).items()
    return {
        "layout": question.layout,
        "said": told(question) if question.episodes or isinstance(question, Choose) else "",
        "before": before.strip(),
        "after": after.strip(),
        "choices": _choices(question),
        "fields": {name: value for name, value in fields if _is_plain(value)},
    } | _besides(question)


def _is_plain(value: object) -> bool:
    return all(map(_is_plain, value)) if isinstance(value, tuple) else isinstance(value, int | str)


def _choices(question: Question) -> list[str]:
    if isinstance(question, FindMistake):
        return question.lines
    names = map(question.named, question.choices)
    return [
        say(name) if isinstance(name, Message) else number(name) if isinstance(name, int) else name
        for name in names
    ]


def _besides(question: Question) -> Values:
    """What is `shown` in place of an equation, and the `picture` of a kind that has its own."""
    match question:
        case Spots(count):
            return {"picture": described(spots_card(count, paper=True), "spots")}
        case Split(whole, part):
            return {"picture": described(whole_and_parts(whole, part), "parts")}
        case Build(wanted):
            return {"shown": number(wanted), "picture": empty_mat(wanted)}
        case PutOnLine(wanted, low, high):
            line = Placing(wanted, low, high, low)
            return {
                "shown": number(wanted),
                "picture": described(placing_line(line.marks, line.named), "line"),
            }
    return {"shown": question.written} if question.choices else {}


def described(drawn: Figure, name: str) -> PaperPicture:
    return PaperPicture(drawn.svg, translate(f"sheets.alt.{name}"))


def empty_mat(highest: int) -> PaperPicture:
    places = reversed(PLACES[: max(len(str(highest)), 2)])
    return described(block_mat([translate(f"ask.board.{place}") for place in places]), "mat")
