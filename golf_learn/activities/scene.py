"""What is on screen, together with what each tap on it leads to.

The same table of taps makes the buttons and judges what comes back, so a page cannot do anything
that it was not offered.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, NamedTuple, TypeVar, cast

from golf_learn.activities.scores import Scores
from golf_learn.game.rules import Showcase
from golf_learn.tutor.ladder import Attempt
from golf_learn.tutor.ladder.saying import Mood
from golf_learn.tutor.messages import Message

T = TypeVar("T")
U = TypeVar("U")
Taps = dict[str, Callable[[], T]]


@dataclass(frozen=True)
class Content:
    """What a scene has on its stage. Each template has one subclass, whose fields it can use."""

    template: ClassVar[str]


class Progress(NamedTuple):
    done: int
    out_of: int


@dataclass(frozen=True)
class Scene(Generic[T]):
    shows: Content
    say: Message
    taps: Mapping[str, Callable[[], T]] = field(default_factory=dict)
    other: Callable[[str], T | None] | None = None  # judges taps that cannot be listed: answers
    mood: Mood = "happy"
    aloud: Message | None = None  # spoken in place of `say`, where that holds a secret
    wait: float | None = None  # seconds until the page sends "next" by itself
    calm: bool = False  # a child at this table is in calm mode, whoever is signed in
    look_after: float | None = None  # seconds until it asks whether anything has changed
    version: int = 0  # of the saved activity that it shows
    attempt: Attempt | None = None  # at the question on screen, for simulated players
    wanted: str | None = None  # for them too: the right action, where there is no attempt
    rewarded: tuple[str, ...] = ()  # the ids of the children who have just earned a sticker

    course: Showcase | None = None  # whose scenery is behind it
    hosted: bool = False  # that course's host speaks, in place of Birdie

    # The top bar.
    scores: Scores | None = None
    progress: Progress | None = None
    grown_ups: bool = False  # whether it links to their pages

    @property
    def name(self) -> str:
        return self.shows.template

    def tap(self, action: str) -> T | None:
        if action in self.taps:
            return self.taps[action]()
        return self.other(action) if self.other else None

    def then(self, follow: Callable[[T], U]) -> "Scene[U]":
        """The same scene, with the result of each tap passed through `follow`."""

        def after(handler: Callable[[], T]) -> Callable[[], U]:
            return lambda: follow(handler())

        def other(action: str) -> U | None:
            result = self.other(action) if self.other else None
            return None if result is None else follow(result)

        taps = {action: after(handler) for action, handler in self.taps.items()}
        return replace(cast("Scene[U]", self), taps=taps, other=other)

    def offering(self, taps: Mapping[str, Callable[[], T]]) -> "Scene[T]":
        return replace(self, taps={**self.taps, **taps})
