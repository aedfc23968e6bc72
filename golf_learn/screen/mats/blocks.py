"""Blocks on screen. A tap joins them or takes one away, and a drag across a column exchanges."""

from collections.abc import Iterator
from functools import lru_cache

from golf_learn.pictures.block_layout import BlockLayout, Heaps
from golf_learn.pictures.blocks import blocks
from golf_learn.pictures.tools import exchange, one_more
from golf_learn.screen.mats.handles import DrawnMat, Drop, Grip, Tool
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.blocks import Blocks, SumBlocks
from golf_learn.tutor.mats.card_blocks import CardBlocks
from golf_learn.tutor.mats.free import FreeBlocks
from golf_learn.tutor.mats.making import Building
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.tutor.mats.renaming import Renaming
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.words import translate

_KEYS = {
    "build:0": "O", "build:1": "T", "build:2": "H",
    "trade:0": "G", "trade:1": "Shift+G", "break:1": "B", "break:2": "Shift+B",
}  # fmt: skip


def draw(
    mat: SumBlocks | FreeBlocks | Building | Renaming | CardBlocks, before: Mat | None
) -> DrawnMat:
    now = _heaps(mat)
    was = _heaps(before) if isinstance(before, Blocks) else now
    if isinstance(mat, SumBlocks):
        room, discs = _room(mat.opening())
    else:
        room, discs = (Heaps(mat.room, mat.lower),), mat.in_discs
    layout = BlockLayout.to_hold([now, was, *room], discs=discs)
    figure = blocks(now, layout, was, lit=mat.lit, tray=isinstance(mat, TakingBlocks))
    return DrawnMat(figure, _name(mat), tuple(_grips(mat)), tuple(_tools(mat, discs)))


@lru_cache(maxsize=256)
def _room(opening: SumBlocks) -> tuple[tuple[Heaps, ...], bool]:
    """How the blocks will lie on Birdie's own way to the answer."""
    first = _heaps(opening)._replace(open=_open(opening))
    plan = (_heaps(mat) for mat, _ in opening.plan() if isinstance(mat, Blocks))
    return (first, *plan), opening.in_discs


def _open(mat: SumBlocks) -> tuple[bool, ...]:
    digits = max(len(str(mat.bottom)), 2 * isinstance(mat, AddingBlocks))
    return tuple(place < digits for place in mat.places)


def _heaps(mat: Blocks) -> Heaps:
    heaps = Heaps(mat.upper, mat.lower)
    if isinstance(mat, TakingBlocks):
        return heaps._replace(wanted=mat.wanted, open=_open(mat))
    if isinstance(mat, AddingBlocks) and mat.unbuilt:
        return heaps._replace(open=_open(mat))
    return heaps


def _label(move: str) -> str:
    verb, place = parts_of(move)
    return translate(f"ask.tap.{PLACES[place]}.{verb}")


def _grips(mat: Blocks) -> Iterator[Grip]:
    moves = mat.moves()
    away = "foot" if isinstance(mat, TakingBlocks) else "off"
    for place in reversed(mat.places):
        take, join = f"take:{place}", f"join:{place}"
        drops = (
            Drop(take, f"last-{place}", away),
            Drop(f"trade:{place}", f"ten-{place}", f"upper-{place + 1}"),
            Drop(f"break:{place}", f"last-{place}", f"upper-{place - 1}"),
        )
        offered = tuple(drop for drop in drops if drop.move in moves and mat.upper[place])
        if take in moves:
            cue = "down" if isinstance(mat, TakingBlocks) and _open(mat)[place] else ""
            yield Grip(f"upper-{place}", offered, take, _label(take), cue)
        elif offered:
            trade = f"trade:{place}" if mat.upper[place] >= 10 else ""
            yield Grip(f"upper-{place}", offered, also=trade)
        if join in moves:
            drop = Drop(join, f"lower-{place}", f"upper-{place}")
            yield Grip(f"lower-{place}", (drop,), join, _label(join), "up")


def _tools(mat: Blocks, discs: bool) -> Iterator[Tool]:
    for move in mat.moves():
        verb, place = parts_of(move)
        if verb == "build":
            picture, drop = one_more(place, discs=discs), Drop(move, "tool", "mat")
            yield Tool(move, _label(move), picture, f"+{10**place}", _KEYS[move], drop)
        elif verb in ("trade", "break"):
            picture = exchange(place - (verb == "break"), breaking=verb == "break")
            yield Tool(move, _label(move), picture, _caption(verb, place), _KEYS[move])


def _caption(verb: str, place: int) -> str:
    """Where a school has the one word for both ways, each button says what it makes."""
    if translate("ask.tap.trade") == translate("ask.tap.break"):
        return translate(f"ask.tap.{PLACES[place]}.{verb}_makes")
    return translate(f"ask.tap.{verb}")


def _name(mat: Blocks) -> str:
    def counts(heap: tuple[int, ...]) -> dict[str, int]:
        return dict(zip(PLACES, (*heap, 0), strict=False))

    upper = translate("ask.picture.blocks", **counts(mat.upper))
    if isinstance(mat, TakingBlocks):
        return translate("ask.picture.taking", upper=upper, left=mat.left)
    if any(mat.lower):
        return translate("ask.picture.adding", upper=upper, **counts(mat.lower))
    return upper
