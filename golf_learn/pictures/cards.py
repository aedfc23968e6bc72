"""Playing cards for a child who counts pips: one big rank, and no corner pip to count twice."""

import re
from functools import cache

from markupsafe import Markup

from golf_learn.game.cards import RANKS, SUITS, Card
from golf_learn.pictures.art import require, shapes
from golf_learn.pictures.colours import GLOW, INK, ONES_TEXT
from golf_learn.pictures.figure import Box, Figure, figure
from golf_learn.pictures.svg import svg, tag, text

_RED = "#d1242f"
_EDGE = "#cfc6b4"
_ROBES = {"S": "#3d7fd9", "H": "#ef5350", "D": "#ff8f3d", "C": "#35a867", "": "#22a6b3"}
_NOT_INK = re.compile(f'(fill|stroke)="(?!none|{INK})[^"]+"')
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}

# Each outline fits a box 20 wide and is drawn relative to its centre.
_PIPS = {
    "S": "m0-10c-4 5-9 7-9 12 0 4 5 6 8 2l-2 6h6l-2-6c3 4 8 2 8-2 0-5-5-7-9-12z",
    "H": "m0 9.5c-15-10-9-18-4.5-18q3 0 4.5 3.5 1.5-3.5 4.5-3.5c4.5 0 10.5 8-4.5 18z",
    "D": "m0-10q4 6 8.5 10-4.5 4-8.5 10-4-6-8.5-10 4.5-4 8.5-10z",
    "C": "m-3-2a4.6 4.6 0 1 1 6 0 4.6 4.6 0 1 1-2 6l2 6h-6l2-6a4.6 4.6 0 1 1-2-6z",
    "": "m-8 0a8 8 0 0 0 16 0 8 8 0 0 0-16 0z",
}

_Spot = tuple[float, float]


def _grid(columns: tuple[float, ...], rows: tuple[float, ...]) -> tuple[_Spot, ...]:
    return tuple((x, y) for y in rows for x in columns)


def _five(top: float) -> tuple[_Spot, ...]:
    return ((23, top), (77, top), (50, top + 11.5), (23, top + 23), (77, top + 23))


# For each rank, the scale of a pip and the centres in counting order. The patterns are those of
# dice where there is one, and ten is two fives.
_LAYOUTS: dict[str, tuple[float, tuple[_Spot, ...]]] = {
    "A": (2.8, _grid((50,), (84,))),
    "2": (1.7, _grid((50,), (62, 109))),
    "3": (1.5, ((50, 62), (28, 106), (72, 106))),
    "4": (1.5, _grid((29, 71), (64, 109))),
    "5": (1.35, ((26, 58), (74, 58), (50, 87), (26, 116), (74, 116))),
    "6": (1.2, _grid((29, 71), (56, 87, 118))),
    "7": (1.15, (*_grid((22, 78), (56, 87, 118)), (50, 87))),
    "8": (1.15, (*_grid((21, 79), (56, 87, 118)), *_grid((50,), (71, 103)))),
    "9": (1.12, _grid((21, 50, 79), (56, 87, 118))),
    "10": (0.95, (*_five(51), *_five(101))),
}
_RING = 12  # radius, at scale 1, of the ring round a counted pip


@cache
def card_face(card: Card, *, paper: bool = False, counted: int = 0) -> Markup:
    """A card with its first `counted` pips ringed. `paper` draws it for a photocopier."""
    require(card.rank, RANKS, "rank")
    if card.suit:
        require(card.suit, SUITS, "suit")
    colour = _RED if card.suit in ("H", "D") and not paper else INK
    return svg(
        100,
        140,
        _blank(INK if paper else _EDGE),
        _court(card, colour, paper)
        if card.rank in _COURTS
        else _pips(card, colour, paper, counted),
        text(card.rank, 9, 36, 38, class_="rank", fill=colour, font_weight=700, text_anchor=None),
    )


def spots_card(count: int, ringed: int = 0, *, paper: bool = False) -> Figure:
    """A card with no number on it, so that only its spots can tell. The spot is "card"."""
    box = Box(0, 0, 200, 280)
    spots = _pips(Card(str(count), "H"), INK if paper else _RED, paper, ringed)
    pips = tag("g", spots, transform="translate(0 -17)")
    face = tag("g", _blank(INK if paper else _EDGE), pips, transform="scale(2)")
    return figure(box.width, box.height, face, spots={"card": box})


def _blank(edge: str) -> Markup:
    return tag("rect", x=1, y=1, width=98, height=138, rx=11, fill="#fff", stroke=edge)


def _pips(card: Card, colour: str, paper: bool, counted: int) -> Markup:
    scale, spots = _LAYOUTS[card.rank]
    if paper:
        scale = min(scale, 1.5)  # a big solid pip photocopies as a blot
    centres = [(round(x / scale, 1), round(y / scale, 1)) for x, y in spots]
    wash, line = ("none", INK) if paper else (GLOW, ONES_TEXT)
    rings = (
        tag("circle", class_="counted", cx=x, cy=y, r=_RING, fill=wash, stroke=line)
        for x, y in centres[: max(counted, 0)]
    )
    pips = (tag("path", class_="pip", d=f"M{x:g} {y:g}{_PIPS[card.suit]}") for x, y in centres)
    return tag("g", *rings, *pips, class_="pips", fill=colour, transform=f"scale({scale:g})")


def _court(card: Card, colour: str, paper: bool) -> Markup:
    person = shapes("cards", "one-eyed-jack" if card.one_eyed else _COURTS[card.rank])
    if paper:
        person = Markup(_NOT_INK.sub(r'\1="#fff"', str(person)))
    robed = tag("g", person, color=_ROBES[card.suit])
    if not card.suit:
        return robed
    # The suit sits in a disc so that it is not taken for a pip: a King is worth 0, not 1.
    disc, sign = ("#fff", INK) if paper else (colour, "#fff")
    return (
        robed
        + tag("circle", cx=80, cy=20, r=13, fill=disc, stroke=colour)
        + tag("path", d=f"M100 25{_PIPS[card.suit]}", fill=sign, transform="scale(.8)")
    )
