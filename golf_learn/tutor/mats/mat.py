"""What every picture can do: take any move that keeps its value, and say what to do next.

Advice is worked out from the picture as it lies, so help carries on from wherever the child has got
to. The pointing hand, the small questions and Birdie's thinking aloud all follow that one advice.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from golf_learn.tutor.equations import Equation
from golf_learn.tutor.messages import Message

Method = Literal["columns", "line"]  # the school's, for two-digit sums


class Moved(NamedTuple):
    """What came of a move. One that cannot be made leaves the mat as it was."""

    mat: "Mat"
    say: Message
    helps: bool = True
    deed: str = ""  # what it may be praised as


@dataclass(frozen=True)
class Ask:
    """A small question."""

    say: Message
    answer: int
    told: Message  # when it is missed
    written: Equation | Message | None = None  # beside the answer box, if not the whole question
    worth: int | None = None  # right too: 60, where the answer is 6 tens
    shows: "Mat | None" = None  # the mat, with what is asked about marked
    makes: int | None = None  # how many of its step's moves it settles, if not all of them
    given: bool = False  # told from the start, for the child to copy
    deed: str = ""


@dataclass(frozen=True)
class Step:
    """What Birdie would do next. The last has no moves, and its last ask wants the answer."""

    why: Message
    told: Message  # what comes of it. A value named `total` is the sum so far.
    moves: tuple[str, ...] = ()
    asks: tuple[Ask, ...] = ()  # before the moves are made
    counts: bool = False  # to make the moves is to do the counting
    shared: tuple[Ask, ...] = ()  # in place of the last step's asks, for a child who only counts


class Mat(ABC):
    """A kind is a frozen dataclass."""

    name: ClassVar[str]  # stored with an attempt, and its icon
    works_it_out: ClassVar[bool] = True  # or else it only shows what the sum is

    @property
    @abstractmethod
    def value(self) -> int:
        """The answer, as it could be counted from the mat. No move in a sum changes it."""

    @abstractmethod
    def moves(self) -> tuple[str, ...]:
        """Those that can be tried. Whether one can be made is often for the child to find out."""

    @abstractmethod
    def play(self, move: str) -> Moved: ...

    @abstractmethod
    def prompt(self) -> Message:
        """What Birdie says before the first move. It leaves the way to the child."""

    @abstractmethod
    def step(self) -> Step: ...

    def laid_out(self) -> "Mat":
        """With anything built that a child could have built."""
        return self

    def unguided(self) -> "Mat":
        """Where the answer is made on the mat: the same, but giving no sign of what is right."""
        return self

    @property
    def made(self) -> int | None:
        """The answer that the child has made on it so far, if it is that sort of mat."""
        return None

    def after(self, moves: Iterable[str]) -> "Mat":
        mat = self
        for move in moves:
            if move in mat.moves():  # unless it was stored by a release whose pictures differed
                mat = mat.play(move).mat
        return mat

    def plan(self) -> Iterator[tuple["Mat", Step]]:
        """Each step from here to the answer, with the mat that it starts from."""
        mat = self
        while True:
            yield mat, (step := mat.step())
            if not step.moves:
                return
            mat = mat.after(step.moves)

    def finished(self) -> "Mat":
        *_, (mat, _) = self.plan()
        return mat


def parts_of(move: str) -> tuple[str, int]:
    """Most moves are a word and a number, such as "hop:-10"."""
    verb, _, number = move.partition(":")
    return verb, int(number or 0)


def changed(counts: tuple[int, ...], place: int, by: int) -> tuple[int, ...]:
    return (*counts[:place], counts[place] + by, *counts[place + 1 :])
