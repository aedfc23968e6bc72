"""The number line on screen. The ball is dragged, or sent on by a button for each size of hop."""

from itertools import groupby
from typing import Literal

from golf_learn.pictures.number_line import Journey, number_line
from golf_learn.pictures.ruler import NARROW, WIDTH
from golf_learn.pictures.tools import hop_arrow
from golf_learn.screen.mats.handles import DrawnMat, Drop, Grip, Tool
from golf_learn.tutor.equations import total_of
from golf_learn.tutor.mats.free import FreeLine
from golf_learn.tutor.mats.hops import hops_of, in_short, strides
from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.words import spoken, translate

Surface = Literal["desk", "wall", "half-wall"]

_LONGEST_WRITTEN = 32  # characters
_MOST_HOPS = {"wall": 7, "half-wall": 5}  # that have room for their names
_KEYS = {
    "hop:-1": "ArrowLeft", "hop:-10": "Shift+ArrowLeft", "ten:-1": "ArrowDown",
    "hop:1": "ArrowRight", "hop:10": "Shift+ArrowRight", "ten:1": "ArrowUp",
}  # fmt: skip


def draw(
    mat: Line | FreeLine, before: Mat | None, *, tells: bool, withholds: bool, surface: Surface
) -> DrawnMat:
    spaced, joined = _spacing(mat, surface)
    now = _journey(mat, joined)
    was = _journey(before, joined) if isinstance(before, Line | FreeLine) else None
    at = now.stops[-1]
    # Buttons come first among the moves, so a drag is a button's hop wherever it can be.
    landings = {at + sum(hops_of(move, at)): move for move in reversed(mat.moves())}
    if isinstance(mat, FreeLine):
        holding = (at - 4 if at < 0 else max(at - 4, 0), at + 4)
        figure = number_line(now, was, holding=holding, written=_written(mat), landings=landings)
    else:
        gap = isinstance(mat, GapLine)
        counting_down = mat.left and not (gap or mat.is_past or surface == "half-wall")
        unsized = withholds and gap and not mat.left  # the hops are the answer
        written = "" if gap and mat.is_short else _written(mat)
        figure = number_line(
            now,
            was,
            holding=mat.marks,
            flag=mat.marks[-1] if gap else None,
            hidden=None if tells or (mat.is_short and not withholds) else _secret(mat, now),
            strict=withholds,
            hidden_size=mat.value if unsized else None,
            ahead=mat.ahead,
            written="" if unsized and written == str(mat.value) else written,
            aside=translate("ask.board.to_go", count=abs(mat.left)) if counting_down else "",
            landings=landings,
            width=NARROW if surface == "half-wall" else WIDTH,
            spaced=spaced,
        )
    spots = ((f"at:{landing}", move) for landing, move in landings.items())
    drops = tuple(Drop(move, "ball", spot) for spot, move in spots if spot in figure.spots)
    tools = tuple(_tool(move, at) for move in mat.buttons())
    return DrawnMat(figure, _name(mat), (Grip("ball", drops),), tools)


def _journey(mat: Line | FreeLine, joined: bool) -> Journey:
    hops: list[int] = []
    for hop, run in groupby(mat.drawn):
        same = list(run)
        hops += [sum(same)] if joined and abs(hop) >= 10 else same
    return Journey(mat.start, tuple(hops))


def _spacing(mat: Line | FreeLine, surface: Surface) -> tuple[tuple[int, ...], bool]:
    """The stops that a class must be able to read, and whether nine tens are one hop of 90.

    Those still to come are among them, so that the line keeps still as Birdie hops along it.
    """
    if surface == "desk" or isinstance(mat, FreeLine) or mat.is_short:
        return (), False
    finished = mat.finished()
    assert isinstance(finished, Line)
    joined = len(finished.drawn) > _MOST_HOPS[surface]
    return _journey(finished, joined).stops, joined


def _secret(mat: Line, now: Journey) -> int | None:
    """The landing that is left for the child to name."""
    if mat.ahead and mat.ahead.asked == "landing":
        return mat.at + mat.ahead.by
    if isinstance(mat, GapLine) or mat.legs[mat.leg + 1 :]:  # a mark on the way is no answer yet
        return None
    return mat.value if mat.value in now.stops[1:] else None


def _written(mat: Line | FreeLine) -> str:
    """The sum that the hops have made so far."""
    first = () if isinstance(mat, GapLine) else (mat.start,)
    made = strides(mat.start, mat.hops)
    for hops in (made, in_short(made)) if made else ():
        written = total_of(*first, *hops).text.removesuffix(" = ?")
        if len(written) <= _LONGEST_WRITTEN:
            return written
    return ""


def _tool(move: str, at: int) -> Tool:
    verb, size = parts_of(move)
    way, key = "on" if size > 0 else "back", _KEYS.get(move, "")
    arrow = hop_arrow(1 if size > 0 else -1)
    if verb == "hop":
        return Tool(
            move, translate(f"ask.tap.hop_{way}", size=abs(size)), arrow, str(abs(size)), key
        )
    ten = at + sum(hops_of(move, at))
    label = spoken(translate(f"ask.tap.ten_{way}", ten=ten))
    return Tool(move, label, arrow, translate("ask.tap.to", ten=ten), key)


def _name(mat: Line | FreeLine) -> str:
    if not mat.hops:
        return spoken(translate("ask.picture.line_start", start=mat.start))
    hops = [
        translate("ask.picture.on" if hop > 0 else "ask.picture.back", size=abs(hop))
        for hop in strides(mat.start, mat.hops)
    ]
    return spoken(translate("ask.picture.line", start=mat.start, hops=hops))
