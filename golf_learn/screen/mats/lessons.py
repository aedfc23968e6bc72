"""The mats that lessons bring in, on screen: doubles, rows, a card's spots and a marked line."""

from golf_learn.pictures.cards import spots_card
from golf_learn.pictures.doubles import two_rows
from golf_learn.pictures.icons import icon
from golf_learn.pictures.number_line import marked_line
from golf_learn.pictures.rows import DrawnRow, rows
from golf_learn.pictures.tools import hop_arrow
from golf_learn.screen.mats.handles import DrawnMat, Drop, Grip, Tool
from golf_learn.tutor.mats.doubles import TwoRows
from golf_learn.tutor.mats.making import Placing
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.tutor.mats.rows import Rows
from golf_learn.tutor.mats.spots import SpotGroups
from golf_learn.words import spoken, translate


def doubles(mat: TwoRows) -> DrawnMat:
    figure = two_rows(mat.upper, mat.lower, ringed=mat.known * mat.ringed)
    name = translate("ask.picture.doubles", upper=mat.upper, lower=mat.lower)
    return DrawnMat(figure, name, (Grip("rows", (), "ring", translate("ask.tap.ring")),))


def spots(mat: SpotGroups) -> DrawnMat:
    name = translate("ask.picture.spots", count=mat.count)
    grip = Grip("card", (), "ring", translate("ask.tap.light"))
    return DrawnMat(spots_card(mat.count, mat.ringed), name, (grip,))


def strips(mat: Rows, before: Mat | None) -> DrawnMat:
    waited = before.waiting if isinstance(before, Rows) else []
    drawn = [
        DrawnRow(strip.label, strip.terms, place not in mat.waiting, place in waited, strip.mark)
        for place, strip in enumerate(mat.strips)
    ]
    name = spoken(translate("ask.picture.rows", rows=[strip.label for strip in mat.strips]))
    lay = Tool("lay", translate("ask.tap.lay"), icon("rows"), key="ArrowRight")
    return DrawnMat(rows(drawn), name, (), (lay,))


def placing(mat: Placing, before: Mat | None) -> DrawnMat:
    came_from = before.at if isinstance(before, Placing) else mat.at
    figure = marked_line(mat.marks, mat.named, mat.at, came_from, counting=mat.guided)
    jumps = (move for move in mat.moves() if move.startswith("to:"))
    grip = Grip("ball", tuple(Drop(move, "ball", f"mark-{parts_of(move)[1]}") for move in jumps))
    tools = (
        Tool("hop:-1", translate("ask.tap.left"), hop_arrow(-1), key="ArrowLeft"),
        Tool("hop:1", translate("ask.tap.right"), hop_arrow(1), key="ArrowRight"),
    )
    name = translate(
        "ask.picture.placing", low=mat.low, high=mat.high, count=mat.marks.index(mat.at)
    )
    return DrawnMat(figure, spoken(name), (grip,), tools)
