"""Load, step, save: everything that one tap does happens in one transaction here."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from golf_learn.activities.player import Player
from golf_learn.activities.scene import Scene
from golf_learn.play import door, home
from golf_learn.play.screens import SCREENS
from golf_learn.play.visit import Place, Screen, Visit
from golf_learn.records import browsers, stickers
from golf_learn.records.database import Connection
from golf_learn.records.errors import StaleError
from golf_learn.school.site import Site

_OPEN: dict[str, Screen] = {"who": door.who, "animal": door.animal, "age": door.age}


@dataclass(frozen=True)
class Tap:
    action: str
    stamp: str  # of the page that it was made on


@dataclass(frozen=True)
class Page:
    """A scene to draw. Its taps are only for making buttons: their transaction is over."""

    scene: Scene[Place]
    stamp: str
    player: Player | None


def show(site: Site, browser_id: str, now: datetime, rng: Random) -> Page:
    with site.database.read() as db:
        visit = _visit(site, db, browser_id, now, rng)
        scene = _scene(visit)
        player = visit.player if visit.child else None
        return Page(_with_stickers(db, scene), _stamp(visit, scene), player)


def apply(site: Site, browser_id: str, tap: Tap, now: datetime, rng: Random) -> bool:
    """Whether the tap was acted on. One that is stale, repeated or made up changes nothing."""
    with suppress(StaleError), site.database.write() as db:
        visit = _visit(site, db, browser_id, now, rng)
        scene = _scene(visit)
        # Going home is safe from any state, so it works even as the screen moves on by itself.
        if tap.stamp != _stamp(visit, scene) and tap.action != "home":
            return False
        place = scene.tap(tap.action)
        if place is None:
            return False
        where = {"screen": place.screen, "args": place.args}
        browsers.save(db, visit.browser, now, child_id=place.child_id, place=where)
        return True
    return False


def _visit(site: Site, db: Connection, browser_id: str, now: datetime, rng: Random) -> Visit:
    browser = browsers.load(db, browser_id)
    where = browser.place
    place = Place(where.get("screen", "who"), browser.child_id, where.get("args", {}))
    return Visit(site, db, browser, place, now, rng)


def _scene(visit: Visit) -> Scene[Place]:
    screen = visit.place.screen
    if visit.child is None:
        return _OPEN.get(screen, door.who)(visit)
    scene = SCREENS.get(screen, home.home)(visit)
    return scene if screen == "home" else scene.offering({"home": lambda: visit.to("home")})


def _stamp(visit: Visit, scene: Scene[Place]) -> str:
    return f"{visit.browser.version}.{scene.version}"


def _with_stickers(db: Connection, scene: Scene[Place]) -> Scene[Place]:
    """Activities only say who earned a sticker. The book knows which one it was."""
    owners = [scene.shows.get("sticker_for"), *scene.shows.get("sticker_owners", {}).values()]
    latest = {owner: stickers.book(db, owner)[-1:] for owner in owners if owner}
    return replace(scene, shows={**scene.shows, "new_stickers": latest})
