"""A browser without the browser: taps go straight to `play`, against a real database."""

import hashlib
from datetime import UTC, datetime, timedelta
from random import Random

from golf_learn.play import respond
from golf_learn.records import browsers, games
from golf_learn.tutor.ladder import right_action

_ASIDES = ("home", "back", "caddie", "finish", "skip", "fix", "remove", "total", "earlier", "later")


def usual_action(scene, rng):
    """What a child does who plays any move and gets every sum right."""
    for onward in ("next", "start"):
        if onward in scene.taps:
            return onward
    if scene.wanted:
        return scene.wanted
    if scene.attempt:
        return right_action(scene.attempt)
    return rng.choice(sorted(tap for tap in scene.taps if tap.partition(":")[0] not in _ASIDES))


class Device:
    def __init__(self, site, token="a" * 64, seed=1):
        self.site, self.token = site, token
        self.id = hashlib.sha256(token.encode()).hexdigest()
        self.rng = Random(seed)
        self.now = datetime.now(UTC)

    @property
    def page(self):
        return respond.show(self.site, self.id, self.now, self.rng)

    @property
    def scene(self):
        return self.page.scene

    @property
    def saved(self):
        with self.site.database.read() as db:
            return games.load(db, browsers.load(db, self.id).place["args"]["id"])

    @property
    def game(self):
        return self.saved.game

    def send(self, action, stamp=None):
        self.now += timedelta(milliseconds=1)
        tap = respond.Tap(action, stamp or self.page.stamp)
        return respond.apply(self.site, self.id, tap, self.now, self.rng)

    def tap(self, *actions):
        for action in actions:
            assert self.send(action), f"{action} was refused on {self.scene.name}"
        return self

    def join(self, animal="fox", age=6):
        """Become a new child, who lands in their first game."""
        if "new" in self.scene.taps:
            self.tap("new")
        return self.tap(f"animal:{animal}", f"age:{age}")

    def start_a_long_game(self):
        return self.tap("home", "new-play", "length:18", "start")

    def turn_to(self, lesson):
        """Turn the course map's pages until the lesson is on show."""
        for way in ("earlier", "later"):
            while f"lesson:{lesson}" not in self.scene.taps and way in self.scene.taps:
                self.tap(way)
        return self

    def open_lesson(self, lesson):
        return self.turn_to(lesson).tap(f"lesson:{lesson}")

    def next_action(self, scene=None):
        return usual_action(scene or self.scene, self.rng)

    def play_until(self, wanted, most=5000):
        """`wanted` is the name of a scene, or a test of one."""
        for _ in range(most):
            page = self.page
            if page.scene.name == wanted or (callable(wanted) and wanted(page.scene)):
                return page.scene
            action = self.next_action(page.scene)
            assert self.send(action, page.stamp), f"{action} was refused on {page.scene.name}"
        raise AssertionError(f"{wanted} never came")

    def rows(self, table):
        with self.site.database.read() as db:
            return db.execute(table.select()).all()
