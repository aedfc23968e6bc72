"""Coming in at school: tap your class, your name and your three pictures."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from golf_learn.access import picture_passwords
from golf_learn.activities.scene import Scene
from golf_learn.people.names import names_for_classmates, own_name
from golf_learn.pictures.stickers import PASSWORD_PICTURES, STICKERS
from golf_learn.play import home
from golf_learn.play.paging import paged
from golf_learn.play.visit import Place, Screen, Visit
from golf_learn.records import children, registers
from golf_learn.records.classes import NO_CLASS
from golf_learn.tutor.messages import message
from golf_learn.words import translate

CLASSES_ON_A_PAGE = 12
NAMES_ON_A_PAGE = 36


def sign_in_for_seat(visit: Visit, back: Place) -> Place:
    """Let a second child sign in while the first stays signed in.

    It leads to `back` with `args["joined"]` set to their id, or to `back` as it is if they give up.
    """
    return visit.to("classes", back=json.dumps(asdict(back)))


def classes(visit: Visit) -> Scene[Place]:
    found = registers.classes_with_children(visit.db)
    if not found:
        waiting = {"grown_ups": True, "look_after": 5}
        return Scene("closed", message("door.no-class"), waiting, mood="kind")
    if len(found) == 1:
        return _names(visit, found[0].id or NO_CLASS, _giving_up(visit))
    # A picture each, for children who cannot read. A new class does not change the others'.
    tiles = [
        (group.id or NO_CLASS, STICKERS[n % len(STICKERS)], group.name or translate("door.others"))
        for n, group in enumerate(found)
    ]
    here, turning = paged(visit, "classes", tiles, CLASSES_ON_A_PAGE)
    taps = {f"class:{key}": partial(_to, visit, "names", group=key) for key, _, _ in here}
    shows = {"classes": here, "grown_ups": True}
    return Scene("classes", message("door.class"), shows, {**taps, **turning, **_giving_up(visit)})


def names(visit: Visit) -> Scene[Place]:
    if len(registers.classes_with_children(visit.db)) < 2:
        return classes(visit)
    return _names(visit, visit.place.args["group"], {"back": partial(_to, visit, "classes")})


def _names(visit: Visit, group: str, way_back: dict[str, Callable[[], Place]]) -> Scene[Place]:
    everyone = children.in_class(visit.db, None if group == NO_CLASS else group)
    if not everyone:
        return classes(visit)

    def choose(child: children.Child) -> Place:
        picture_passwords.ensure_picture_passwords(visit.db, [child])
        return _to(visit, "pictures", child=child.id)

    others = {child.id: child for child in everyone if child.id != visit.place.child_id}
    names = names_for_classmates(everyone)
    tags = [(others[id], name) for id, name in names.items() if id in others]
    listing = visit.at(replace(visit.place, args={**visit.place.args, "group": group}))
    here, turning = paged(listing, "names", tags, NAMES_ON_A_PAGE)
    taps = {f"child:{child.id}": partial(choose, child) for child, _ in here}
    shows = {"people": [(child.id, child.animal, name) for child, name in here], "grown_ups": True}
    return Scene("names", message("door.name"), shows, {**taps, **turning, **way_back})


def pictures(visit: Visit) -> Scene[Place]:
    args = visit.place.args
    child = children.load(visit.db, args["child"])
    if child is None:
        return classes(visit)
    tapped = args.get("tapped", "").split()
    again = partial(_to, visit, "pictures", child=child.id)
    leave = {"back": partial(_to, visit, "names", group=child.class_id or NO_CLASS)}
    shows: dict[str, object] = {"animal": child.animal, "name": own_name(child)}
    if wait := picture_passwords.tries_of(child).wait(visit.db, visit.now):
        # Another version, so that the sentence is spoken both as the wait starts and as it ends.
        shows |= {"look_after": min(wait, 3)}
        return Scene("resting", message("door.rest"), shows, leave, mood="kind", version=1)

    def tap(picture: str) -> Place:
        so_far = [*tapped, picture]
        if len(so_far) < picture_passwords.LENGTH:
            return again(tapped=" ".join(so_far))
        if not picture_passwords.admits(visit.db, child, so_far, visit.now):
            return again(missed="yes")
        if back := _back(visit):
            return replace(back, args={**back.args, "joined": child.id})
        return home.arrive(visit.at(Place("home", child.id)))

    taps = {f"picture:{name}": partial(tap, name) for name in PASSWORD_PICTURES}
    if tapped:
        taps["undo"] = partial(again, tapped=" ".join(tapped[:-1]))
    code = "missed" if "missed" in args else ("first", "second", "last")[len(tapped)]
    # The page is told how many were tapped but not which, since classmates are looking on.
    shows |= {"keys": PASSWORD_PICTURES, "done": len(tapped), "length": picture_passwords.LENGTH}
    said = message(f"door.pictures.{code}", name=own_name(child))
    return Scene("pictures", said, shows, {**taps, **leave}, mood="kind")


def signed_out(child: children.Child) -> Place:
    """The next child at this device is most likely a classmate."""
    return Place("names", args={"group": child.class_id or NO_CLASS})


def _to(visit: Visit, screen: str, **args: str) -> Place:
    kept = {"back": visit.place.args["back"]} if _back(visit) else {}
    return visit.to(screen, **args, **kept)


def _back(visit: Visit) -> Place | None:
    """Where a child who is signing in for a seat goes afterwards."""
    back = visit.place.args.get("back")
    return Place(**json.loads(back)) if back and visit.child else None


def _giving_up(visit: Visit) -> dict[str, Callable[[], Place]]:
    back = _back(visit)
    return {"back": lambda: back} if back else {}


SCREENS: dict[str, Screen] = {"classes": classes, "names": names, "pictures": pictures}
