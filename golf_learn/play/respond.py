"""Load, step, save: everything that one tap does happens in one transaction here."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from golf_learn.access import pin
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Scene
from golf_learn.play import classroom, door, games, home, still_you
from golf_learn.play.screens import SCREENS
from golf_learn.play.visit import Place, Screen, Visit
from golf_learn.records import browsers, stickers
from golf_learn.records.database import Connection
from golf_learn.records.errors import StaleError
from golf_learn.site import Site
from golf_learn.tutor.messages import message

MOST_STRANGERS = 2000  # anyone on a school's network can tap, so their rows are limited
WAY_OUT = "way-out"  # the one tap on the page that stands in for a screen that failed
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


def show(site: Site, browser_id: str, now: datetime, rng: Random, *, here: bool = True) -> Page:
    """`here` is whether the browser is on the computer that serves it."""
    with site.database.read() as db:
        visit = _visit(site, db, browser_id, now, rng)
        if _is_shut_out(visit, here):
            return Page(door.removed(), "removed", None)
        scene = _scene(visit)
        player = visit.player if visit.child else None
        return Page(_with_stickers(db, scene), _stamp(visit, scene), player)


def apply(
    site: Site, browser_id: str, tap: Tap, now: datetime, rng: Random, *, here: bool = True
) -> bool:
    """Whether the tap was acted on. One that is stale, repeated or made up changes nothing."""
    with suppress(StaleError), site.database.write() as db:
        visit = _visit(site, db, browser_id, now, rng)
        if _is_shut_out(visit, here):
            return False
        place = _way_out(visit) if tap.action == WAY_OUT else _tapped(visit, tap)
        if place is None:
            return False
        if site.classroom and visit.browser.version == 0:
            browsers.forget_strangers(db, now, keep=MOST_STRANGERS)
        where = {"screen": place.screen, "args": place.args}
        # A child's tap also locks the grown-ups' pages, which may be open in another tab.
        browsers.save(
            db, visit.browser, now, child_id=place.child_id, place=where, grown_up_until=None
        )
        return True
    return False


def opened(site: Site, browser_id: str, now: datetime) -> None:
    """The screen has just been loaded, by who knows whom, so lock up and cover any secret cards."""
    pin.lock(site.database, browser_id, now)
    with site.database.read() as db:
        browser = browsers.load(db, browser_id)
    args = dict(browser.place.get("args", {}))
    if args.pop(games.CLAIMED, None):
        # The time stays as it was, since loading a page is no sign that the same child is there.
        with suppress(StaleError), site.database.write() as db:
            browsers.save(
                db, browser, browser.seen_at or now, place={**browser.place, "args": args}
            )


def trouble() -> Page:
    """Made from nothing stored, so that whatever went wrong cannot go wrong here too."""
    return Page(Scene("trouble", message("page.trouble"), mood="kind"), "trouble", None)


def _tapped(visit: Visit, tap: Tap) -> Place | None:
    scene = _scene(visit)
    # Going home is safe from any state, so it works even as the screen moves on by itself.
    fresh = tap.stamp == _stamp(visit, scene) or tap.action == "home"
    return scene.tap(tap.action) if fresh else None


def _way_out(visit: Visit) -> Place:
    """Home, without building the screen that failed. From home itself, the door."""
    doubted = visit.site.classroom and still_you.is_due(visit)
    if visit.child and visit.place.screen != "home" and not doubted:
        return visit.to("home")
    return Place("who")


def _visit(site: Site, db: Connection, browser_id: str, now: datetime, rng: Random) -> Visit:
    browser = browsers.load(db, browser_id)
    where = browser.place
    place = Place(where.get("screen", "who"), browser.child_id, where.get("args", {}))
    visit = Visit(site, db, browser, place, now, rng)
    if site.classroom and still_you.idle_for(visit) >= still_you.SIGN_OUT_AFTER:
        return visit.at(Place("classes"))
    return visit


def _is_shut_out(visit: Visit, here: bool) -> bool:
    """The guard keeps strangers from connecting. This is for a device removed since it did."""
    return not (here or visit.site.classroom or visit.browser.paired_at)


def _scene(visit: Visit) -> Scene[Place]:
    screen = visit.place.screen
    if not visit.site.classroom:
        return _signed_in(visit) if visit.child else _OPEN.get(screen, door.who)(visit)
    if visit.child:
        return still_you.asking(visit, _signed_in)
    return classroom.SCREENS.get(screen, classroom.classes)(visit)


def _signed_in(visit: Visit) -> Scene[Place]:
    screen = visit.place.screen
    screens = classroom.SCREENS if visit.site.classroom and screen in classroom.SCREENS else SCREENS
    scene = screens.get(screen, home.home)(visit)
    return scene if screen == "home" else scene.offering({"home": lambda: visit.to("home")})


def _stamp(visit: Visit, scene: Scene[Place]) -> str:
    return f"{visit.browser.version}.{scene.version}"


def _with_stickers(db: Connection, scene: Scene[Place]) -> Scene[Place]:
    """Activities only say who earned a sticker. The book knows which one it was."""
    owners = [scene.shows.get("sticker_for"), *scene.shows.get("sticker_owners", {}).values()]
    latest = {owner: stickers.book(db, owner)[-1:] for owner in owners if owner}
    return replace(scene, shows={**scene.shows, "new_stickers": latest})
