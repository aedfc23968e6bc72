"""The flags, the plus and minus counters, and the bar on screen."""

from golf_learn.pictures.bar import part_and_whole
from golf_learn.pictures.counters import sign_counters
from golf_learn.pictures.icons import icon
from golf_learn.pictures.number_line import flag_line
from golf_learn.screen.mats.handles import DrawnMat, Drop, Grip, Tool
from golf_learn.tutor.mats.bar import WHOLE, Bar
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.flags import Flags
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.words import translate


def flags(mat: Flags, before: Mat | None) -> DrawnMat:
    figure = flag_line(mat.low, mat.high, rolled=mat.rolled, rolling=before != mat)
    roll = translate("ask.tap.roll")
    grip = Grip("ball", (Drop("roll", "ball", "line"),))
    tool = Tool("roll", roll, icon("ball"), roll, "ArrowRight")
    return DrawnMat(figure, translate("ask.picture.flags"), (grip,), (tool,))


def counters(mat: SignCounters, before: Mat | None) -> DrawnMat:
    pairs_before = before.pairs if isinstance(before, SignCounters) else mat.pairs
    grips = []
    for move in mat.moves():
        own, other = ("plus", "minus") if parts_of(move)[1] > 0 else ("minus", "plus")
        grips.append(Grip(own, (Drop(move, own, other),), move, translate(f"ask.tap.pair_{own}")))
    left = {"plus": mat.plus - mat.pairs, "minus": mat.minus - mat.pairs}
    name = translate("ask.picture.counters", pairs=mat.pairs, **left)
    return DrawnMat(sign_counters(mat.plus, mat.minus, mat.pairs, pairs_before), name, tuple(grips))


def bar(mat: Bar, before: Mat | None, *, tells: bool) -> DrawnMat:
    placed = dict(zip(mat.placed, mat.numbers, strict=False))
    share = None
    if mat.in_hand is None:
        whole, first, _ = every = [placed.get(place, mat.missing) for place in range(3)]
        share = first / whole
        placed = dict(enumerate(every)) if tells else placed
    numbers = [placed.get(place) for place in range(3)]
    fresh = isinstance(before, Bar) and len(before.placed) < len(mat.placed)
    figure = part_and_whole(
        numbers, in_hand=mat.in_hand, fresh=mat.placed[-1] if fresh else None, share=share
    )
    spots = {move: f"place-{parts_of(move)[1]}" for move in mat.moves()}
    tile = Grip("tile", tuple(Drop(move, "tile", spot) for move, spot in spots.items()))
    places = (Grip(spot, (), move, _place_label(move)) for move, spot in spots.items())
    said = [translate("ask.picture.empty") if number is None else number for number in numbers]
    name = translate("ask.picture.bar", whole=said[0], first=said[1], second=said[2])
    return DrawnMat(figure, name, (tile, *places))


def _place_label(move: str) -> str:
    place = parts_of(move)[1]
    return translate("ask.tap.whole" if place == WHOLE else "ask.tap.part", number=place)
