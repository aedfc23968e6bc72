"""Classroom devices are shared, so ask who is there after a game and after a pause."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from golf_learn.activities.scene import Scene
from golf_learn.play import classroom
from golf_learn.play.visit import Place, Screen, Visit
from golf_learn.tutor.messages import message

ASK_AFTER = timedelta(minutes=2)
SIGN_OUT_AFTER = timedelta(minutes=30)  # by then "yes" would let in whoever comes next
LOOK_SECONDS = 5.0  # how soon a page finds that the teacher has called the next group
_HELD = "held-tap"


def idle_for(visit: Visit) -> timedelta:
    return visit.now - (visit.browser.seen_at or visit.now)


def is_due(visit: Visit) -> bool:
    return _HELD in visit.place.args or idle_for(visit) >= ASK_AFTER


def asking(visit: Visit, screen: Screen) -> Scene[Place]:
    """The child's own screen, or the question in front of it."""
    args = dict(visit.place.args)
    held = args.pop(_HELD, None)
    place = replace(visit.place, args=args)
    if is_due(visit):
        return _question(visit, lambda: (held and screen(visit.at(place)).tap(held)) or place)
    scene = screen(visit)
    if scene.name == "end":
        # The celebration is not interrupted. The tap that leaves it waits for the answer.
        scene = scene.offering(
            {tap: partial(replace, place, args={**args, _HELD: tap}) for tap in scene.taps}
        )
    return scene.showing(look_after=LOOK_SECONDS)


def _question(visit: Visit, carry_on: Callable[[], Place]) -> Scene[Place]:
    assert visit.child is not None
    return Scene(
        "still_you",
        message("door.still-you", name=visit.player.called),
        {"look_after": LOOK_SECONDS},
        {"still-me": carry_on, "not-me": partial(classroom.signed_out, visit.child)},
        version=-1,  # no activity has it, so a tap made on the screen behind is stale
    )
