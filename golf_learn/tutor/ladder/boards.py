"""What to show for an attempt, as plain values."""

from dataclasses import dataclass
from typing import Literal

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.ladder.attempt import Attempt
from golf_learn.tutor.ladder.climbing import asks_the_way, can_help, is_shown, taps_on_offer
from golf_learn.tutor.ladder.following import (
    HelpMode,
    current_ask,
    in_turn,
    is_guided,
    mat_of,
    mode_of,
    next_step,
)
from golf_learn.tutor.ladder.moving import ANOTHER
from golf_learn.tutor.ladder.piles import Pile, lay_out
from golf_learn.tutor.ladder.praise import praise
from golf_learn.tutor.ladder.saying import Mood, mood, sentence
from golf_learn.tutor.mats.blocks import SumBlocks
from golf_learn.tutor.mats.mat import Mat
from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question

# Where the answer goes: a box in a row, the boxes of a column sum, one of some choices, the picture
# itself, or nowhere.
Entry = Literal["row", "column", "choice", "made", "none"]


@dataclass(frozen=True)
class Board:
    say: Message
    mood: Mood
    question: Question
    entry: Entry
    piles: tuple[Pile, ...] = ()
    # At the "front" of a class the picture can be moved, and nothing is typed.
    mode: HelpMode | Literal["watching", "front"] | None = None
    mat: Mat | None = None
    before: Mat | None = None  # as it lay a tap ago
    another: str = ""  # the name of the picture that the child may have instead
    small: Equation | Message | None = None  # asked now, on the way to the answer
    taps: tuple[str, ...] = ()
    next_move: str = ""  # the one that Birdie would make
    pointing: bool = False  # to it at once, and not only after a pause
    shown: int | None = None  # a number that Birdie has told, for the child to enter
    answer: int | None = None  # once solved
    last_try: int | None = None  # the wrong answer that a nudge speaks of
    can_help: bool = False
    may_pass: bool = False  # "I don't know yet" takes the place of the help key
    owners: tuple[str, ...] = ()  # the faces of those whose scores are being compared
    pattern: tuple[str, ...] = ()  # the sums just before it, of which it is the next
    timed: bool = False  # the page sends how long the answer took
    on_wall: bool = False  # it is read from across a room, and its answer waits for the teacher
    halved: bool = False  # another stands beside it


def board(attempt: Attempt, prompt: Message | None = None) -> Board:
    question, mode = attempt.question, mode_of(attempt)
    entry = entry_for(question)
    if attempt.solved:
        return _solved(attempt, entry)
    ask, last = current_ask(attempt)
    if ask and not last:  # a small question is typed, however the whole one is answered
        entry = "row"
    mat = (ask and ask.shows) or (mat_of(attempt) if _is_pictured(attempt) else None)
    if asks_the_way(attempt):
        entry = "none"
    elif isinstance(mat, SumBlocks) and mat.written and mode in ("sight", "picture"):
        entry = "column"
    taps = taps_on_offer(attempt)
    advised = next_step(attempt).moves if is_guided(attempt) else ()
    return Board(
        say=sentence(attempt, prompt),
        mood=mood(attempt),
        question=question,
        entry=entry,
        piles=lay_out(question.hand, attempt, mat) if question.hand else (),
        mode=mode,
        mat=mat,
        before=mat_of(attempt, attempt.was) if mat else None,
        another=in_turn(attempt)[1].name if ANOTHER in taps else "",
        small=ask.written if ask and ask.written != question.equation else None,
        taps=taps,
        next_move=next((move for move in advised if move in taps), ""),
        pointing=attempt.pointed or mode == "together",
        shown=ask.answer if ask and is_shown(attempt, ask) else None,
        last_try=attempt.tries[-1] if attempt.nudge and attempt.tries else None,
        can_help=can_help(attempt),
    )


def entry_for(question: Question) -> Entry:
    return "choice" if question.choices else "made" if question.is_made else "row"


def _is_pictured(attempt: Attempt) -> bool:
    return bool(mode_of(attempt)) or attempt.question.is_made


def _solved(attempt: Attempt, entry: Entry) -> Board:
    """The picture finishes itself, from wherever the child left it."""
    question, mode = attempt.question, mode_of(attempt)
    before = mat_of(attempt) if _is_pictured(attempt) else None
    mat = before and before.finished()
    return Board(
        say=praise(attempt),
        mood="cheering",
        question=question,
        entry=entry,
        piles=lay_out(question.hand, attempt, mat) if question.hand else (),
        mode=mode,
        mat=mat,
        before=before,
        answer=question.answer,
    )
