"""Who sits at a family table, or plays with real cards."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from golf_learn.activities.golf.state import Seat
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.game.rules import FAMILY
from golf_learn.people.names import own_name
from golf_learn.pictures.characters import BOTS, GUESTS
from golf_learn.play import door, games
from golf_learn.play.draft import Draft
from golf_learn.play.paging import paged
from golf_learn.play.places import (
    Classes,
    InGame,
    NewAge,
    NewAnimal,
    Options,
    PickSeat,
    Place,
    Rejoin,
    SeatKind,
    Seats,
)
from golf_learn.play.visit import Visit
from golf_learn.records import children
from golf_learn.tutor.messages import message
from golf_learn.words import translate

ON_A_PAGE = 11
_ASKING = {"child": "setup.pick-child", "guest": "setup.pick-guest", "bot": "setup.pick-bot"}


class Sitter(NamedTuple):
    face: str
    name: str


@dataclass(frozen=True)
class Seating(Content):
    template = "seats"
    people: list[Sitter]


def seats(visit: Visit, at: Seats) -> Scene[Place]:
    draft = _with_newcomer(visit, at)
    seated = draft.seats
    taps: Taps[Place] = {
        f"leave:{n}": partial(visit.to, Seats(draft.seating(*seated[:n], *seated[n + 1 :])))
        for n in range(1, len(seated))
    }
    if len(seated) < FAMILY.most_players:
        # At school a child is not picked from a list, but signs in while the first stays signed in.
        child = Classes(back=Seats(draft)) if visit.site.classroom else PickSeat(draft, "child")
        taps["add:child"] = partial(visit.to, child)
        taps["add:guest"] = partial(visit.to, PickSeat(draft, "guest"))
        if draft.mode != "real":
            taps["add:bot"] = partial(visit.to, PickSeat(draft, "bot"))
    if len(seated) > 1:
        taps["next"] = partial(visit.to, Options(draft))
    code = "alone" if len(seated) == 1 else "more" if len(seated) < FAMILY.most_players else "full"
    people = [Sitter(seat.face, _name(visit, seat)) for seat in seated]
    return Scene(Seating(people), message(f"setup.seats.{code}"), taps)


def pick(visit: Visit, at: PickSeat) -> Scene[Place]:
    draft = at.draft
    free = [seat for seat in _candidates(visit, at.kind) if seat not in draft.seats]
    here, taps = paged(visit, at, free, ON_A_PAGE)
    people = []
    for seat in here:
        tap = f"seat:{seat.child_id or seat.face}"
        people.append(door.PersonTile(tap, seat.face, _name(visit, seat)))
        taps[tap] = partial(visit.to, Seats(draft.seating(*draft.seats, seat)))
    if at.kind == "child":
        taps["new"] = partial(visit.to, NewAnimal(draft))
    taps["back"] = partial(visit.to, Seats(draft))
    return Scene(door.PersonChoice(people), message(_ASKING[at.kind]), taps)


def new_animal(visit: Visit, at: NewAnimal) -> Scene[Place]:
    """A child who has never played can join without the table being cleared."""
    everyone = children.everyone(visit.db)
    scene = door.free_animals(everyone, lambda animal: visit.to(NewAge(at.draft, animal)))
    return scene.offering({"back": partial(visit.to, Seats(at.draft))})


def new_age(visit: Visit, at: NewAge) -> Scene[Place]:
    scene = door.new_child(visit, at.animal, lambda new: visit.to(Seats(at.draft, joined=new)))
    return scene.offering({"back": partial(visit.to, NewAnimal(at.draft))})


def rejoin(visit: Visit, at: Rejoin) -> Scene[Place]:
    """In a classroom, a shared game goes on only when each of its children has signed in again."""
    here = {visit.player.id, *at.here}
    if at.joined:
        here.add(at.joined)
    seated = games.children_in(visit, at.id)
    missing = [seat for seat in seated if seat.child_id not in here]
    taps: Taps[Place] = {"next": partial(visit.to, InGame(at.id))}
    if missing:
        back = Rejoin(at.id, tuple(sorted(here)))
        taps = {"add:child": partial(visit.to, Classes(back=back))}
    said = (
        message("setup.rejoin", name=_name(visit, missing[0]))
        if missing
        else message("setup.all-here")
    )
    people = [Sitter(seat.face, _name(visit, seat)) for seat in seated if seat not in missing]
    return Scene(Seating(people), said, taps)


def _with_newcomer(visit: Visit, at: Seats) -> Draft:
    draft = at.draft
    child = children.load(visit.db, at.joined) if at.joined else None
    if child is None or any(seat.child_id == child.id for seat in draft.seats):
        return draft
    return draft.seating(*draft.seats, Seat(child.animal, child.id))


def _candidates(visit: Visit, kind: SeatKind) -> list[Seat]:
    if kind == "guest":
        return [Seat(face) for face in GUESTS]
    if kind == "bot":
        return [Seat(face, bot_level="gentle") for face in BOTS]
    return [Seat(child.animal, child.id) for child in children.everyone(visit.db)]


def _name(visit: Visit, seat: Seat) -> str:
    child = children.load(visit.db, seat.child_id) if seat.child_id else None
    return own_name(child) if child else translate(f"names.{seat.face}")
