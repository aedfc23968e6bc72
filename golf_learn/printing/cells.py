"""What is drawn for each question. `templates/cells.typ` has a function for each form.

A cell for a child never holds its own answer, not even as a label on a picture.
"""

from functools import lru_cache
from itertools import accumulate, pairwise

from golf_learn.game.cards import Card
from golf_learn.game.scoring import Group, HandScore
from golf_learn.pictures.cards import card_face
from golf_learn.pictures.figure import Figure
from golf_learn.pictures.frames import paper_frames
from golf_learn.pictures.paper import (
    blank_line,
    gap_line,
    open_line,
)
from golf_learn.pictures.paper_blocks import paper_blocks
from golf_learn.printing.challenges import missing_digits
from golf_learn.printing.forms import MOST_DRAWN, OWN_ROOM
from golf_learn.printing.layouts import asked, described, empty_mat
from golf_learn.printing.methods import is_counted, jumps, mat_of, route
from golf_learn.printing.paging import Cell, drawn_as
from golf_learn.printing.pdf import PaperPicture, Values
from golf_learn.printing.sheet import Scaffolding, SheetItem
from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.mats.telling import digit
from golf_learn.tutor.mistakes import nudge
from golf_learn.tutor.questions import (
    Compare,
    Missing,
    Sum,
    Unknown,
    change,
)
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.ways import worked
from golf_learn.words import MINUS, number, say, translate

_MOST_RODS = 12  # with more, or with a hundred, the ones would be too small to count


def cell(questions: Cell, support: Scaffolding) -> Values:
    first, item = questions[0]
    question, support = item.question, item.support(support)
    common = {"form": drawn_as(item), "number": first, "ask": asked(question)}
    match item.form, question:
        case "scorecard", _:
            return common | scorecard(questions, support)
        case "mistake", _:
            return common | _mistake(item, support)
        case _ if question.hand:
            return common | cards(question.hand, support)
        case "columns", Sum():
            return common | columns(question, support)
        case "columns", Unknown():
            top, total = missing_digits(question)
            whole = change(*question.relation.terms, signed=False)
            return common | columns(whole, "none") | {"top": top, "digits": list(reversed(total))}
        case "frames", Sum() | Missing():
            return common | _frames(question, support)
        case "blocks", Sum():
            return common | {"picture": _blocks_to_use(question, support)}
        case "line", _:
            return common | {"picture": described(_line(item, support), "line")}
        case _ if question.kind in OWN_ROOM:
            return common | {"form": "own"}
    return common | _row(item, support)


def card_picture(card: Card) -> PaperPicture:
    return PaperPicture(card_face(card, paper=True), translate(f"cards.rank.{card.rank}"))


def cards(hand: HandScore, support: Scaffolding, *, worked: bool = False) -> Values:
    """With most support, matching cards lie together over their one value."""
    if support != "most":
        under = "" if support == "some" and len(hand.cards) > 1 else None
        return {"groups": [{"cards": [card_picture(c)], "under": under} for c in hand.cards]}
    # Where nothing is left to add, the values would be the answer.
    telling = not worked and any(group.value == hand.total for group in hand.groups)
    blank = "" if len(hand.groups) > 1 else None

    def value(group: Group) -> str:
        twice = hand.twin is not None and hand.twin.cards == group.cards
        return " + ".join([number(group.value)] * (1 + twice))

    return {
        "groups": [
            {
                "cards": list(map(card_picture, group.cards)),
                "under": blank if telling else value(group),
            }
            for group in hand.groups
            if not group.twin
        ]
    }


def columns(question: Sum, support: Scaffolding) -> Values:
    top, by = question.addends
    # Every sum of a skill gets the same boxes, so that they do not tell where a carry comes.
    places = 3 if top >= 100 or skill_of(question) == "add-past-100" else 2
    boxes = range(1, places) if by > 0 else range(places)
    blocks = _blocks(top, max(by, 0)) if support == "most" and max(top, by) <= MOST_DRAWN else None
    return {
        "top": str(top),
        "sign": "+" if by > 0 else MINUS,
        "bottom": str(abs(by)),
        "boxes": list(boxes) if support != "none" else [],
        "above": [],
        "digits": [],
        "picture": blocks and described(blocks, "blocks"),
    }


def _blocks_to_use(question: Sum, support: Scaffolding) -> PaperPicture:
    top, by = question.addends
    if support == "none":
        return empty_mat(max(top, question.answer))
    return described(_blocks(top, max(by, 0)), "blocks")


@lru_cache(maxsize=256)  # children who need blocks share the same few small sums
def _blocks(upper: int, lower: int) -> Figure:
    places = range(max(len(str(max(upper, lower))), 2))
    discs = len(places) > 2 or upper // 10 + lower // 10 > _MOST_RODS
    digits = ([digit(whole, place) for place in places] for whole in (upper, lower))
    return paper_blocks(*digits, discs=discs)


