"""The home screen."""

from dataclasses import dataclass
from functools import partial

from golf_learn.activities.golf.state import GameMode
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.play import bag, learning, my_work
from golf_learn.play.draft import first_draft
from golf_learn.play.games import correct, has_begun, resume, start_solo
from golf_learn.play.places import (
    Bag,
    Course,
    Home,
    InGame,
    MyWork,
    OnTheMat,
    Options,
    Place,
    Seats,
    Stickers,
    Tour,
    Who,
)
from golf_learn.play.visit import Visit
from golf_learn.records import games
from golf_learn.tutor.messages import message

LOOK_SECONDS = 5.0
_MODES: dict[str, GameMode] = {"play": "solo", "table": "table", "real": "real"}


@dataclass(frozen=True)
class HomeMenu(Content):
    template = "home"
    gift: bool  # one is waiting in the bag


def home(visit: Visit) -> Scene[Place]:
    taps: Taps[Place] = {
        "tour": partial(visit.to, Tour(first_draft(visit.player, "solo"))),
        "bag": partial(visit.to, Bag()),
        "learn": partial(visit.to, Course()),
        "practise": partial(learning.start_practice, visit),
        "mat": partial(visit.to, OnTheMat()),
        "stickers": partial(visit.to, Stickers()),
        "switch": partial(Place, Who()),
    }
    playing = games.playing(visit.db, visit.player.id)
    # The last game of real cards can be corrected until a card of the next one is entered.
    last = games.last_finished(visit.db, visit.player.id, "real")
    if last and not ("real" in playing and has_begun(visit, playing["real"])):
        taps["fix-real"] = partial(correct, visit, last)
        playing.pop("real", None)
    for action, mode in _MODES.items():
        draft = first_draft(visit.player, mode)
        taps[action] = partial(visit.to, Options(draft) if mode == "solo" else Seats(draft))
        if mode in playing:
            taps[f"new-{action}"] = taps[action]
            taps[action] = partial(resume, visit, mode, playing[mode])
        elif mode == "solo":
            taps[action] = partial(start_solo, visit)
    gift = bool(bag.gifts_due(visit))
    code = "home.gift" if gift else "home.hello"
    if my_work.cards(visit):
        code = "work.at-home"
        taps["work"] = partial(visit.to, MyWork())
    said = message(code, name=visit.player.called)
    # A family's tablet may be lying here while a parent sets work on the computer.
    look_after = LOOK_SECONDS if visit.browser.paired_at else None
    version = int("work" in taps)  # a new stamp, so that Birdie speaks when work arrives
    return Scene(HomeMenu(gift), said, taps, grown_ups=True, look_after=look_after, version=version)


def arrive(visit: Visit) -> Place:
    """Where signing in leads: to any work that is waiting, or else to the usual activity."""
    if my_work.cards(visit):
        return visit.to(MyWork())
    match visit.player.settings.activity:
        case "game":
            playing = games.playing(visit.db, visit.player.id).get("solo")
            return visit.to(InGame(playing)) if playing else start_solo(visit)
        case "lesson":
            return learning.start_lesson(visit)
        case "practice":
            return learning.start_practice(visit)
    return visit.to(Home())
