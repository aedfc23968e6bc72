"""Drawing one question: its cards or sum, its picture, and the keypad."""

import re
from typing import NamedTuple

from markupsafe import Markup

from golf_learn.activities.kit import Kit
from golf_learn.game.cards import Card
from golf_learn.screen.mats import draw_mat
from golf_learn.screen.mats.line import Surface
from golf_learn.screen.templating import render
from golf_learn.tutor.equations import Equation
from golf_learn.tutor.ladder import Board
from golf_learn.tutor.ladder.piles import as_sum
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.blocks import Column
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question
from golf_learn.words import say, spoken, translate


class WrittenRow(NamedTuple):
    """A question written on one line. None stands where the answer goes."""

    parts: tuple[str | None, ...]
    label: str
    place: str = ""  # when the question is how many ones, tens or hundreds there are


def draw_board(board: Board, kit: Kit | None = None) -> Markup:
    question, whole, column = board.question, _whole(board), _column(board)
    worked = board.mode in ("together", "watching") and board.mat and board.mat.works_it_out
    tells = board.answer is not None or bool(worked)
    # Under a column sum that Birdie has filled in, the last answer still needs its box.
    small = _row(board.small) if board.small else None
    if column and board.entry == "row" and board.answer is None:
        small = small or whole
    surface: Surface = "half-wall" if board.halved else "wall" if board.on_wall else "desk"
    return render(
        "board.html",
        board=board,
        kit=kit or Kit(),
        whole=whole,
        small=small,
        question=question,
        drawn=board.mat
        and draw_mat(
            board.mat, board.before, tells=tells, withholds=_withholds(board), surface=surface
        ),
        column=column,
        places=PLACES,
        card_names=_card_names,
        first_box=len(column.digits) - len(str(question.answer)) if column else 0,
        most_digits=_most_digits(question),
    )


def _withholds(board: Board) -> bool:
    """Unless Birdie is working it herself, or has had to tell it."""
    is_hers = board.mode in ("watching", "together") or board.shown is not None
    return board.on_wall and board.answer is None and not is_hers


def _column(board: Board) -> Column | None:
    """A child who can only count is not shown one."""
    mat = None if board.mode == "together" else board.mat
    if not (isinstance(mat, AddingBlocks | TakingBlocks) and mat.written):
        return None
    if not _withholds(board):
        return mat.column
    # The last digit to be written would finish the answer, which waits for the teacher.
    shown, digits = len(str(mat.value)) - 1, mat.column.digits
    return mat.column._replace(digits=(*digits[:shown], *[None] * len(digits[shown:])))


def _whole(board: Board) -> WrittenRow:
    """Where there is no equation, the box follows whatever the question's template draws."""
    question = board.question
    if question.equation:
        return _row(question.equation, board.answer)
    if under_the_cards := as_sum(board.piles):
        return WrittenRow(("=", None), _row(under_the_cards.equation, board.answer).label)
    said = say(question.opening())
    if question.hand:
        cards = _card_names(question.hand.cards)
        code = "cards" if board.answer is None else "cards_score"
        said = translate(f"ask.board.{code}", cards=cards, answer=board.answer)
    return WrittenRow(("=", None), spoken(said))


def _row(asked: Equation | Message, answer: int | None = None) -> WrittenRow:
    if isinstance(asked, Message):
        place = next((place for place in PLACES if place in asked.code.split(".")), "")
        return WrittenRow((say(asked), None), say(asked), place)
    parts = tuple(None if part == "?" else part for part in asked.text.split())
    return WrittenRow(parts, spoken(asked.text if answer is None else asked.filled(answer)))


def _card_names(cards: tuple[Card, ...]) -> list[str]:
    return list(map(_card_name, cards))


def _card_name(card: Card) -> str:
    if card.rank.isdigit():
        return card.rank
    return translate(f"ask.rank.{'one_eyed' if card.one_eyed else card.rank}")


def _most_digits(question: Question) -> int:
    """Room for the answer, and for a mistake such as 1005 for 105, whatever the answer is."""
    return max(4, *(len(digits) + 2 for digits in re.findall(r"\d*", question.written)))
