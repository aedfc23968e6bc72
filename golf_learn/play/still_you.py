"""Classroom devices are shared, so ask who is there after a game and after a pause."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from golf_learn.activities.golf.ending import Podium
from golf_learn.activities.scene import Content, Scene
from golf_learn.play import classroom
from golf_learn.play.places import Place
from golf_learn.play.visit import Visit
from golf_learn.tutor.messages import message

ASK_AFTER = timedelta(minutes=2)
SIGN_OUT_AFTER = timedelta(minutes=30)  # by then "yes" would let in whoever comes next
LOOK_SECONDS = 5.0  # how soon a page finds that the teacher has called the next group


@dataclass(frozen=True)
class StillYou(Content):
    template = "still_you"


def idle_for(visit: Visit) -> timedelta:
    return visit.now - (visit.browser.seen_at or visit.now)


def is_due(visit: Visit) -> bool:
    return visit.place.held_tap is not None or idle_for(visit) >= ASK_AFTER


def asking(visit: Visit, screen: Callable[[Visit], Scene[Place]]) -> Scene[Place]:
    """The child's own screen, or the question in front of it."""
    held, place = visit.place.held_tap, replace(visit.place, held_tap=None)

    def hold(tap: str) -> Place:
        return replace(place, held_tap=tap)

    if held is not None:
        return _question(visit, lambda: screen(visit.at(place)).tap(held) or place)
    scene = screen(visit)
    if is_due(visit) and not (scene.calm or visit.player.settings.calm):
        return _question(visit, lambda: place)
    if is_due(visit) or isinstance(scene.shows, Podium):
        # Neither a calm child nor the celebration is interrupted. The next tap waits instead.
        taps = {tap: partial(hold, tap) for tap in scene.taps}
        scene = replace(scene, taps=taps, other=scene.other and hold)
    return replace(scene, look_after=LOOK_SECONDS)


def _question(visit: Visit, carry_on: Callable[[], Place]) -> Scene[Place]:
    assert visit.child is not None
    return Scene(
        StillYou(),
        message("door.still-you", name=visit.player.called),
        {"still-me": carry_on, "not-me": partial(classroom.signed_out, visit.child)},
        look_after=LOOK_SECONDS,
        version=-1,  # no activity has it, so a tap made on the screen behind is stale
    )