def scorecard(questions: Cell, support: Scaffolding) -> Values:
    sums = [(n, item.question) for n, item in questions if isinstance(item.question, Sum)]
    start = sums[0][1].first
    played = max(1, -(-start // 16))  # about as many holes as such a total takes
    return {
        "start": number(start),
        "jottings": support == "most",
        "holes": [
            {
                "number": n,
                "hole": str(played + place),
                "score": ("+" if one.addends[1] > 0 and support != "none" else "")
                + number(one.addends[1]),
                "total": "",
            }
            for place, (n, one) in enumerate(sums, 1)
        ],
    }


def _frames(question: Sum | Missing, support: Scaffolding) -> Values:
    room = 10 if _within_ten(*accumulate(question.addends)) else 20  # or more, if it needs them
    if isinstance(question, Missing):
        start, more = question.start, question.answer
        room, wanted = max(room, question.total), more if support == "most" else 0
        frames = paper_frames(start, room=room, wanted=wanted)
    else:
        *given, last = question.addends
        start, more = sum(given), max(last, 0)
        room = max(room, start + more)
        if support == "most":
            frames = paper_frames(start + more, room=room, added=more)
        else:
            frames = paper_frames(start if support == "some" else 0, room=room)
    return {"picture": described(frames, "frames"), "wide": room > 10}


def _within_ten(*numbers: int) -> bool:
    return 0 <= min(numbers) <= max(numbers) <= 10


def _line(item: SheetItem, support: Scaffolding) -> Figure:
    question = item.question
    if isinstance(question, Compare):
        both = (question.left, question.right)
        flags = both if support != "none" else ()
        labelled, numbered = flags if support == "most" else (), _within_ten(*both)
        return blank_line(both, flags=flags, labelled=labelled, numbered=numbered)
    line = mat_of(item)
    assert isinstance(line, Line)
    start, end = line.start, line.marks[-1]
    numbered = _within_ten(start, end)  # the youngest cannot yet count along bare marks
    if isinstance(line, GapLine):  # its hops would be the answer
        if start < 0 or end > 20:
            return gap_line(start, end)
        return blank_line(
            (start, end),
            labelled=(start, end),
            secret=question.answer,
            ball=start,
            flags=[end],
            numbered=numbered,
        )
    ball = start if support != "none" else None
    stops = route(item) if support == "most" else ()
    if isinstance(question, Sum) and is_counted(question) and type(line) is Line:
        return blank_line(
            (start, end), labelled=[start], secret=end, ball=ball, route=stops, numbered=numbered
        )
    return open_line(start, end, ball=ball is not None, route=stops)


def _row(item: SheetItem, support: Scaffolding) -> Values:
    """Beneath the sum comes a line for jottings or, with most support, a way in."""
    row: Values = {"jottings": support != "none", "dots": [], "hint": ""}
    if item.says:  # its task needs the line
        return row | {"jottings": True}
    if support != "most":
        return row
    way = worked(item.question, item.way)
    match question := item.question:
        case Missing(start, total) if start >= 0 and total <= 20:
            row["dots"] = [{"full": start, "crossed": 0, "empty": total - start}]
        case Compare(left, right) if min(left, right) >= 0:
            row["hint"] = translate(
                "sheets.hint.tens" if max(left, right) > 9 else "sheets.hint.count"
            )
        case Compare():
            row["hint"] = translate("sheets.hint.left")
        case Sum() if all(0 <= term <= 10 for term in question.addends):
            row["dots"] = [{"full": n, "crossed": 0, "empty": 0} for n in question.addends if n]
        case Sum() if len(question.addends) > 2 or not question.addends[1]:
            pass
        case Sum() if question.answer >= 0 and question.addends[1] < 0 < question.first <= 10:
            row["dots"] = [{"full": question.answer, "crossed": -question.addends[1], "empty": 0}]
        case Sum() if way and item.way == "columns":
            row["hint"] = translate("sheets.hint.places")
        case Sum() if way and way.tip and abs(question.answer) not in dict(way.tip.values).values():
            row["hint"] = say(way.tip)
        case Sum():
            row["hint"] = _way_in(question)
        case _ if follows := question.follows():
            row["hint"] = say(follows)
    return row


def _way_in(question: Sum) -> str:
    """The sum in easier pieces, as 47 + 30 + 8, unless a piece would be the answer."""
    start, by = question.addends
    tens = abs(by) // 10 * 10 * (1 if by > 0 else -1)
    if tens and by != tens and start * question.answer > 0:
        pieces = [tens, by - tens]
    else:
        pieces = [after - before for before, after in pairwise(jumps(Line.of(question.addends)))]
    helps = len(pieces) == 2 and (pieces[0] % 10 == 0 or (start + pieces[0]) % 10 == 0)
    if not helps or abs(question.answer) in map(abs, pieces):
        return translate(
            "sheets.hint.on" if by > 0 else "sheets.hint.back", start=start, size=abs(by)
        )
    rest = " ".join(f"{'+' if piece > 0 else MINUS} {abs(piece)}" for piece in pieces)
    return translate("sheets.hint.pieces", pieces=f"{number(start)} {rest}")


def _mistake(item: SheetItem, support: Scaffolding) -> Values:
    question = item.question
    assert item.slip
    mistake, wrong = item.slip
    # Several mistakes may give this answer, and the key names only Birdie's.
    clue = nudge(question, wrong, usual=[mistake]) if support == "most" else None
    tell = translate("sheets.tell_birdie", nudge=clue) if clue else ""
    values: Values = {"wrong": number(wrong), "clue": tell, "groups": []}
    if question.hand:
        return values | cards(question.hand, "none")
    return values | {"says": say(question.answered(wrong))}
