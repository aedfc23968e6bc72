"""Coming in at home: tap yourself, or tap an animal and an age to be new."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from golf_learn.activities.player import AGES
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.people.names import own_name
from golf_learn.pictures.characters import ANIMALS
from golf_learn.play import games, home
from golf_learn.play.paging import paged
from golf_learn.play.places import Age, AgeAgain, Animal, FirstGame, Home, InGame, Place, Who
from golf_learn.play.visit import Visit
from golf_learn.records import children
from golf_learn.tutor.messages import message

PROFILES_ON_A_PAGE = 11


class PersonTile(NamedTuple):
    tap: str
    face: str
    name: str


@dataclass(frozen=True)
class PersonChoice(Content):
    template = "who"
    people: list[PersonTile]


@dataclass(frozen=True)
class AnimalChoice(Content):
    template = "animal"
    animals: Sequence[str]


@dataclass(frozen=True)
class AgeChoice(Content):
    template = "age"
    animal: str
    ages: tuple[int, ...]


@dataclass(frozen=True)
class RemovedDevice(Content):
    template = "removed"


def who(visit: Visit, at: Who) -> Scene[Place]:
    everyone = children.everyone(visit.db)
    if not everyone:
        return animal(visit)
    here, turning = paged(visit, at, everyone, PROFILES_ON_A_PAGE)
    taps: Taps[Place] = {f"child:{child.id}": partial(_come_in, visit, child.id) for child in here}
    people = [PersonTile(f"child:{child.id}", child.animal, own_name(child)) for child in here]
    taps["new"] = partial(Place, Animal())
    return Scene(PersonChoice(people), message("door.who"), taps | turning, grown_ups=True)


def _come_in(visit: Visit, child_id: str) -> Place:
    return home.arrive(visit.at(Place(Home(), child_id)))


def animal(visit: Visit) -> Scene[Place]:
    everyone = children.everyone(visit.db)
    scene = free_animals(everyone, lambda chosen: Place(Age(chosen)))
    return scene.offering({"back": partial(Place, Who())}) if everyone else scene


def free_animals(
    everyone: Sequence[children.Child], choose: Callable[[str], Place]
) -> Scene[Place]:
    # A child who cannot read finds themself by their animal, so no two share one while any is free.
    taken = {child.animal for child in everyone}
    free = [name for name in ANIMALS if name not in taken] or ANIMALS
    taps = {f"animal:{name}": partial(choose, name) for name in free}
    return Scene(AnimalChoice(free), message("door.animal"), taps, grown_ups=True)


def age(visit: Visit, at: Age) -> Scene[Place]:
    scene = new_child(visit, at.animal, partial(_first_game, visit))
    return scene.offering({"back": partial(Place, Animal())})


def first_game(visit: Visit, at: FirstGame) -> Scene[Place]:
    """Until their first tap in it, a new child can go back and give another age."""
    return games.game(visit, InGame(at.id)).offering({"back": partial(visit.to, AgeAgain())})


def age_again(visit: Visit) -> Scene[Place]:
    def change(years: int) -> Place:
        assert visit.child is not None
        children.change(visit.db, visit.child.id, settings={**visit.child.settings, "age": years})
        return _first_game(visit, visit.child.id)

    return _ages(visit.player.animal, change)


def _first_game(visit: Visit, child_id: str) -> Place:
    place = games.start_solo(visit.at(Place(Home(), child_id)))
    if isinstance(place.screen, InGame):
        return Place(FirstGame(place.screen.id), child_id)
    return place


def new_child(visit: Visit, animal: str, onward: Callable[[str], Place]) -> Scene[Place]:
    """Tapping an age adds the child, and `onward` is given their id."""

    def join(years: int) -> Place:
        return onward(children.add(visit.db, animal, visit.now, settings={"age": years}))

    return _ages(animal, join)


def _ages(animal: str, choose: Callable[[int], Place]) -> Scene[Place]:
    said = message("door.age", name=message(f"names.{animal}"))
    taps = {f"age:{years}": partial(choose, years) for years in AGES}
    return Scene(AgeChoice(animal, AGES), said, taps)


def removed() -> Scene[Place]:
    return Scene(RemovedDevice(), message("door.removed"), mood="kind")
