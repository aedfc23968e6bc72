"""Putting the whiteboard up in a browser, showing it, and taking it down.

While it is up nobody is signed in there, and no tap leads to any other screen.
"""

from datetime import datetime
from functools import partial
from random import Random

from golf_learn.activities.player import Settings
from golf_learn.activities.scene import Scene
from golf_learn.activities.whiteboard import scenes
from golf_learn.activities.whiteboard.state import Whiteboard
from golf_learn.course import lesson_files
from golf_learn.people.players import settings_from, without_todays
from golf_learn.play import learning, stored_places
from golf_learn.play.places import OnWhiteboard, Place
from golf_learn.play.visit import Visit
from golf_learn.records import browsers, classes
from golf_learn.records.database import Connection
from golf_learn.site import Site


def scene(visit: Visit, at: OnWhiteboard) -> Scene[Place]:
    course = lesson_files.course(visit.site.folder)
    supplies = scenes.Supplies(course, partial(learning.in_school_word, visit), visit.rng)
    return scenes.scene(at.board, supplies).then(lambda board: Place(OnWhiteboard(board)))


def put_up(
    site: Site,
    browser_id: str,
    now: datetime,
    rng: Random,
    *,
    lesson: str | None = None,
    class_id: str | None = None,
) -> None:
    """Also locks the grown-ups' pages there. Raises KeyError if there is no such lesson."""
    course = lesson_files.course(site.folder)
    with site.database.write() as db:
        board = Whiteboard(_settings(db, class_id))
        if lesson:
            board = scenes.with_lesson(board, lesson, course[lesson], rng)
        place = stored_places.dump(Place(OnWhiteboard(board)))
        browser = browsers.load(db, browser_id)
        browsers.save(db, browser, now, child_id=None, place=place, grown_up_until=None)


def is_up(site: Site, browser_id: str) -> bool:
    with site.database.read() as db:
        return browsers.load(db, browser_id).is_whiteboard


def take_down(site: Site, browser_id: str, now: datetime) -> None:
    """Only for a grown-up who has entered the PIN."""
    with site.database.write() as db:
        browser = browsers.load(db, browser_id)
        if browser.is_whiteboard:
            browsers.save(db, browser, now, place={})


def _settings(db: Connection, class_id: str | None) -> Settings:
    """That class's, or the only class's. Never a child's own."""
    every = classes.everyone(db)
    found = [one for one in every if one.id == class_id or len(every) == 1]
    return settings_from(without_todays(found[0].settings) if found else {})
