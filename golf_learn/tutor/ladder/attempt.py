"""How far a child has got with one question. It is saved after every tap, so it is plain values."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from golf_learn.tutor.mats.mat import Method
from golf_learn.tutor.questions import Question, from_text

NUDGE, PICTURE, STEPS = 1, 2, 3


_question = lru_cache(maxsize=1024)(from_text)


@dataclass(frozen=True)
class Help:
    """The supports that a question starts with."""

    values: bool = True  # under the cards
    picture: bool = False
    together: bool = False  # Birdie works the sum, and the child does one counting step
    method: Method = "columns"  # for two-digit sums
    signed: bool = False  # −5 + 6 may be written; otherwise it is 6 − 5
    usual_slips: tuple[str, ...] = ()  # ids of the child's own mistakes, likeliest first
    way: str = ""  # one of `WAYS`, whose picture then comes first
    still: bool = False  # the picture is only to look at, until the child needs more
    topic: Literal["", "par", "balls"] = ""  # what a course's running score is about
    on_request: bool = False  # the picture waits to be asked for, unless the child is stuck


@dataclass(frozen=True)
class Attempt:
    kind: str
    text: str
    help: Help = Help()
    tries: tuple[int, ...] = ()  # readable answers to the whole question
    rung: int = 0
    solved: bool = False
    mat: str = ""  # the name of the picture, unless it is the question's first
    moves: tuple[str, ...] = ()  # made on it
    was: tuple[str, ...] = ()  # the same before the last tap, so that pieces can be seen to move
    tried: str = ""  # that tap, if it was made on the picture
    pointed: bool = False  # Birdie is showing the next move
    step: int = 0  # which of the small questions before that move is being asked
    missed: bool = False  # that question, so Birdie is telling it
    unread: bool = False  # the last answer was not a number
    # Or it was the part that a nudge had asked about, or wrong while a move is awaited.
    heard: Literal["", "part", "not-yet"] = ""
    # What Birdie says at the first rung: a nudge, or "up or down?" and then the nudge that fits.
    # Or, where the picture waits, that it can be asked for.
    nudge: Literal["", "plain", "ask-way", "right-way", "wrong-way", "offer"] = ""
    deeds: tuple[str, ...] = ()  # what the child really did, for the praise
    copied: bool = False  # Birdie did the child's share of the work, so it earns nothing

    @property
    def question(self) -> Question:
        return _question(self.kind, self.text)

    @property
    def unaided(self) -> bool:
        return self.solved and self.rung == 0 and not (self.help.picture or self.help.together)
