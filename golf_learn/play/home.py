"""The home screen and the sticker book."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from golf_learn.activities.golf.state import GameMode
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.pictures.stickers import STICKERS
from golf_learn.play import learning
from golf_learn.play.draft import first_draft
from golf_learn.play.games import correct, has_begun, resume, start_solo
from golf_learn.play.places import (
    Course,
    Home,
    InGame,
    MyFacts,
    OnTheMat,
    Options,
    Place,
    Seats,
    Stickers,
    Who,
)
from golf_learn.play.visit import Visit
from golf_learn.records import games, stickers
from golf_learn.tutor.messages import message

_MODES: dict[str, GameMode] = {"play": "solo", "table": "table", "real": "real"}


@dataclass(frozen=True)
class HomeMenu(Content):
    template = "home"


@dataclass(frozen=True)
class StickerBook(Content):
    template = "stickers"
    names: tuple[str, ...]  # of every sticker that there is
    owned: Counter[str]
    newest: list[str]  # one, or none in an empty book


def home(visit: Visit) -> Scene[Place]:
    taps: Taps[Place] = {
        "learn": partial(visit.to, Course()),
        "practise": partial(learning.start_practice, visit),
        "puzzles": partial(learning.start_puzzles, visit),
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
    return Scene(HomeMenu(), message("home.hello", name=visit.player.called), taps, grown_ups=True)


def arrive(visit: Visit) -> Place:
    """Where signing in leads: straight to today's activity, when a grown-up has set one."""
    match visit.player.settings.activity:
        case "game":
            playing = games.playing(visit.db, visit.player.id).get("solo")
            return visit.to(InGame(playing)) if playing else start_solo(visit)
        case "lesson":
            return learning.start_lesson(visit)
        case "practice":
            return learning.start_practice(visit)
    return visit.to(Home())


def sticker_book(visit: Visit) -> Scene[Place]:
    book = stickers.book(visit.db, visit.player.id)
    said = message("home.stickers", count=len(book)) if book else message("home.no-stickers")
    return Scene(
        StickerBook(STICKERS, Counter(book), book[-1:]),
        said,
        {"facts": partial(visit.to, MyFacts())},
    )
