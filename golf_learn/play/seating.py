"""Who sits at a family table, or plays with real cards."""

from functools import partial

from golf_learn.activities.golf.state import Seat
from golf_learn.activities.scene import Scene, Taps
from golf_learn.game.rules import FAMILY
from golf_learn.people.names import own_name
from golf_learn.pictures.characters import BOTS, GUESTS
from golf_learn.play import classroom, door, games
from golf_learn.play.draft import Draft, draft_of, with_draft
from golf_learn.play.paging import paged
from golf_learn.play.visit import Place, Visit
from golf_learn.records import children
from golf_learn.tutor.messages import message
from golf_learn.words import translate

ON_A_PAGE = 11
_ASKING = {"child": "setup.pick-child", "guest": "setup.pick-guest", "bot": "setup.pick-bot"}


def seats(visit: Visit) -> Scene[Place]:
    draft = _with_newcomer(visit, draft_of(visit))
    seated = draft.seats
    taps: Taps[Place] = {
        f"leave:{n}": partial(
            with_draft, visit, "seats", draft.seating(*seated[:n], *seated[n + 1 :])
        )
        for n in range(1, len(seated))
    }
    if len(seated) < FAMILY.most_players:
        kinds = ("child", "guest") if draft.mode == "real" else ("child", "guest", "bot")
        taps |= {
            f"add:{kind}": partial(with_draft, visit, "pick", draft, kind=kind) for kind in kinds
        }
        if visit.site.classroom:
            back = with_draft(visit, "seats", draft)
            taps["add:child"] = partial(classroom.sign_in_for_seat, visit, back)
    if len(seated) > 1:
        taps["next"] = partial(with_draft, visit, "options", draft)
    code = "alone" if len(seated) == 1 else "more" if len(seated) < FAMILY.most_players else "full"
    people = [(seat.face, _name(visit, seat)) for seat in seated]
    return Scene("seats", message(f"setup.seats.{code}"), {"people": people}, taps)


def pick(visit: Visit) -> Scene[Place]:
    draft, kind = draft_of(visit), visit.place.args["kind"]
    free = [seat for seat in _candidates(visit, kind) if seat not in draft.seats]
    here, taps = paged(visit, "pick", free, ON_A_PAGE)
    people = [
        (f"seat:{seat.child_id or seat.face}", seat.face, _name(visit, seat)) for seat in here
    ]
    for (action, _, _), seat in zip(people, here, strict=True):
        taps[action] = partial(with_draft, visit, "seats", draft.seating(*draft.seats, seat))
    if kind == "child":
        taps["new"] = partial(with_draft, visit, "new-animal", draft)
    taps["back"] = partial(with_draft, visit, "seats", draft)
    return Scene("who", message(_ASKING[kind]), {"people": people}, taps)


def new_animal(visit: Visit) -> Scene[Place]:
    """A child who has never played can join without the table being cleared."""
    draft = draft_of(visit)
    scene = door.animal(visit).then(lambda to: with_draft(visit, "new-age", draft, **to.args))
    return scene.offering({"back": partial(with_draft, visit, "seats", draft)})


def new_age(visit: Visit) -> Scene[Place]:
    draft = draft_of(visit)
    scene = door.new_child(visit).then(lambda new: with_draft(visit, "seats", draft, joined=new))
    return scene.offering({"back": partial(with_draft, visit, "new-animal", draft)})


def rejoin(visit: Visit) -> Scene[Place]:
    """In a classroom, a shared game goes on only when each of its children has signed in again."""
    args = visit.place.args
    here = {visit.player.id, *args.get("here", "").split(), args.get("joined", "")}
    seated = games.children_in(visit, args["id"])
    missing = [seat for seat in seated if seat.child_id not in here]
    back = visit.to("rejoin", id=args["id"], here=" ".join(sorted(here)))
    taps: Taps[Place] = {"next": partial(visit.to, "game", id=args["id"])}
    if missing:
        taps = {"add:child": partial(classroom.sign_in_for_seat, visit, back)}
    said = (
        message("setup.rejoin", name=_name(visit, missing[0]))
        if missing
        else message("setup.all-here")
    )
    people = [(seat.face, _name(visit, seat)) for seat in seated if seat not in missing]
    return Scene("seats", said, {"people": people}, taps)


def _with_newcomer(visit: Visit, draft: Draft) -> Draft:
    joined = visit.place.args.get("joined")
    child = children.load(visit.db, joined) if joined else None
    if child is None or any(seat.child_id == child.id for seat in draft.seats):
        return draft
    return draft.seating(*draft.seats, Seat(child.animal, child.id))


def _candidates(visit: Visit, kind: str) -> list[Seat]:
    if kind == "guest":
        return [Seat(face) for face in GUESTS]
    if kind == "bot":
        return [Seat(face, bot_level="gentle") for face in BOTS]
    return [Seat(child.animal, child.id) for child in children.everyone(visit.db)]


def _name(visit: Visit, seat: Seat) -> str:
    child = children.load(visit.db, seat.child_id) if seat.child_id else None
    return own_name(child) if child else translate(f"names.{seat.face}")
