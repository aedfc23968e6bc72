"""A lesson on the whiteboard. It is the child's own, with no flag at its end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from golf_learn.activities import lesson
from golf_learn.activities.player import Settings
from golf_learn.activities.presenting import present
from golf_learn.activities.rounds import Round
from golf_learn.activities.scene import Progress, Scene
from golf_learn.activities.whiteboard.leading import led
from golf_learn.activities.whiteboard.state import BACKWARD, ClassLesson, Moment
from golf_learn.activities.whiteboard.the_class import CLASS, the_class
from golf_learn.tutor.lessons import Lesson


def start(name: str, chosen: Lesson, settings: Settings, rng: Random, go: int = 0) -> ClassLesson:
    begun = lesson.start(CLASS, name, chosen, the_class(settings), rng, go)
    return ClassLesson(begun.items, (Moment(replace(begun, items=())),))


def round_of(taught: ClassLesson) -> Round:
    return replace(taught.moments[-1].state, items=taught.items)


def stepped_back(taught: ClassLesson) -> ClassLesson:
    """Further back than is remembered, it goes an item at a time."""
    now = taught.moments[-1].state
    at = now.at if now.beat or now.attempt else now.at - 1
    earlier = taught.moments[:-1] or (Moment(replace(now, at=at, beat=0, attempt=None)),)
    return replace(taught, moments=earlier)


def scene(
    taught: ClassLesson, settings: Settings, worded: Callable[[Round], Round]
) -> Scene[ClassLesson]:
    """It must not be finished. `worded` puts the school's word into the lesson's own."""

    def scene_of(state: Round) -> Scene[Round]:
        whole = replace(state, items=taught.items)
        if whole.finished:  # only looked at, to see whether a question has been solved
            whole = replace(whole, at=len(whole.items) - 1)
        hands = whole.item.question.hands if whole.item.kind else ()
        shown = present(worded(whole), the_class(settings, hands))
        return shown.then(lambda outcome: replace(outcome.state, items=()))

    now = round_of(taught)
    shown = led(taught.moments, scene_of).then(lambda moments: replace(taught, moments=moments))
    if now.at or now.beat or now.attempt:
        shown = shown.offering({BACKWARD: partial(stepped_back, taught)})
    return replace(shown, progress=Progress(now.done, sum(one.is_counted for one in now.items)))
