"""The home screen and the sticker book."""

from collections import Counter
from functools import partial

from golf_learn.activities.scene import Scene
from golf_learn.pictures.stickers import STICKERS
from golf_learn.play import learning
from golf_learn.play.games import start_solo
from golf_learn.play.visit import Place, Visit
from golf_learn.records import games, stickers
from golf_learn.tutor.lines import line


def home(visit: Visit) -> Scene[Place]:
    playing = games.playing(visit.db, visit.player.id)
    taps = {
        "play": partial(visit.to, "setup"),
        "learn": partial(visit.to, "course"),
        "practise": partial(learning.start_practice, visit),
        "stickers": partial(visit.to, "stickers"),
        "switch": partial(Place, "who"),
    }
    if "solo" in playing:
        taps |= {"play": partial(visit.to, "game", id=playing["solo"]), "new": taps["play"]}
    said = line("home.hello", name=visit.player.name)
    return Scene("home", said, {"playing": playing, "grown_ups": True}, taps)


def arrive(visit: Visit) -> Place:
    """Where signing in leads: straight to today's activity, when a grown-up has set one."""
    match visit.player.settings.activity:
        case "game":
            playing = games.playing(visit.db, visit.player.id).get("solo")
            return visit.to("game", id=playing) if playing else start_solo(visit)
        case "lesson":
            return learning.start_lesson(visit)
        case "practice":
            return learning.start_practice(visit)
    return visit.to("home")


def sticker_book(visit: Visit) -> Scene[Place]:
    book = stickers.book(visit.db, visit.player.id)
    said = line("home.stickers", count=len(book)) if book else line("home.no-stickers")
    return Scene("stickers", said, {"all": STICKERS, "owned": Counter(book)})
