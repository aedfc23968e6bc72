"""The golf bag, where a child chooses the hat, ball or flag that they have earned."""

from dataclasses import dataclass
from functools import partial

from golf_learn.activities.kit import KEEPSAKES, PLAIN, Kit
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.people.players import save_player
from golf_learn.play.places import Bag, Place
from golf_learn.play.visit import Visit
from golf_learn.records import stickers
from golf_learn.tutor.messages import message

_THINGS = tuple(f"{kind}/{name}" for kind, names in KEEPSAKES.items() for name in (PLAIN, *names))


@dataclass(frozen=True)
class GolfBag(Content):
    template = "bag"
    things: tuple[str, ...]
    kit: Kit  # with whatever is being tried on
    owned: Kit
    wearer: str  # a face


def gifts_due(visit: Visit) -> int:
    return visit.player.profile.kit.gifts_due(stickers.finishes(visit.db, visit.player.id))


def scene(visit: Visit, at: Bag) -> Scene[Place]:
    player, due = visit.player, gifts_due(visit)
    kit = player.profile.kit

    def use(thing: str) -> Place:
        save_player(visit.db, player.remembering(kit=kit.using(thing)))
        return visit.to(Bag(chosen=not kit.has(thing)))

    # A new one is tried on first, because a child who cannot read taps things to see what they are.
    taps: Taps[Place] = {
        f"use:{thing}": partial(use, thing) if kit.has(thing) else partial(visit.to, Bag(thing))
        for thing in _THINGS
        if due or kit.has(thing)
    }
    trying = at.trying if due and at.trying in _THINGS and not kit.has(at.trying) else ""
    if trying:
        taps["keep"] = partial(use, trying)
        said = message("tour.bag.trying", thing=message(f"tour.{trying.replace('/', '.')}"))
    elif due:
        said = message("tour.bag.another" if at.chosen else "tour.bag.gift")
    elif at.chosen or all(map(kit.has, _THINGS)):
        said = message("tour.bag.yours" if at.chosen else "tour.bag.full")
    else:
        said = message("tour.bag.earn")
    shown = player.remembering(kit=kit.using(trying)) if trying else player
    shows = GolfBag(_THINGS, shown.profile.kit, kit, shown.face)
    return Scene(shows, said, taps, mood="cheering" if at.chosen else "happy")
