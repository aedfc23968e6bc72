"""Load, step, save: everything that one tap does happens in one transaction here."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random

from golf_learn.access import pin
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.whiteboard.state import Whiteboard
from golf_learn.people.wording import school_word
from golf_learn.play import door, screens, still_you, stored_places
from golf_learn.play.places import Classes, Home, InGame, OnWhiteboard, Place, Who
from golf_learn.play.visit import Visit
from golf_learn.records import browsers, stickers
from golf_learn.records.database import Connection
from golf_learn.records.errors import StaleError
from golf_learn.site import Site
from golf_learn.tutor.messages import message
from golf_learn.words.regrouping import AS_WRITTEN, Word, using

MOST_STRANGERS = 2000  # anyone on a school's network can tap, so their rows are limited
WAY_OUT = "way-out"  # the one tap on the page that stands in for a screen that failed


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
    new_stickers: Mapping[str, list[str]] = field(default_factory=dict)  # by child
    word: Word = AS_WRITTEN  # the school's, for regrouping
    on_whiteboard: bool = False

    @property
    def calm(self) -> bool:
        return self.scene.calm or bool(self.player and self.player.settings.calm)


@dataclass(frozen=True)
class Trouble(Content):
    template = "trouble"


def show(site: Site, browser_id: str, now: datetime, rng: Random, *, here: bool = True) -> Page:
    """`here` is whether the browser is on the computer that serves it."""
    with site.database.read() as db:
        visit = _visit(site, db, browser_id, now, rng)
        if _is_shut_out(visit, here):
            return Page(door.removed(), "removed", None)
        # Only here, and not as a tap is applied, so what is stored never depends on the word.
        with using(word := school_word(db)):
            scene = screens.scene(visit)
        if isinstance(at := visit.place.screen, OnWhiteboard):
            from golf_learn.activities.whiteboard.the_class import the_class

            everyone = the_class(at.board.settings)
            return Page(scene, _stamp(visit, scene), everyone, word=word, on_whiteboard=True)
        player = visit.player if visit.child else None
        # Activities only say who earned a sticker. The book knows which one it was.
        newest = {child: stickers.book(db, child)[-1:] for child in scene.rewarded}
        return Page(scene, _stamp(visit, scene), player, newest, word)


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
        where = stored_places.dump(place)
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
    place = stored_places.load(browser)
    if isinstance(place.screen, InGame) and place.screen.claimed:
        covered = stored_places.dump(replace(place, screen=InGame(place.screen.id)))
        # The time stays as it was, since loading a page is no sign that the same child is there.
        with suppress(StaleError), site.database.write() as db:
            browsers.save(db, browser, browser.seen_at or now, place=covered)


def trouble() -> Page:
    """Made from nothing stored, so that whatever went wrong cannot go wrong here too."""
    return Page(Scene(Trouble(), message("page.trouble"), mood="kind"), "trouble", None)


def _tapped(visit: Visit, tap: Tap) -> Place | None:
    scene = screens.scene(visit)
    # Going home is safe from any state, so it works even as the screen moves on by itself.
    fresh = tap.stamp == _stamp(visit, scene) or tap.action == "home"
    return scene.tap(tap.action) if fresh else None


def _way_out(visit: Visit) -> Place:
    """Home, without building the screen that failed. From home itself, the door."""
    if isinstance(at := visit.place.screen, OnWhiteboard):
        return Place(OnWhiteboard(Whiteboard(at.board.settings)))
    doubted = visit.site.classroom and still_you.is_due(visit)
    if visit.child and visit.place.screen != Home() and not doubted:
        return visit.to(Home())
    return Place(Who())


def _visit(site: Site, db: Connection, browser_id: str, now: datetime, rng: Random) -> Visit:
    browser = browsers.load(db, browser_id)
    visit = Visit(site, db, browser, stored_places.load(browser), now, rng)
    shared = site.classroom and not browser.is_whiteboard
    if shared and still_you.idle_for(visit) >= still_you.SIGN_OUT_AFTER:
        return visit.at(Place(Classes()))
    return visit


def _is_shut_out(visit: Visit, here: bool) -> bool:
    """The guard keeps strangers from connecting. This is for a device removed since it did."""
    return not (here or visit.site.classroom or visit.browser.paired_at)


def _stamp(visit: Visit, scene: Scene[Place]) -> str:
    return f"{visit.browser.version}.{scene.version}"
