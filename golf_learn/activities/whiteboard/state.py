"""All that a whiteboard remembers. It is stored as its browser's place, and nowhere else."""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from golf_learn.activities.golf.state import Game
from golf_learn.activities.player import Settings
from golf_learn.activities.rounds import Round, RoundItem
from golf_learn.tutor.questions import Question, from_text

S = TypeVar("S")
BoardPage = Literal["menu", "typing", "sum", "units", "lessons", "lesson", "courses", "hole"]

# The taps in the bar under every scene. A clicker sends the first two.
FORWARD, BACKWARD, REVEAL = "forward", "backward", "reveal"
SECOND = "second/"  # before each tap on the second of two pictures


@dataclass(frozen=True)
class Deed:
    side: int  # which of the pictures it was done to
    move: str  # one of the mat's, or a whole step of Birdie's


@dataclass(frozen=True)
class Demonstration:
    """The teacher's own sum, or a hand."""

    kind: str
    text: str
    pictures: tuple[str, ...] = ()  # one, or two side by side
    choosing: int | None = 0  # the side whose picture is being chosen, while the sum stands bare
    deeds: tuple[Deed, ...] = ()
    revealed: bool = False
    tried: int | None = None  # the class's answer, until the next tap

    @property
    def question(self) -> Question:
        return from_text(self.kind, self.text)


@dataclass(frozen=True)
class Moment(Generic[S]):
    """A lesson or a hole as it stood after one tap."""

    state: S
    told: bool = False  # the answer was revealed, so nobody is praised for it


@dataclass(frozen=True)
class ClassLesson:
    items: tuple[RoundItem, ...]
    moments: tuple[Moment[Round], ...]  # the last is now. Each is without the items


@dataclass(frozen=True)
class Whiteboard:
    """A sum, a lesson or a hole waits while the teacher turns aside to something else."""

    settings: Settings = field(default_factory=Settings)  # the class's
    page: BoardPage = "menu"
    turned_from: BoardPage = "menu"  # to the menu, or to typing
    refused: str = ""  # what was typed, and cannot be shown
    unit: str = ""  # whose lessons are listed
    leaf: int = 0  # of that list
    rules: str = ""  # of the last hole, by which hands are dealt too
    sum: Demonstration | None = None
    last_sum: Demonstration | None = None  # which that took the place of
    lesson: ClassLesson | None = None
    hole: tuple[Moment[Game], ...] = ()
