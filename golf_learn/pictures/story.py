"""A story acted out: a row for each amount, with its animal, its things and its number."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from markupsafe import Markup

from golf_learn.pictures.art import drawing
from golf_learn.pictures.characters import face
from golf_learn.pictures.colours import INK, TENS
from golf_learn.pictures.figure import RULE, Box, Figure, figure, moving, placed, rect
from golf_learn.pictures.svg import tag, text
from golf_learn.words import translate

_WIDTH, _ROW = 640, 92
_LEFT, _ROOM = 132, 410  # of the things
_MOST_LOOSE = 12  # after that, tens go in bags
_BAG = 1.6  # as wide as so many things
_ART = {
    "balls": ("icons", "ball"),
    "stars": ("icons", "star"),
    "cupcakes": ("stickers", "cupcake"),
    "kites": ("stickers", "kite"),
    "flowers": ("stickers", "flower"),
}
_WASHES = {"came": "#dff3e2", "went": "#fde8e4", "more": "#fff3d6", "fewer": "#fff3d6"}
# An arrow towards the animal or away from it, and up or down for a comparison.
_ARROWS = {
    "came": ("m18 0h-36m15-15-15 15 15 15", "#1b7a3d"),
    "went": ("m-18 0h36m-15-15 15 15-15 15", "#c2362b"),
    "more": ("m0 18v-36m-15 15 15-15 15 15", INK),
    "fewer": ("m0-18v36m-15-15 15 15 15-15", INK),
}


class Acted(Protocol):
    @property
    def owners(self) -> tuple[str, ...]: ...
    @property
    def count(self) -> int | None: ...
    @property
    def event(self) -> str: ...


def thing(name: str) -> Markup:
    return drawing(*_ART[name])


def acted_out(
    amounts: Sequence[Acted], things: str, *, told: int | None = None, answer: int | None = None
) -> Figure:
    """Only the first `told` rows are there, the last of them arriving. `answer` lifts the cover."""
    counts = [amount.count or answer or 0 for amount in amounts]
    bagged = max(counts) > _MOST_LOOSE
    cell = min(58, _ROOM / max(n // 10 * _BAG + n % 10 if bagged else n for n in counts))
    parts: list[Markup] = []
    for place, (amount, count) in enumerate(list(zip(amounts, counts, strict=True))[:told]):
        row = Box(2, place * _ROW + 3, _WIDTH - 4, _ROW - 6)
        parts += [rect(row, 18, fill=_WASHES.get(amount.event, "#eef4fb")), *_actors(amount, row)]
        drawn = list(_things(count, things, row, cell, bagged=bagged) if count else _cover(row))
        # What goes leaves its place in the first row, so that nothing is there twice.
        if place == 0 and told != 1 and amounts[1].event == "went" and not bagged:
            gone = min(counts[1], count)
            drawn[count - gone : count] = [
                tag("g", one, opacity=0.14) for one in drawn[count - gone : count]
            ]
        if told == place + 1:
            motion = {"came": "come", "went": "go-off"}.get(amount.event, "arrive")
            drawn = [moving(motion, one, turn=3 * turn) for turn, one in enumerate(drawn)]
        parts.append(tag("g", *drawn, opacity=0.55 if amount.event == "fewer" else None))
        parts.append(text(str(count or "?"), _WIDTH - 50, row.centre[1] + 19, 54))
    return figure(_WIDTH, _ROW * len(amounts), *parts)


def _actors(amount: Acted, row: Box) -> Iterator[Markup]:
    size = 78 if len(amount.owners) == 1 and not amount.event else 62
    for place, owner in enumerate(amount.owners):
        yield placed(face(owner), Box(8 + 58 * place, row.centre[1] - size / 2, size, size))
    if amount.event:
        path, colour = _ARROWS[amount.event]
        look = {"stroke_width": 7, "stroke_linecap": "round", "stroke_linejoin": "round"}
        yield tag("path", d=f"M98 {row.centre[1]:g}{path}", fill="none", stroke=colour, **look)


def _things(count: int, things: str, row: Box, cell: float, *, bagged: bool) -> Iterator[Markup]:
    bags, loose = divmod(count, 10) if bagged else (0, count)
    left, bag = float(_LEFT), min(_BAG * cell, 72)
    for index, size in enumerate([bag] * bags + [cell] * loose):
        box, left = Box(left, row.centre[1] - size / 2, size, size), left + size
        yield _bag(box) if index < bags else placed(thing(things), box)


def _bag(box: Box) -> Markup:
    sack = "M14 4h20l-5 9C52 24 50 46 36 46H12C-2 46-4 24 19 13z"
    drawn = tag("path", d=sack, fill=TENS) + text("10", 24, 39, 25, fill="#fff")
    return tag(
        "g", drawn, transform=f"translate({box.x:.1f} {box.y:.1f}) scale({box.width / 49:.3f})"
    )


def _cover(row: Box) -> Iterator[Markup]:
    """Always one size, so that it is no clue."""
    box = Box(_LEFT, row.y + 10, 250, row.height - 20)
    outline = rect(box, 30, fill="#fff", stroke=RULE, stroke_width=3, stroke_dasharray="9 7")
    yield outline + text(
        translate("story.how_many"), box.centre[0], box.centre[1] + 11, 30, fill=RULE
    )
