"""One browser's moment in the app: where it is, who it is, and the open transaction."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from random import Random

from golf_learn.activities.player import Player
from golf_learn.activities.scene import Scene
from golf_learn.records import children
from golf_learn.records.browsers import Browser
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.school.players import player_of
from golf_learn.school.site import Site


@dataclass(frozen=True)
class Place:
    screen: str
    child_id: str | None = None
    args: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Visit:
    site: Site
    db: Connection
    browser: Browser
    place: Place
    now: datetime
    rng: Random

    @cached_property
    def child(self) -> Child | None:
        return children.load(self.db, self.place.child_id) if self.place.child_id else None

    @cached_property
    def player(self) -> Player:
        """Only for screens behind the door, which are never shown without a child."""
        assert self.child is not None
        return player_of(self.child)

    def to(self, screen: str, **args: str) -> Place:
        return Place(screen, self.place.child_id, args)

    def at(self, place: Place) -> "Visit":
        return replace(self, place=place)


Screen = Callable[[Visit], Scene[Place]]
