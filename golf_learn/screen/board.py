"""Drawing one question: its cards or sum, its picture, and the keypad."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from golf_learn.game.cards import Card
from golf_learn.pictures.blocks import blocks
from golf_learn.pictures.columns import column_sum
from golf_learn.pictures.figure import Box, Figure
from golf_learn.pictures.frames import ten_frames
from golf_learn.pictures.number_line import flag_line, number_line
from golf_learn.screen.templating import render
from golf_learn.tutor.equations import Equation
from golf_learn.tutor.ladder import Board
from golf_learn.tutor.ladder.piles import as_sum
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question
from golf_learn.tutor.scripts.steps import PLACES, Blocks, Column, Flags, Frames, Hops, Picture
from golf_learn.words import say, spoken, translate

# The part of a picture that each tap is made on. Other taps have buttons of their own.
_SPOTS = {
    "add": ("tray", "next"),
    "join": ("lower",),
    "trade": ("upper",),
    "break": ("all",),
    "take": ("all",),
}
_LETTERS = str.maketrans("0123456789", "ghijklmnop")


class ScreenPicture(NamedTuple):
    figure: Figure
    name: str
    key: str  # changes with the drawing, so that the page plays its motion afresh

    def over(self, spot: str) -> str:
        """The style that lays an element over a spot."""
        box: Box = self.figure.spots[spot]
        across, down = 100 / self.figure.width, 100 / self.figure.height
        return (
            f"left:{box.x * across:.1f}%;top:{box.y * down:.1f}%;"
            f"width:{box.width * across:.1f}%;height:{box.height * down:.1f}%"
        )


class WrittenRow(NamedTuple):
    """A question written on one line. None stands where the answer goes."""

    parts: tuple[str | None, ...]
    label: str
    place: str = ""  # when the question is how many ones, tens or hundreds there are


def draw_board(board: Board) -> Markup:
    shown, question = board.picture, board.question
    picture = _picture(shown, bool(board.piles)) if shown else None
    column = _column(shown.column) if isinstance(shown, Blocks) and shown.column else None
    boxes = _boxes(column) if column and board.entry == "column" else []
    spots = _SPOTS.get(board.glowing, ()) if picture and not board.piles else ()
    return render(
        "board.html",
        board=board,
        whole=_whole(board),
        small=_row(board.small) if board.small else None,
        question=question,
        picture=picture,
        spot=next((spot for spot in spots if picture and spot in picture.figure.spots), None),
        column=column,
        boxes=boxes,
        first_box=len(boxes) - len(str(question.answer)),
        hop=_next_hop(shown),
        most_digits=_most_digits(question),
    )


def _whole(board: Board) -> WrittenRow:
    """Where there is no equation, the box follows whatever the question's template draws."""
    question = board.question
    if question.equation:
        return _row(question.equation, board.answer)
    if under_the_cards := as_sum(board.piles):
        return WrittenRow(("=", None), _row(under_the_cards.equation, board.answer).label)
    said = say(question.opening())
    if question.hand:
        cards = ", ".join(map(_card_name, question.hand.cards))
        code = "cards" if board.answer is None else "cards_score"
        said = translate(f"ask.board.{code}", cards=cards, answer=board.answer)
    return WrittenRow(("=", None), spoken(said))


def _row(asked: Equation | Message, answer: int | None = None) -> WrittenRow:
    if isinstance(asked, Message):
        place = next((place for place in PLACES if place in asked.code.split(".")), "")
        return WrittenRow((say(asked), None), say(asked), place)
    parts = tuple(None if part == "?" else part for part in asked.text.split())
    return WrittenRow(parts, spoken(asked.text if answer is None else asked.filled(answer)))


def _card_name(card: Card) -> str:
    if card.rank.isdigit():
        return card.rank
    return translate(f"ask.rank.{'one_eyed' if card.one_eyed else card.rank}")


@lru_cache(maxsize=512)
def _picture(shown: Picture, under_cards: bool) -> ScreenPicture:
    match shown:
        case Frames(filled, room, waiting, added, moved, wanted):
            tray = None if under_cards or not waiting else waiting
            drawn = ten_frames(
                filled, room=room, added=added, wanted=wanted, waiting=tray, moved=moved
            )
            name = translate("ask.picture.frames", tens=filled // 10, ones=filled % 10)
        case Blocks(rows, gone, place, last):
            drawn = blocks(rows, gone=gone, place=place, last=last)
            counts = [sum(row) - taken for row, taken in zip(rows, gone, strict=True)]
            name = translate("ask.picture.blocks", **dict(zip(PLACES, [*counts, 0], strict=False)))
        case Hops(stops, made, asked, flag):
            drawn = number_line(stops, made, asked=asked, flag=flag)
            name = translate("ask.picture.line", start=stops[0], count=made)
        case Flags(low, high, rolled):
            drawn = flag_line(low, high, rolled=rolled)
            name = translate("ask.picture.flags")
    return _keyed(drawn, spoken(name))


@lru_cache(maxsize=512)
def _column(column: Column) -> ScreenPicture:
    top, sign, bottom = column.top, column.sign, column.bottom
    return _keyed(column_sum(top, sign, bottom, above=column.above, digits=column.digits), "")


def _keyed(figure: Figure, name: str) -> ScreenPicture:
    return ScreenPicture(figure, name, f"{crc32(figure.svg.encode()):x}".translate(_LETTERS))


def _boxes(column: ScreenPicture) -> list[tuple[str, str]]:
    """The answer's boxes from left to right, each as its spot and its place."""
    boxes = [(f"digit-{place}", name) for place, name in enumerate(PLACES)]
    return [box for box in reversed(boxes) if box[0] in column.figure.spots]


def _next_hop(shown: Picture | None) -> int | None:
    """The size to write on the hop buttons. On the way to a flag, it could be the answer."""
    if not isinstance(shown, Hops) or shown.flag or shown.made + 1 >= len(shown.stops):
        return None
    return abs(shown.stops[shown.made + 1] - shown.stops[shown.made])


def _most_digits(question: Question) -> int:
    """Room for the answer, and for a mistake such as 1005 for 105, whatever the answer is."""
    return max(4, *(len(digits) + 2 for digits in re.findall(r"\d*", question.written)))
