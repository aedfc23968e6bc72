"""Coming in at school: tap your class, your name and your three pictures.

A second child can sign in for a seat while the first stays signed in. Each screen then carries
`back`, where they go afterwards: with `joined` set to their id, or as it is if they give up.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from golf_learn.access import picture_passwords
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.people.names import names_for_classmates, own_name
from golf_learn.pictures.stickers import PASSWORD_PICTURES, STICKERS
from golf_learn.play import home
from golf_learn.play.door import PersonTile
from golf_learn.play.paging import paged
from golf_learn.play.places import Classes, Home, Names, Pictures, Place, SeatWanted
from golf_learn.play.visit import Visit
from golf_learn.records import children
from golf_learn.records.classes import NO_CLASS, with_children
from golf_learn.tutor.messages import message
from golf_learn.words import translate

CLASSES_ON_A_PAGE = 12
NAMES_ON_A_PAGE = 36


class ClassTile(NamedTuple):
    id: str
    picture: str
    name: str


@dataclass(frozen=True)
class ClosedDoor(Content):
    template = "closed"


@dataclass(frozen=True)
class ClassChoice(Content):
    template = "classes"
    classes: Sequence[ClassTile]


@dataclass(frozen=True)
class NameChoice(Content):
    template = "names"
    people: list[PersonTile]


@dataclass(frozen=True)
class PictureKeys(Content):
    template = "pictures"
    animal: str
    name: str
    keys: Sequence[str]
    done: int  # how many were tapped but not which, since classmates are looking on
    length: int


@dataclass(frozen=True)
class Resting(Content):
    template = "resting"
    animal: str


def classes(visit: Visit, at: Classes) -> Scene[Place]:
    found = with_children(visit.db)
    if not found:
        said = message("door.no-class")
        return Scene(ClosedDoor(), said, mood="kind", look_after=5, grown_ups=True)
    giving_up = _giving_up(visit, at.back)
    if len(found) == 1:
        return _names(visit, Names(found[0].id or NO_CLASS, at.page, at.back), giving_up)
    # A picture each, for children who cannot read. A new class does not change the others'.
    tiles = [
        ClassTile(
            group.id or NO_CLASS,
            STICKERS[n % len(STICKERS)],
            group.name or translate("door.others"),
        )
        for n, group in enumerate(found)
    ]
    here, turning = paged(visit, at, tiles, CLASSES_ON_A_PAGE)
    taps = {f"class:{tile.id}": partial(visit.to, Names(tile.id, back=at.back)) for tile in here}
    scene = Scene(ClassChoice(here), message("door.class"), taps, grown_ups=True)
    return scene.offering(turning | giving_up)


def names(visit: Visit, at: Names) -> Scene[Place]:
    if len(with_children(visit.db)) < 2:
        return classes(visit, Classes(at.page, at.back))
    return _names(visit, at, {"back": partial(visit.to, Classes(back=at.back))})


def _names(visit: Visit, at: Names, way_back: Taps[Place]) -> Scene[Place]:
    everyone = children.in_class(visit.db, None if at.group == NO_CLASS else at.group)
    if not everyone:
        return classes(visit, Classes(at.page, at.back))

    def choose(child: children.Child) -> Place:
        picture_passwords.ensure_picture_passwords(visit.db, [child])
        return visit.to(Pictures(child.id, back=at.back))

    others = {child.id: child for child in everyone if child.id != visit.place.child_id}
    names = names_for_classmates(everyone)
    tags = [(others[id], name) for id, name in names.items() if id in others]
    here, turning = paged(visit, at, tags, NAMES_ON_A_PAGE)
    taps = {f"child:{child.id}": partial(choose, child) for child, _ in here}
    people = [PersonTile(f"child:{child.id}", child.animal, name) for child, name in here]
    scene = Scene(NameChoice(people), message("door.name"), taps, grown_ups=True)
    return scene.offering(turning | way_back)


def pictures(visit: Visit, at: Pictures) -> Scene[Place]:
    child = children.load(visit.db, at.child)
    if child is None:
        return classes(visit, Classes(back=at.back))
    leave = {"back": partial(visit.to, Names(child.class_id or NO_CLASS, back=at.back))}
    if wait := picture_passwords.tries_of(child).wait(visit.db, visit.now):
        # Another version, so that the sentence is spoken both as the wait starts and as it ends.
        said, soon = message("door.rest"), min(wait, 3)
        return Scene(Resting(child.animal), said, leave, mood="kind", look_after=soon, version=1)

    def tap(picture: str) -> Place:
        so_far = (*at.tapped, picture)
        if len(so_far) < picture_passwords.LENGTH:
            return visit.to(replace(at, tapped=so_far, missed=False))
        if not picture_passwords.admits(visit.db, child, so_far, visit.now):
            return visit.to(replace(at, tapped=(), missed=True))
        if at.back and visit.child:
            return visit.to(replace(at.back, joined=child.id))
        return home.arrive(visit.at(Place(Home(), child.id)))

    taps = {f"picture:{name}": partial(tap, name) for name in PASSWORD_PICTURES}
    if at.tapped:
        taps["undo"] = partial(visit.to, replace(at, tapped=at.tapped[:-1]))
    name, done = own_name(child), len(at.tapped)
    code = "missed" if at.missed else ("first", "second", "last")[done]
    shows = PictureKeys(child.animal, name, PASSWORD_PICTURES, done, picture_passwords.LENGTH)
    return Scene(shows, message(f"door.pictures.{code}", name=name), taps | leave, mood="kind")


def signed_out(child: children.Child) -> Place:
    """The next child at this device is most likely a classmate."""
    return Place(Names(child.class_id or NO_CLASS))


def _giving_up(visit: Visit, back: SeatWanted | None) -> Taps[Place]:
    """There is no table to go back to if the child who set it has been deleted."""
    return {"back": partial(visit.to, back)} if back and visit.child else {}
