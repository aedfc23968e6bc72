"""A child as the activities see them."""

from dataclasses import dataclass, field, replace
from textwrap import wrap
from typing import Literal, TypedDict, Unpack

from golf_learn.activities.kit import KEEPSAKES, Kit, StuckOn
from golf_learn.activities.small_cards import MOST_HELD_BACK
from golf_learn.game.bots import Level, PlayingStrength
from golf_learn.tutor.learner import Learner

AGES = (5, 6, 7, 8, 9, 10)
LENGTHS = (3, 9, 18)
OLDER = 8  # from this age there is no gentle start, games are longer, and they add for Birdie too
QUIET_FROM = 9
LONGEST_CALLED = 20  # letters of a name that fit in a sentence or on a button


@dataclass(frozen=True)
class Settings:
    """What a grown-up can set, for one child or for a class."""

    age: int = 6
    method: Literal["columns", "line"] = "columns"
    sound: bool = True
    lucky_deals: bool = True
    adds_birdie: Literal["by-age", "child", "ask", "birdie"] = "by-age"
    no_minus: bool = False
    timing: bool = True  # of number facts, silently
    activity: Literal["any", "game", "lesson", "practice"] = "any"  # opens on signing in
    focus: str | None = None  # a skill id
    look: Literal["by-age", "playful", "quiet"] = "by-age"
    calm: bool = False  # nothing moves on by itself

    @property
    def quiet(self) -> bool:
        return self.age >= QUIET_FROM if self.look == "by-age" else self.look == "quiet"

    @property
    def who_adds_birdie(self) -> str:
        by_age = "child" if self.age >= OLDER else "ask"
        return by_age if self.adds_birdie == "by-age" else self.adds_birdie


@dataclass(frozen=True)
class Start:
    """How far a child has come through the gentle start."""

    first_game: bool = True  # until they have finished one
    held_back: int = MOST_HELD_BACK  # how many of the highest ranks are still kept from them


@dataclass(frozen=True)
class Profile:
    """What the app has learned about a child, and what they last chose."""

    learner: Learner = field(default_factory=Learner)
    forms: dict[str, PlayingStrength] = field(default_factory=dict)  # by the name of the rules
    taught: tuple[str, ...] = ()  # the rules whose first hole they have played
    lessons_done: tuple[str, ...] = ()
    rules: str | None = None
    length: int | None = None
    level: Level = "gentle"
    memory: bool = False
    wins: int = 0  # games in a row at this level
    start: Start | None = None  # read it from `Player.start`
    shown: tuple[str, ...] = ()  # the facts of scoring that they have been shown
    lessons_known: tuple[str, ...] = ()  # passed over, by showing that they knew the unit
    last_lesson: str | None = None  # the last that they played to its end, flag or no flag
    missed_lesson: str | None = None  # the last that earned no flag
    first_lesson: str | None = None  # where the opening check-up said to start
    ways: tuple[str, ...] = ()  # of working a sum, that they have met
    typing: tuple[int, ...] = ()  # their latest times to type a number that was shown, in ms
    kit: Kit = field(default_factory=Kit)
    album: tuple[StuckOn, ...] = ()

    @property
    def lessons_passed(self) -> set[str]:
        return {*self.lessons_done, *self.lessons_known}


class _ProfileChanges(TypedDict, total=False):
    """So that mypy can check the calls of `Player.remembering`."""

    learner: Learner
    forms: dict[str, PlayingStrength]
    taught: tuple[str, ...]
    lessons_done: tuple[str, ...]
    rules: str | None
    length: int | None
    level: Level
    memory: bool
    wins: int
    start: Start
    shown: tuple[str, ...]
    lessons_known: tuple[str, ...]
    last_lesson: str | None
    missed_lesson: str | None
    first_lesson: str | None
    ways: tuple[str, ...]
    typing: tuple[int, ...]
    kit: Kit
    album: tuple[StuckOn, ...]


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    animal: str
    settings: Settings = field(default_factory=Settings)
    profile: Profile = field(default_factory=Profile)

    @property
    def called(self) -> str:
        """What Birdie calls them: as much of a very long name as ends at a space or a hyphen."""
        if len(self.name) <= LONGEST_CALLED:
            return self.name
        return "".join(wrap(self.name, LONGEST_CALLED)[:1]).rstrip("-")

    @property
    def rules(self) -> str:
        """The game that is one tap from home. A visit to another course never changes it."""
        if self.profile.rules in ("little", "family"):
            return self.profile.rules
        return "little" if self.settings.age <= AGES[0] else "family"

    @property
    def face(self) -> str:
        return self.wearing(self.animal)

    def wearing(self, animal: str) -> str:
        hat = self.profile.kit.hat
        return f"{animal}+{hat}" if hat in KEEPSAKES["hat"] else animal

    def form(self, rules: str) -> PlayingStrength:
        """On a course that is new to them, the first guess is how they play Family Golf."""
        forms = self.profile.forms
        return forms.get(rules) or PlayingStrength(forms.get("family", PlayingStrength()).strength)

    @property
    def length(self) -> int:
        return self.profile.length or (9 if self.settings.age >= OLDER else 3)

    @property
    def start(self) -> Start:
        """A child who played under version 0.1.0 has none stored, and is past it."""
        return self.profile.start or (Start(False, 0) if self.profile.taught else Start())

    @property
    def is_newcomer(self) -> bool:
        """Whether a game must have no sum below zero."""
        return self.settings.age < OLDER and self.start.first_game

    def remembering(self, **changes: Unpack[_ProfileChanges]) -> "Player":
        return replace(self, profile=replace(self.profile, **changes))
