"""What is drawn for the worked example. Its picture shows the step that its words tell."""

from itertools import pairwise

from golf_learn.pictures.bar import part_and_whole
from golf_learn.pictures.cards import spots_card
from golf_learn.pictures.doubles import two_rows
from golf_learn.pictures.figure import Figure
from golf_learn.pictures.frames import paper_frames
from golf_learn.pictures.number_line import Journey, flag_line, number_line
from golf_learn.pictures.paper import in_ink, placing_line, whole_and_parts, zero_pairs
from golf_learn.pictures.paper_blocks import BlockPile, worked_blocks
from golf_learn.pictures.rows import DrawnRow, rows
from golf_learn.printing import cells
from golf_learn.printing.layouts import asked, described
from golf_learn.printing.methods import blocks_for, mat_of, method_of, route, worked_column
from golf_learn.printing.pdf import PaperPicture, Values
from golf_learn.printing.sheet import SheetItem
from golf_learn.printing.working import hopping_back, pencil_steps
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.blocks import Blocks
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.doubles import TwoRows
from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.mats.making import Placing
from golf_learn.tutor.mats.renaming import Renaming
from golf_learn.tutor.mats.rows import Rows
from golf_learn.tutor.mats.spots import FIRST_SEEN
from golf_learn.tutor.mats.telling import digit
from golf_learn.tutor.questions import (
    Choose,
    Compare,
    FindMistake,
    Hand,
    Missing,
    Split,
    Spots,
    Sum,
)
from golf_learn.tutor.questions.hand import hand_sum
from golf_learn.words import number, say, translate


def example(item: SheetItem) -> Values:
    question = item.question
    said: Values = {"sum": say(question.answered(question.answer)), "steps": pencil_steps(item)}
    match question:
        case FindMistake():
            return example(SheetItem(question.working, "row")) | said
        case Choose("trade", _, options):
            return said | {"form": "ones", "rows": list(map(_ones_of, options))}
        case Compare():
            said["ringed"] = number(question.answer)
            said |= asked(question)
        case _ if question.equation and (question.working or isinstance(question, Missing)):
            said["sum"] = question.written
        case Hand(hand):
            said["sum"] = hand_sum(hand) or translate("sheets.scores", score=hand.total)
            hop = hopping_back(item)
            said |= example(hop) | {"steps": said["steps"]} if hop else {"picture": None}
            said["form"] = "hands"
            return said | cells.cards(hand, "most", worked=True)
        case Sum() if item.form == "scorecard":
            card = cells.scorecard([(0, item)], "some")
            card["holes"][0]["total"] = number(question.answer)
            return said | {"form": "scorecard"} | card
        case Sum() if method_of(item) == "columns":
            column = worked_column(question)
            done = {"above": list(column.above), "digits": list(column.digits), "boxes": []}
            shown = cells.columns(question, "none") | done | {"picture": _picture(item)}
            return said | {"form": "columns"} | shown
    return said | {"form": "picture", "picture": _picture(item)}


def _ones_of(option: Sum) -> Values:
    """In ten-frames, which show at a glance whether there are enough."""
    had, by = (abs(term) % 10 for term in option.addends)
    if option.addends[1] > 0:
        frames = paper_frames(had + by, room=20, added=by)
    else:
        frames = paper_frames(had, room=20, gone=by * (by <= had), wanted=max(by - had, 0))
    return {"sum": option.written, "picture": described(frames, "frames")}


def _picture(item: SheetItem) -> PaperPicture | None:
    found = _plain_picture(item) or _mats_picture(item)
    return found and described(found[1], found[0])


def _plain_picture(item: SheetItem) -> tuple[str, Figure] | None:
    """For the kinds that paper draws in its own way."""
    method = method_of(item)
    match question := item.question:
        case Compare(left, right):
            return "line", flag_line(min(left, right), max(left, right), rolled=True, paper=True)
        case Spots(count):
            return "spots", spots_card(count, FIRST_SEEN[count], paper=True)
        case Split(whole, part):
            return "parts", whole_and_parts(whole, part, question.answer, dots=whole <= 10)
        case Sum() | Missing() if method == "line":
            return "line", _hopped(item)
        case Sum() if item.way == "tens-first":  # which makes no trade
            places = range(len(str(max(question.addends))))
            lots = (tuple(digit(term, place) for term in question.addends) for place in places)
            return "blocks", worked_blocks(list(map(BlockPile, lots)))
        case Sum() if method in ("blocks", "columns"):
            piles = _sums_piles(question)
            # Beside the columns, a hundred would leave too little room to see a one.
            return "trade", worked_blocks(piles, discs=method == "columns" and len(piles) > 2)
        case Missing(start, total) if method == "frames":
            return "frames", paper_frames(total, added=total - start)
        case Sum() if method == "frames":
            *given, last = question.addends
            added, gone = max(last, 0), max(-last, 0)
            return "frames", paper_frames(sum(given) + added, added=added, gone=gone)
    return None


def _mats_picture(item: SheetItem) -> tuple[str, Figure] | None:
    """The picture that the screen ends on, in ink."""
    match mat := mat_of(item):
        case TwoRows():
            return "counters", in_ink(two_rows(mat.upper, mat.lower, ringed=mat.known))
        case SignCounters(plus, minus):
            return "counters", zero_pairs(plus, minus)
        case Rows(strips):
            laid = [DrawnRow(one.label, one.terms, True, mark=one.mark) for one in strips]
            return "rows", in_ink(rows(laid))
        case Bar():
            return "bar", _bar(mat)
        case Placing():
            return "line", placing_line(mat.marks, mat.named, route=(mat.at, mat.wanted))
        case Renaming():
            return "trade", worked_blocks(_renamed_piles(mat))
        case Blocks():
            counts = (digit(mat.value, place) for place in mat.places)
            return "blocks", worked_blocks([BlockPile((count,)) for count in counts])
        case Line():
            return "line", _hopped(item)
    return None


def _hopped(item: SheetItem) -> Figure:
    stops = route(item)
    journey = Journey(stops[0], tuple(end - start for start, end in pairwise(stops)))
    flag = stops[-1] if isinstance(mat_of(item), GapLine) else None
    return number_line(journey, flag=flag, paper=True)


def _bar(bar: Bar) -> Figure:
    """The number that was asked for stays a question mark, which the words then settle."""
    low, high = sorted(bar.numbers)
    if bar.missing == low + high:
        return in_ink(part_and_whole((None, *bar.numbers), share=bar.numbers[0] / bar.missing))
    return in_ink(part_and_whole((high, low, None), share=low / high))


def _sums_piles(question: Sum) -> list[BlockPile]:
    top, by = question.addends
    done = blocks_for(question).finished()
    assert isinstance(done, Blocks)
    # Trades out of each place when adding, and breaks into it when taking away.
    out = [abs(count) for count in done.carried]
    into = [0, *out]
    if by > 0:
        return [BlockPile((digit(top, p), digit(by, p)), into[p], out[p]) for p in done.places]
    return [
        BlockPile((digit(top, p),), 10 * out[p], broken=into[p], crossed=digit(-by, p))
        for p in done.places
    ]


def _renamed_piles(mat: Renaming) -> list[BlockPile]:
    done = mat.finished()
    assert isinstance(done, Blocks)
    out, into = done.carried, (0, *done.carried)
    return [
        BlockPile(
            (mat.upper[p],),
            max(into[p], 0) + 10 * max(-out[p], 0),
            max(out[p], 0),
            max(-into[p], 0),
        )
        for p in mat.places
    ]
