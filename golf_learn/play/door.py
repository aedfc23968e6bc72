"""Coming in at home: tap yourself, or tap an animal and an age to be new."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from golf_learn.activities.player import AGES
from golf_learn.activities.scene import Scene
from golf_learn.people.names import own_name
from golf_learn.pictures.characters import ANIMALS
from golf_learn.play import games, home
from golf_learn.play.paging import paged
from golf_learn.play.visit import Place, Visit
from golf_learn.records import children
from golf_learn.tutor.messages import message

PROFILES_ON_A_PAGE = 11

T = TypeVar("T")


def who(visit: Visit) -> Scene[Place]:
    everyone = children.everyone(visit.db)
    if not everyone:
        return animal(visit)
    here, turning = paged(visit, "who", everyone, PROFILES_ON_A_PAGE)
    taps: dict[str, Callable[[], Place]]
    taps = {f"child:{child.id}": partial(_come_in, visit, child.id) for child in here}
    people = [(f"child:{child.id}", child.animal, own_name(child)) for child in here]
    taps["new"] = partial(Place, "animal")
    return Scene(
        "who", message("door.who"), {"people": people, "grown_ups": True}, {**taps, **turning}
    )


def _come_in(visit: Visit, child_id: str) -> Place:
    return home.arrive(visit.at(Place("home", child_id)))


def animal(visit: Visit) -> Scene[Place]:
    # A child who cannot read finds themself by their animal, so no two share one while any is free.
    taken = {child.animal for child in children.everyone(visit.db)}
    free = [name for name in ANIMALS if name not in taken] or ANIMALS
    taps = {f"animal:{name}": partial(Place, "age", args={"animal": name}) for name in free}
    if taken:
        taps["back"] = partial(Place, "who")
    return Scene("animal", message("door.animal"), {"animals": free, "grown_ups": True}, taps)


def age(visit: Visit) -> Scene[Place]:
    scene = new_child(visit).then(partial(_first_game, visit))
    return scene.offering({"back": partial(Place, "animal")})


def first_game(visit: Visit) -> Scene[Place]:
    """Until their first tap in it, a new child can go back and give another age."""
    return games.game(visit).offering({"back": partial(visit.to, "age-again")})


def age_again(visit: Visit) -> Scene[Place]:
    def change(years: int) -> Place:
        assert visit.child is not None
        children.change(visit.db, visit.child.id, settings={**visit.child.settings, "age": years})
        return _first_game(visit, visit.child.id)

    return _ages(visit.player.animal, change)


def _first_game(visit: Visit, child_id: str) -> Place:
    place = games.start_solo(visit.at(Place("home", child_id)))
    return replace(place, screen="first-game") if place.screen == "game" else place


def new_child(visit: Visit) -> Scene[str]:
    """Tapping an age adds the child, with the animal already chosen, and gives their id."""
    chosen = visit.place.args["animal"]

    def join(years: int) -> str:
        return children.add(visit.db, chosen, visit.now, settings={"age": years})

    return _ages(chosen, join)


def _ages(animal: str, choose: Callable[[int], T]) -> Scene[T]:
    return Scene(
        "age",
        message("door.age", name=message(f"names.{animal}")),
        {"animal": animal, "ages": AGES},
        {f"age:{years}": partial(choose, years) for years in AGES},
    )


def removed() -> Scene[Place]:
    return Scene("removed", message("door.removed"), mood="kind")
