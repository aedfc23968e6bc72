"""Where a browser can be: a class for each screen, with what that screen must remember.

Each `name` and each field's name is stored, so none may change once it is released.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from golf_learn.activities.whiteboard.state import Whiteboard
from golf_learn.play.draft import Draft
from golf_learn.records.browsers import WHITEBOARD

SeatKind = Literal["child", "guest", "bot"]


@dataclass(frozen=True)
class Who:
    name: ClassVar = "who"
    page: int = 0


@dataclass(frozen=True)
class Animal:
    name: ClassVar = "animal"


@dataclass(frozen=True)
class Age:
    name: ClassVar = "age"
    animal: str


@dataclass(frozen=True)
class FirstGame:
    name: ClassVar = "first-game"
    id: str


@dataclass(frozen=True)
class AgeAgain:
    name: ClassVar = "age-again"


@dataclass(frozen=True)
class Home:
    name: ClassVar = "home"


@dataclass(frozen=True)
class MyWork:
    name: ClassVar = "work"


@dataclass(frozen=True)
class Stickers:
    name: ClassVar = "stickers"


@dataclass(frozen=True)
class Album:
    name: ClassVar = "album"
    place: str
    holding: str = ""  # the sticker that the next tap on the picture puts there


@dataclass(frozen=True)
class Bag:
    name: ClassVar = "bag"
    trying: str = ""  # a keepsake that is not yet theirs
    chosen: bool = False  # they have just made one theirs


@dataclass(frozen=True)
class MatState:
    picture: Literal["blocks", "line"] = "blocks"
    numbers: tuple[int, ...] = ()  # how many lie in each place, or the ball's start and its hops


@dataclass(frozen=True)
class OnTheMat:
    name: ClassVar = "mat"
    now: MatState = MatState()
    earlier: tuple[MatState, ...] = ()  # what undo goes back through
    was: MatState = MatState()  # before the last tap
    tried: str = ""  # that tap


@dataclass(frozen=True)
class Course:
    name: ClassVar = "course"
    page: int | None = None  # None for the one with the lesson that glows
    left: str | None = None  # or with this lesson, which the child has just left half way


@dataclass(frozen=True)
class InLesson:
    name: ClassVar = "lesson"
    id: str


@dataclass(frozen=True)
class ShowingUnit:
    name: ClassVar = "unit"
    id: str


@dataclass(frozen=True)
class InPractice:
    name: ClassVar = "practice"
    skill: str | None = None  # that a grown-up has set. None for today's round


@dataclass(frozen=True)
class InPuzzles:
    name: ClassVar = "puzzles"


@dataclass(frozen=True)
class InCheckUp:
    name: ClassVar = "check-up"
    id: str
    begun: bool = False  # they have heard how it works
    just_finished: bool = False


@dataclass(frozen=True)
class MyFacts:
    name: ClassVar = "facts"
    taking: bool = False


@dataclass(frozen=True)
class Seats:
    name: ClassVar = "seats"
    draft: Draft
    joined: str | None = None  # the id of a child who has just come in, and needs a seat


@dataclass(frozen=True)
class PickSeat:
    name: ClassVar = "pick"
    draft: Draft
    kind: SeatKind
    page: int = 0


@dataclass(frozen=True)
class NewAnimal:
    name: ClassVar = "new-animal"
    draft: Draft


@dataclass(frozen=True)
class NewAge:
    name: ClassVar = "new-age"
    draft: Draft
    animal: str


@dataclass(frozen=True)
class Tour:
    name: ClassVar = "tour"
    draft: Draft


@dataclass(frozen=True)
class Options:
    name: ClassVar = "options"
    draft: Draft
    said: str = "first"  # the code of what Birdie says about the last choice


@dataclass(frozen=True)
class EndOldGame:
    name: ClassVar = "end-old-game"
    draft: Draft


@dataclass(frozen=True)
class Rejoin:
    name: ClassVar = "rejoin"
    id: str
    here: tuple[str, ...] = ()  # the ids of the children who have signed in again
    joined: str | None = None  # and of one more, who has just done so


@dataclass(frozen=True)
class InGame:
    name: ClassVar = "game"
    id: str
    claimed: str = ""  # see `Game.claimed`


@dataclass(frozen=True)
class OnWhiteboard:
    name: ClassVar = WHITEBOARD
    board: Whiteboard = field(default_factory=Whiteboard)


# Where a classmate who signs in for a seat goes afterwards. Only its fields are stored, and they
# tell the two apart.
SeatWanted = Seats | Rejoin


@dataclass(frozen=True)
class Classes:
    name: ClassVar = "classes"
    page: int = 0
    back: SeatWanted | None = None


@dataclass(frozen=True)
class Names:
    name: ClassVar = "names"
    group: str  # the id of a class
    page: int = 0
    back: SeatWanted | None = None


@dataclass(frozen=True)
class Pictures:
    name: ClassVar = "pictures"
    child: str
    tapped: tuple[str, ...] = ()
    missed: bool = False
    back: SeatWanted | None = None


HomeDoor = Who | Animal | Age
SchoolDoor = Classes | Names | Pictures
Setup = Seats | PickSeat | NewAnimal | NewAge | Tour | Options | EndOldGame | Rejoin
Rounds = InLesson | ShowingUnit | InPractice | InPuzzles | InCheckUp
Learning = OnTheMat | Course | Rounds | MyFacts
Prizes = Stickers | Album | Bag
Arrival = FirstGame | AgeAgain | Home | MyWork
Screen = HomeDoor | SchoolDoor | Arrival | Prizes | Learning | Setup | InGame | OnWhiteboard


@dataclass(frozen=True)
class Place:
    screen: Screen
    child_id: str | None = None  # who is signed in
    held_tap: str | None = None  # one that waits for the answer to "Still you?"
