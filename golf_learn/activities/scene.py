"""What is on screen, together with what each tap on it leads to.

The same table of taps makes the buttons and judges what comes back, so a page cannot do anything
that it was not offered.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

from golf_learn.tutor.messages import Message

T = TypeVar("T")
U = TypeVar("U")
Taps = dict[str, Callable[[], T]]


@dataclass(frozen=True)
class Scene(Generic[T]):
    name: str  # of the template that draws it
    say: Message
    shows: Mapping[str, Any] = field(default_factory=dict)
    taps: Mapping[str, Callable[[], T]] = field(default_factory=dict)
    other: Callable[[str], T | None] | None = None  # judges taps that cannot be listed: answers
    mood: str = "happy"
    wait: float | None = None  # seconds until the page sends "next" by itself
    version: int = 0  # of the saved activity that it shows
    aloud: Message | None = None  # spoken in place of `say`, where that holds a secret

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

    def showing(self, **more: object) -> "Scene[T]":
        return replace(self, shows={**self.shows, **more})
