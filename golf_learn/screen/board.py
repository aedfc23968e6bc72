"""Drawing one question: its cards or sum, its picture, and the keypad."""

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
from golf_learn.tutor.ladder import Board
from golf_learn.tutor.ladder.piles import as_sum
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum, written
from golf_learn.tutor.scripts.steps import PLACES, Blocks, Column, Flags, Frames, Hops, Picture
from golf_learn.words import number, say, spoken, translate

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
    scene, question = board.scene, board.question
    picture = _picture(scene, bool(board.piles)) if scene else None
    column = _column(scene.column) if isinstance(scene, Blocks) and scene.column else None
    boxes = _boxes(column) if column and board.entry == "column" else []
    spots = _SPOTS.get(board.glowing, ()) if picture and not board.piles else ()
    return render(
        "board.html",
        board=board,
        whole=_whole(board),
        small=_row(board.small) if board.small else None,
        choices=(question.left, question.right) if isinstance(question, Compare) else (),
        picture=picture,
        spot=next((spot for spot in spots if picture and spot in picture.figure.spots), None),
        column=column,
        boxes=boxes,
        first_box=len(boxes) - len(str(question.answer)),
        hop=_next_hop(scene),
        most_digits=_most_digits(question),
    )


def _whole(board: Board) -> WrittenRow:
    question = board.question
    if not isinstance(question, Hand):
        return _row(question, board.answer)
    if under_the_cards := as_sum(board.piles):
        return WrittenRow(("=", None), _row(under_the_cards, board.answer).label)
    cards = ", ".join(_card_name(card) for card in question.score.cards)
    code = "cards" if board.answer is None else "cards_score"
    return WrittenRow(
        ("=", None), spoken(translate(f"ask.board.{code}", cards=cards, answer=board.answer))
    )


def _row(asked: Sum | Missing | Compare | Message, answer: int | None = None) -> WrittenRow:
    if isinstance(asked, Message):
        place = next((place for place in PLACES if place in asked.code.split(".")), "")
        return WrittenRow((say(asked), None), say(asked), place)
    if isinstance(asked, Compare):
        return WrittenRow((), spoken(translate("ask.compare", left=asked.left, right=asked.right)))
    text = written(asked) if isinstance(asked, Missing) else f"{written(asked)} = ?"
    parts = tuple(None if part == "?" else part for part in text.split())
    return WrittenRow(parts, spoken(text if answer is None else text.replace("?", number(answer))))


def _card_name(card: Card) -> str:
    if card.rank.isdigit():
        return card.rank
    return translate(f"ask.rank.{'one_eyed' if card.one_eyed else card.rank}")


@lru_cache(maxsize=512)
def _picture(scene: Picture, under_cards: bool) -> ScreenPicture:
    match scene:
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


def _next_hop(scene: Picture | None) -> int | None:
    """The size to write on the hop buttons. On the way to a flag, it could be the answer."""
    if not isinstance(scene, Hops) or scene.flag or scene.made + 1 >= len(scene.stops):
        return None
    return abs(scene.stops[scene.made + 1] - scene.stops[scene.made])


def _most_digits(question: Question) -> int:
    """Room for the answer, and for a mistake such as 1005 for 105, whatever the answer is."""
    match question:
        case Sum():
            largest = max(abs(term) for term in question.terms)
        case Missing(start, total):
            largest = max(abs(start), abs(total))
        case _:
            largest = 0
    return max(4, len(str(largest)) + 2)
