"""The home screen and the sticker book."""

from collections import Counter
from functools import partial

from golf_learn.activities.golf.state import GameMode
from golf_learn.activities.scene import Scene, Taps
from golf_learn.pictures.stickers import STICKERS
from golf_learn.play import learning
from golf_learn.play.draft import first_draft, with_draft
from golf_learn.play.games import correct, has_begun, resume, start_solo
from golf_learn.play.visit import Place, Visit
from golf_learn.records import games, stickers
from golf_learn.tutor.messages import message

_MODES: dict[str, GameMode] = {"play": "solo", "table": "table", "real": "real"}


def home(visit: Visit) -> Scene[Place]:
    taps: Taps[Place] = {
        "learn": partial(visit.to, "course"),
        "practise": partial(learning.start_practice, visit),
        "stickers": partial(visit.to, "stickers"),
        "switch": partial(Place, "who"),
    }
    playing = games.playing(visit.db, visit.player.id)
    # The last game of real cards can be corrected until a card of the next one is entered.
    last = games.last_finished(visit.db, visit.player.id, "real")
    if last and not ("real" in playing and has_begun(visit, playing["real"])):
        taps["fix-real"] = partial(correct, visit, last)
        playing.pop("real", None)
    for action, mode in _MODES.items():
        screen = "options" if mode == "solo" else "seats"
        taps[action] = partial(with_draft, visit, screen, first_draft(visit.player, mode))
        if mode in playing:
            taps[f"new-{action}"] = taps[action]
            taps[action] = partial(resume, visit, mode, playing[mode])
    return Scene("home", message("home.hello", name=visit.player.called), {"grown_ups": True}, taps)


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
    said = message("home.stickers", count=len(book)) if book else message("home.no-stickers")
    return Scene("stickers", said, {"all": STICKERS, "owned": Counter(book), "newest": book[-1:]})
