"""One browser's moment in the app: where it is, who it is, and the open transaction."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random

from golf_learn.activities.player import Player
from golf_learn.people.players import player_of
from golf_learn.play.places import Place, Screen
from golf_learn.records import children
from golf_learn.records.browsers import Browser
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.site import Site


@dataclass
class Visit:
    site: Site
    db: Connection
    browser: Browser
    place: Place
    now: datetime
    rng: Random
    child: Child | None = field(init=False)
    _player: Player | None = field(init=False)

    def __post_init__(self) -> None:
        self.child = children.load(self.db, self.place.child_id) if self.place.child_id else None
        self._player = player_of(self.child) if self.child else None

    @property
    def player(self) -> Player:
        """Only for screens behind the door, which are never shown without a child."""
        assert self._player is not None
        return self._player

    def to(self, screen: Screen) -> Place:
        return Place(screen, self.place.child_id)

    def at(self, place: Place) -> "Visit":
        return replace(self, place=place)
