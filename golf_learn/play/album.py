"""The sticker book, and each course's picture to put its stickers in."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.kit import ACROSS, DOWN, StuckOn
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.game.rules import FAMILY, RULE_SETS
from golf_learn.people.players import save_player
from golf_learn.pictures.stickers import STICKERS
from golf_learn.play.places import Album, MyFacts, Place, Stickers
from golf_learn.play.visit import Visit
from golf_learn.records import games, stickers
from golf_learn.tutor.messages import message

IN_THE_TRAY = 6


@dataclass(frozen=True)
class StickerBook(Content):
    template = "stickers"
    names: tuple[str, ...]  # of every sticker that there is
    owned: Counter[str]
    newest: list[str]  # one, or none in an empty book


@dataclass(frozen=True)
class CoursePicture(Content):
    template = "album"
    place: str
    spots: list[str]  # the sticker on each, if any
    tray: list[str]
    holding: str


def sticker_book(visit: Visit) -> Scene[Place]:
    book = stickers.book(visit.db, visit.player.id)
    album, spare = visit.player.profile.album, _spare(visit, book)

    def take(sticker: str) -> Place:
        if sticker not in spare:  # so go and see where it is
            return visit.to(Album(next(one.place for one in album if one.sticker == sticker)))
        return visit.to(Album(_last_place(visit), sticker))

    taps: Taps[Place] = {f"sticker:{name}": partial(take, name) for name in book}
    taps["facts"] = partial(visit.to, MyFacts())
    said = message("home.stickers", count=len(book)) if book else message("home.no-stickers")
    return Scene(StickerBook(STICKERS, Counter(book), book[-1:]), said, taps)


def picture(visit: Visit, at: Album) -> Scene[Place]:
    places = list(dict.fromkeys(rules.showcase.place for rules in RULE_SETS.values()))
    page = places.index(at.place) if at.place in places else 0
    place, album = places[page], visit.player.profile.album
    spare = _spare(visit, stickers.book(visit.db, visit.player.id))
    holding = at.holding if at.holding in spare else ""
    here = {one.spot: one for one in album if one.place == place}

    def tapped(spot: int) -> Place:
        """What is held goes there, and what was there is picked up."""
        lifted = here.get(spot)
        stuck = (StuckOn(holding, place, spot),) if holding else ()
        after = (*(one for one in album if one != lifted), *stuck)
        save_player(visit.db, visit.player.remembering(album=after))
        return visit.to(Album(place, lifted.sticker if lifted else ""))

    tray = spare[:IN_THE_TRAY]
    if holding and holding not in tray:
        tray[-1] = holding
    spots = range(ACROSS * DOWN)
    taps: Taps[Place] = {
        **{f"spot:{spot}": partial(tapped, spot) for spot in spots if holding or spot in here},
        **{f"hold:{name}": partial(visit.to, Album(place, name)) for name in tray},
        "earlier": partial(visit.to, replace(at, place=places[page - 1])),
        "later": partial(visit.to, replace(at, place=places[(page + 1) % len(places)])),
        "back": partial(visit.to, Stickers()),
    }
    code = "holding" if holding else "spare" if tray else "move" if here else "empty"
    said = message(f"tour.album.{code}", place=message(f"tour.place.{place}"))
    shown = [here[spot].sticker if spot in here else "" for spot in spots]
    return Scene(CoursePicture(place, shown, tray, holding), said, taps)


def _spare(visit: Visit, book: list[str]) -> list[str]:
    """Those that are in no picture yet, the newest first."""
    left = Counter(book) - Counter(one.sticker for one in visit.player.profile.album)
    return [name for name in dict.fromkeys(reversed(book)) if left[name]]


def _last_place(visit: Visit) -> str:
    names = (s.game.rules.partition("+")[0] for s in games.played_by(visit.db, visit.player.id, 1))
    return RULE_SETS.get(next(names, ""), FAMILY).showcase.place
